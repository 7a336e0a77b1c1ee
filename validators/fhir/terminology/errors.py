"""What can go wrong with terminology, apart from a wrong code."""

from clinsuite.validators.registry import NoResult


class TerminologyOutage(NoResult):
    """The terminology server gave no usable reply. This says nothing about the document."""
