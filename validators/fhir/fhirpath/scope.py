"""What an expression is evaluated in, and the form of its compiled parts."""

from collections.abc import Callable, Mapping

from clinsuite.validators.fhir.fhirpath.values import Items
from clinsuite.validators.fhir.node import Node

CLOCK = "$now"
"""The variable that holds the time at which the evaluation began."""


class Scope:
    __slots__ = ("characters", "context", "index", "this", "total", "variables")

    def __init__(
        self, context: Node, variables: Mapping[str, Items], characters: list[int]
    ) -> None:
        self.context = context
        self.variables = variables
        self.characters = characters
        """How much text the evaluation has computed: one number, which inner scopes share."""
        self.this: Items = (context,)
        self.total: Items = ()
        self.index = 0

    def inner(self) -> "Scope":
        scope = Scope(self.context, self.variables, self.characters)
        scope.total, scope.index = self.total, self.index
        return scope


Step = Callable[[Scope], Items]
Signature = tuple[Callable[..., Items], int, int]
"""A function with the least and the most arguments that it takes."""
