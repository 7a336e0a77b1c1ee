"""The error for everything that the user can put right."""


class InputError(Exception):
    """Wrong use or bad input. The message names the file, the place and the remedy."""
