"""A snapshot, as a tree of elements."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple


class Type(NamedTuple):
    code: str
    profiles: tuple[str, ...] = ()
    """Canonical URLs. One that ends in `#id` names an element of that profile."""
    targets: tuple[str, ...] = ()
    aggregation: tuple[str, ...] = ()


class Constraint(NamedTuple):
    key: str
    severity: str
    expression: str
    human: str


class Discriminator(NamedTuple):
    type: str
    path: str


class Slicing(NamedTuple):
    discriminators: tuple[Discriminator, ...] = ()
    rules: str = "open"
    ordered: bool = False


class Binding(NamedTuple):
    strength: str = ""
    value_set: str = ""
    most: str = ""
    """The value set that an extensible or preferred binding must not leave."""


class Base(NamedTuple):
    """What FHIR itself says of an element. The base rules check this, so profiles need not."""

    min: int
    max: int | None
    types: tuple[Type, ...]
    binding: Binding = Binding()
    structure: str = ""
    """The structure of a backbone element."""
    keys: frozenset[str] = frozenset()
    """Those of the invariants of the element and its types."""


@dataclass(eq=False)
class Element:
    id: str
    """As in `Patient.identifier:GKV.system`."""
    name: str
    """As in FHIRPath, without `[x]`."""
    base: Base
    min: int
    max: int | None
    types: tuple[Type, ...]
    binding: Binding = field(default_factory=Binding)
    values: dict[str, Any] = field(default_factory=dict)
    """`fixed`, `pattern`, `minValue`, `maxLength` and the like, as JSON."""
    constraints: dict[str, Constraint] = field(default_factory=dict)
    """Those that profiles have added."""
    must_support: bool = False
    content_reference: str = ""
    """The id of an element of the same profile whose rules hold here too."""
    slice_name: str = ""
    slicing: Slicing | None = None
    slices: dict[str, "Element"] = field(default_factory=dict)
    children: dict[str, "Element"] | None = None
    """None until a profile says something below the element."""

    @property
    def is_choice(self) -> bool:
        return self.id.rpartition(".")[2].partition(":")[0].endswith("[x]")

    @property
    def is_extension(self) -> bool:
        return self.name in ("extension", "modifierExtension")

    @property
    def usual_discriminators(self) -> tuple[Discriminator, ...]:
        """Return what tells its slices apart if the profile does not say."""
        if self.slice_name or not (self.is_extension or self.is_choice):
            return ()
        return (
            Discriminator("type", "$this") if self.is_choice else Discriminator("value", "url"),
        )

    def copied(self, id: str, with_slices: bool = True) -> "Element":
        """Return a copy of the element and all below it, under another id."""

        def moved(other: Element) -> Element:
            return other.copied(id + other.id[len(self.id) :])

        return replace(
            self,
            id=id,
            values=dict(self.values),
            constraints=dict(self.constraints),
            slicing=self.slicing if with_slices else None,
            slices={name: moved(own) for name, own in self.slices.items() if with_slices},
            children=self.children and {name: moved(own) for name, own in self.children.items()},
        )

    def walk(self) -> Iterator["Element"]:
        """Yield the element and all below it, in the order of a published snapshot."""
        yield self
        for element in (*(self.children or {}).values(), *self.slices.values()):
            yield from element.walk()

    def find(self, id: str) -> "Element | None":
        return next((element for element in self.walk() if element.id == id), None)
