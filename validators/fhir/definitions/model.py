"""The things that `Definitions` hands out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from clinsuite.validators.fhir.definitions.layers import Definitions

CORE = "http://hl7.org/fhir/StructureDefinition/"

Table = dict[str, dict[str, Any]]
"""A compiled package, as plain JSON values: in each section, rows by name or canonical URL."""


class Invariant(NamedTuple):
    key: str
    severity: str
    expression: str


class SearchParameter(NamedTuple):
    code: str
    base: tuple[str, ...]
    type: str
    expression: str
    """FHIRPath; empty for `_text`, `_content` and the like. May cover several resource types."""
    targets: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Field:
    """An element with one of its types: `value[x]` gives a field for each."""

    name: str
    """As in FHIRPath: `value`."""
    wire_name: str
    """As in XML and JSON: `valueQuantity`."""
    type: str
    structure_name: str
    definitions: "Definitions" = field(repr=False)
    """The layer that defines the element."""
    order: int = 0
    min: int = 0
    max: int | None = 1
    """None if there is no limit."""
    repeats: bool = False
    """Whether JSON writes it as an array."""
    is_primitive: bool = False
    is_attribute: bool = False
    targets: tuple[str, ...] = ()
    """The resource types a reference may point to; empty for any."""
    value_set: str = ""
    """Of a required binding."""
    invariants: tuple[Invariant, ...] = ()
    binding: tuple[str, ...] = ()
    """Its strength and value set, whatever the strength."""

    @cached_property
    def structure(self) -> "Structure":
        return self.definitions.structure(self.structure_name)


@dataclass(frozen=True, eq=False, slots=True)
class Structure:
    """A resource type, a data type or a backbone element, with all that it inherits."""

    name: str
    definitions: "Definitions" = field(repr=False)
    """The layer that defines the structure."""
    fields: dict[str, Field]
    """By wire name, in XML order."""
    required: tuple[tuple[str, int], ...]
    """The name and the minimum of each element that has one."""
    invariants: tuple[Invariant, ...]


@dataclass(frozen=True, slots=True)
class ExtensionDefinition:
    min: int
    max: int | None
    types: dict[str, tuple[str, ...]]
    """The value's types, each with its reference targets. Empty if it may have no value."""
    value_set: str
    parts: dict[str, "ExtensionDefinition"]
    needs_value: bool
    """Whether nested extensions cannot stand in the value's place."""
    contexts: tuple[str, ...]
    is_modifier: bool


@dataclass(frozen=True, slots=True)
class Profile:
    """A StructureDefinition that constrains a type. That of an extension is one too."""

    url: str
    version: str
    type: str
    base: str
    """The canonical URL of what it constrains."""
    elements: Sequence[Mapping[str, Any]]
    """The ElementDefinitions of its differential, or else of its snapshot, without their prose."""
    imposed: tuple[str, ...] = ()
    """Further profiles that whatever meets this one must meet."""
    context_paths: tuple[str, ...] = ()
    """For an extension, the FHIRPath expressions that select where it may stand."""
    context_invariants: tuple[str, ...] = ()
