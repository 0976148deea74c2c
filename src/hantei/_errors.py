"""The base of every error that a bad file or a missing resource causes."""


class HanteiError(Exception):
    """Something outside the program is wrong: a file, a device, a missing library.

    The message names the cause and what to do, so the command line prints it and exits 2.
    """
