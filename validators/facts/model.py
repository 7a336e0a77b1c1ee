"""Defines a clinical fact as an answer states it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, get_args

if TYPE_CHECKING:
    from clinsuite.validators.fhir.node import Node

FactKind = Literal[
    "patient",
    "drug",
    "observation",
    "condition",
    "allergy",
    "procedure",
    "immunization",
    "relative",
    "encounter",
]
KINDS: tuple[FactKind, ...] = get_args(FactKind)


class Coding(NamedTuple):
    system: str
    code: str
    display: str = ""


@dataclass(frozen=True)
class Concept:
    """Names a drug, a test, a diagnosis or the like, by codes and by words."""

    codings: tuple[Coding, ...] = ()
    texts: tuple[str, ...] = ()

    @property
    def codes(self) -> list[str]:
        return [coding.code for coding in self.codings if coding.code]

    @property
    def labels(self) -> list[str]:
        return [label for label in (*self.texts, *(c.display for c in self.codings)) if label]


@dataclass(frozen=True)
class FreeText:
    """Stands for a detail that is given in words which no check can be sure of."""

    text: str
    guess: Any = None
    is_plain: bool = False
    """The words leave no doubt of the guess. They can contradict a fact, but not meet it."""


class Reading(NamedTuple):
    """One statement of a detail. FHIR can say a thing twice, and then both must be right."""

    value: Any
    node: "Node"


@dataclass(eq=False)
class Fact:
    kind: FactKind
    concept: Concept
    resource: "Node"
    node: "Node"
    """Where the concept is named."""
    details: dict[str, list[Reading]] = field(default_factory=dict)
    subject: "Node | None" = None
    """The reference to the person whose record this is."""

    def add(self, detail: str, value: Any, node: "Node | None") -> None:
        """Note a reading, if there is one."""
        if node is not None and value is not None and value != "":
            self.details.setdefault(detail, []).append(Reading(value, node))

    def value(self, detail: str) -> Any:
        """Return the first reading that is no free text, or None."""
        readings = self.details.get(detail, ())
        return next((r.value for r in readings if not isinstance(r.value, FreeText)), None)

    def copy(self) -> "Fact":
        details = {name: list(readings) for name, readings in self.details.items()}
        return Fact(self.kind, self.concept, self.resource, self.node, details, self.subject)
