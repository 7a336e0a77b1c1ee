"""The error for everything that the user can put right."""


class InputError(Exception):
    """Wrong use or bad input. The message names the file, the place and the remedy."""


class Stopped(Exception):
    """The input is in order, but the work cannot go on, as when a judge fails its exam."""
