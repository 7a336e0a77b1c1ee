"""The facts of FHIR R4 4.0.1, as `scripts/compile_fhir_definitions.py` compiles them."""

import gzip
import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

CORE = "http://hl7.org/fhir/StructureDefinition/"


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
    order: int = 0
    required: bool = False
    repeats: bool = False
    is_primitive: bool = False
    is_attribute: bool = False
    targets: tuple[str, ...] = ()
    """The resource types a reference may point to; empty for any."""
    value_set: str = ""
    """Of a required binding."""
    invariants: tuple[Invariant, ...] = ()

    @cached_property
    def structure(self) -> "Structure":
        return structure(self.structure_name)


@dataclass(frozen=True, eq=False, slots=True)
class Structure:
    """A resource type, a data type or a backbone element, with all that it inherits."""

    name: str
    fields: dict[str, Field]
    """By wire name, in XML order."""
    required: tuple[str, ...]
    invariants: tuple[Invariant, ...]


@dataclass(frozen=True, slots=True)
class ExtensionDefinition:
    required: bool
    repeats: bool
    types: dict[str, tuple[str, ...]]
    """The value's types, each with its reference targets. Empty if there are parts instead."""
    value_set: str
    parts: dict[str, "ExtensionDefinition"]
    contexts: tuple[str, ...]
    is_modifier: bool


@cache
def resource_types() -> frozenset[str]:
    return frozenset(name for name, (kind, _) in _table()["types"].items() if kind == "resource")


def is_type(name: str) -> bool:
    return name in _table()["types"]


def is_primitive(name: str) -> bool:
    return is_type(name) and _table()["types"][name][0] == "primitive-type"


@cache
def lineage(type_name: str) -> tuple[str, ...]:
    """The type and those it derives from: Age, Quantity, Element."""
    base = _table()["types"][type_name][1]
    return (type_name, *lineage(base)) if base else (type_name,)


@cache
def structure(name: str) -> Structure:
    """By type name, or by the path of a backbone element."""
    base, rows, own_invariants = _table()["structures"][name]
    inherited = structure(base) if base else Structure("", {}, (), ())
    fields = dict(inherited.fields)
    for row in rows:
        order = len(fields)
        for type_row in row["types"]:
            field = _field(row, type_row, order)
            fields[field.wire_name] = field
    required = tuple(dict.fromkeys(field.name for field in fields.values() if field.required))
    invariants = inherited.invariants + tuple(Invariant(*row) for row in own_invariants)
    return Structure(name, fields, required, invariants)


@cache
def element_names() -> frozenset[str]:
    """Every name that an element has anywhere in R4, with and without its choice type."""
    return frozenset(
        name
        for _, rows, _ in _table()["structures"].values()
        for row in rows
        for type_row in row["types"]
        for name in _names(row["name"], type_row["code"])
    )


@cache
def choice_names() -> frozenset[str]:
    """The names that include a choice type, such as `valueQuantity`."""
    return frozenset(
        _names(row["name"], type_row["code"])[1]
        for _, rows, _ in _table()["structures"].values()
        for row in rows
        if row["name"].endswith("[x]")
        for type_row in row["types"]
    )


def extension(url: str) -> ExtensionDefinition | None:
    return _extension(url) if url in _table()["extensions"] else None


def profile_type(url: str) -> str | None:
    """The type that one of R4's own StructureDefinitions defines or constrains."""
    if url in _table()["extensions"]:
        return "Extension"
    if not url.startswith(CORE):
        return None
    name = url.removeprefix(CORE)
    return name if is_type(name) else _table()["profiles"].get(name, [None])[0]


def profile_requires(url: str) -> list[str]:
    """The top-level elements that one of R4's own profiles makes mandatory."""
    return list(_table()["profiles"].get(url.removeprefix(CORE), ["", []])[1])


def is_later_code(system: str, code: str) -> bool:
    """Whether HL7 added it to one of R4's code systems after 4.0.1."""
    return code in _table()["later_codes"].get(system, ())


def system_codes(url: str) -> dict[str, None] | None:
    """The codes, in order, of a code system that R4 defines completely."""
    return _system_codes(url) if url in _table()["code_systems"] else None


@cache
def value_set_codes(url: str) -> dict[str, dict[str, None] | None]:
    """A required value set's codes by system; None where they are defined outside R4."""
    return {
        system: system_codes(system) if codes is None else dict.fromkeys(codes)
        for system, codes in _table()["value_sets"].get(url, {url: None}).items()
    }


@cache
def value_set_urls() -> frozenset[str]:
    return frozenset(_table()["value_set_urls"])


@cache
def search_parameters(resource_type: str) -> dict[str, SearchParameter]:
    """By code, with those of all resources (`_id`, `_lastUpdated`, …)."""
    bases = set(lineage(resource_type))
    return {
        code: SearchParameter(code, tuple(base), type_, expression, tuple(targets))
        for code, base, type_, expression, targets, _ in _table()["search_parameters"]
        if not bases.isdisjoint(base)
    }


def search_parameter_type(url: str) -> str | None:
    name = url.removeprefix("http://hl7.org/fhir/SearchParameter/")
    return _search_parameter_types().get(name) if name != url else None


@cache
def _search_parameter_types() -> dict[str, str]:
    return {row[5]: row[2] for row in _table()["search_parameters"]}


@cache
def _table() -> dict[str, Any]:
    table: dict[str, Any] = json.loads(
        gzip.decompress(Path(__file__).with_name("r4.json.gz").read_bytes())
    )
    return table


def _names(element_name: str, type_name: str) -> tuple[str, str]:
    name = element_name.removesuffix("[x]")
    return name, name if name == element_name else name + type_name[0].upper() + type_name[1:]


def _field(row: dict[str, Any], type_row: dict[str, Any], order: int) -> Field:
    type_name = type_row["code"]
    primitive = is_primitive(type_name)
    return Field(
        *_names(row["name"], type_name),
        type=type_name,
        structure_name="Element" if primitive else type_row.get("structure", type_name),
        order=order,
        required="min" in row,
        repeats=row["max"] != "1",
        is_primitive=primitive,
        is_attribute="attribute" in row,
        targets=tuple(type_row.get("targets", ())),
        value_set=row.get("value_set", ""),
        invariants=tuple(Invariant(*invariant) for invariant in row.get("invariants", ())),
    )


@cache
def _system_codes(url: str) -> dict[str, None]:
    return dict.fromkeys(_table()["code_systems"][url])


@cache
def _extension(url: str) -> ExtensionDefinition:
    return _extension_from(_table()["extensions"][url])


def _extension_from(row: dict[str, Any]) -> ExtensionDefinition:
    return ExtensionDefinition(
        required=row["min"] > 0,
        repeats=row["max"] != "1",
        types={type_["code"]: tuple(type_.get("targets", ())) for type_ in row["types"]},
        value_set=row["value_set"],
        parts={url: _extension_from(part) for url, part in row["parts"].items()},
        contexts=tuple(row.get("contexts", ())),
        is_modifier=row.get("modifier", False),
    )
