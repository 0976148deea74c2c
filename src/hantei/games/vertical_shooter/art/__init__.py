"""The pictures, all made from text, shapes and noise."""
