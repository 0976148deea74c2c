"""The debugger, which is on the function keys of every game that is not packed."""
