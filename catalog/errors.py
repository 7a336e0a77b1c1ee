"""Defines the errors that the user can put right."""


class InputError(Exception):
    """The use or the input is wrong. The message names the file, the place and the remedy."""


class Stopped(Exception):
    """The input is in order, but the work cannot go on, as when a judge fails its exam."""
