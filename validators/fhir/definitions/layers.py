"""`Definitions`: compiled packages, one over the other."""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, cached_property, wraps
from pathlib import Path
from typing import Any, TypeVar

from clinsuite.validators.fhir.definitions.code_systems import LOINC, CodeSystem
from clinsuite.validators.fhir.definitions.model import (
    CORE,
    ExtensionDefinition,
    Field,
    Invariant,
    Profile,
    SearchParameter,
    Structure,
    Table,
)
from clinsuite.validators.fhir.definitions.value_sets import Expansion, ValueSet

BASE_FILE = Path(__file__).with_name("r4.json.gz")
SECTIONS = (
    *("types", "structures", "extensions", "profiles"),
    *("code_systems", "supplements", "later_codes", "value_sets", "search_parameters"),
)
_CODE_SECTIONS = ("code_systems", "supplements")
# The value sets that these systems define by their URLs alone: all of the system, or a part.
_IMPLICIT = {"http://snomed.info/sct?fhir_vs": "http://snomed.info/sct", f"{LOINC}/vs": LOINC}

_T = TypeVar("_T")


def _kept(method: Callable[["Definitions", str], _T]) -> Callable[["Definitions", str], _T]:
    """Keep a method's results on the object. None is not kept, as any text may be looked up."""

    @wraps(method)
    def look_up(self: "Definitions", key: str) -> _T:
        results = self._results[method]
        result: _T = results.get(key)  # type: ignore[assignment]
        if result is None and (result := method(self, key)) is not None:
            result = results.setdefault(key, result)
        return result

    return look_up


class Definitions:
    """The types, extensions, profiles and codes that a validation is given. It never changes.

    A package's row hides one with the same canonical URL in the layers below.
    """

    def __init__(self, table: Table, below: "Definitions | None" = None) -> None:
        self._own, self._below = table, below
        self.tx: str | None = below.tx if below else None
        """How codes are checked: None is offline, then there are "off" and a server's URL."""
        self._rows: Table = {
            name: below._rows[name] | table.get(name, {}) if below else table.get(name, {})
            for name in SECTIONS
        }
        self._results: dict[object, dict[str, Any]] = defaultdict(dict)

    def with_package(self, table: Table) -> "Definitions":
        """Return new definitions that have a compiled package on top of these."""
        return Definitions(table, self)

    def with_tx(self, tx: str | None) -> "Definitions":
        """Return these definitions with the offline code checks (None), "off" or a server's URL."""
        if tx == self.tx:
            return self
        if tx not in (None, "off") and not re.match(r"https?://[^/?#\s]", tx or "", re.IGNORECASE):
            raise ValueError('tx must be "off" or the http(s) address of a terminology server')
        variants: dict[str, Definitions] = self._results["tx"]
        if (key := tx or "") not in variants:
            changed = Definitions({}, self)
            changed.tx = tx
            variants[key] = changed
        return variants[key]

    @cached_property
    def resource_types(self) -> frozenset[str]:
        types = self._rows["types"]
        return frozenset(name for name, (kind, _) in types.items() if kind == "resource")

    def is_type(self, name: str) -> bool:
        return name in self._rows["types"]

    def is_primitive(self, name: str) -> bool:
        return self.is_type(name) and self._rows["types"][name][0] == "primitive-type"

    @_kept
    def lineage(self, type_name: str) -> tuple[str, ...]:
        """Return the type and those it derives from: Age, Quantity, Element."""
        base = self._rows["types"][type_name][1]
        return (type_name, *self.lineage(base)) if base else (type_name,)

    @property
    def structure_names(self) -> list[str]:
        return list(self._rows["structures"])

    @_kept
    def structure(self, name: str) -> Structure:
        """Return a type by its name, or a backbone element by its path."""
        # Layers share a structure, and so the invariants that were compiled for it.
        if self._below and name in self._below._rows["structures"]:
            return self._below.structure(name)
        base, rows, own_invariants = self._rows["structures"][name]
        inherited = self.structure(base) if base else Structure("", self, {}, (), ())
        fields = dict(inherited.fields)
        for row in rows:
            order = len(fields)
            for type_row in row["types"]:
                field = self._field(row, type_row, order)
                fields[field.wire_name] = field
        required = {field.name: field.min for field in fields.values() if field.min}
        invariants = inherited.invariants + tuple(Invariant(*row) for row in own_invariants)
        return Structure(name, self, fields, tuple(required.items()), invariants)

    @cached_property
    def root_field(self) -> Field:
        """Return the field of a resource that is no element of another."""
        return Field("", "", "Resource", "Resource", self)

    @cached_property
    def element_names(self) -> frozenset[str]:
        """Return every name that an element has anywhere, with and without its choice type."""
        structures = self._rows["structures"].values()
        names = (row["name"].removesuffix("[x]") for _, rows, _ in structures for row in rows)
        return self.choice_names.union(names)

    @cached_property
    def choice_names(self) -> frozenset[str]:
        """Return the names that include a choice type, such as `valueQuantity`."""
        return frozenset(
            _names(row["name"], type_row["code"])[1]
            for _, rows, _ in self._rows["structures"].values()
            for row in rows
            if row["name"].endswith("[x]")
            for type_row in row["types"]
        )

    @_kept
    def extension(self, url: str) -> ExtensionDefinition | None:
        row = self._rows["extensions"].get(url)
        return _extension(row) if row else None

    @_kept
    def profile(self, canonical: str) -> Profile | None:
        if (row := self._profile_row(canonical)) is None:
            return None
        version, type_name, base, content = row
        parts = json.loads(content)
        more = (tuple(parts.get(name, ())) for name in ("imposed", "paths", "invariants"))
        url = canonical.partition("|")[0]
        return Profile(url, version, type_name, base, parts["elements"], *more)

    def profile_type(self, canonical: str) -> str | None:
        """Return the type that a known StructureDefinition defines or constrains."""
        if row := self._profile_row(canonical):
            return str(row[1])
        name = (url := canonical.partition("|")[0]).removeprefix(CORE)
        return name if name != url and self.is_type(name) else None

    def derived(self, make: Callable[["Definitions"], _T]) -> _T:
        """Return `make(self)`, which is made once and lives as long as these definitions."""
        kept = self._results[make]
        made: _T = kept[""] if kept else kept.setdefault("", make(self))
        return made

    def _profile_row(self, canonical: str) -> Any:
        """Return the row of the version that is named, in whichever layer, or of the top one."""
        url, _, version = canonical.partition("|")
        row = self._rows["profiles"].get(url)
        # A version may leave out its patch number, and a profile may state none.
        if not (row and version and row[0]) or f"{row[0]}.".startswith(f"{version}."):
            return row
        return self._below._profile_row(canonical) if self._below else None

    def code_systems(self, url: str) -> list[CodeSystem]:
        """Return the loaded versions and fragments of a system, from the top layer down."""
        return self._code_systems(url) or []

    def code_system(self, url: str) -> CodeSystem | None:
        """Return the topmost version of a code system of which all codes are known."""
        return next((system for system in self.code_systems(url) if system.is_complete), None)

    def is_r4_system(self, url: str) -> bool:
        """Return whether R4 itself lists the system's codes."""
        if self._below:
            return self._below.is_r4_system(url)
        return bool(self._rows["code_systems"].get(url))

    @_kept
    def _code_systems(self, url: str) -> list[CodeSystem] | None:
        if url not in self._rows["code_systems"]:
            return None
        if self._below and not any(url in self._own.get(s, ()) for s in _CODE_SECTIONS):
            return self._below._code_systems(url)
        supplements = [row for layer in self._layers("supplements", url) for _, row in layer]
        found: list[CodeSystem] = []
        for layer in self._layers("code_systems", url):
            hidden = {system.version for system in found if system.is_complete}
            found += [CodeSystem(url, v, row, supplements) for v, row in layer if v not in hidden]
        # A fragment leaves nothing open where the whole of its version is loaded.
        whole = {system.version for system in found if system.is_complete}
        return [s for s in found if s.is_complete or whole.isdisjoint(("", s.version))]

    def _layers(self, section: str, url: str) -> Iterator[list[Any]]:
        """Yield the URL's versions, each with its row, for each layer from the top down."""
        layer: Definitions | None = self
        while layer:
            yield layer._own.get(section, {}).get(url, [])
            layer = layer._below

    def is_later_code(self, system: str, code: str) -> bool:
        """Return whether HL7 added the code to one of R4's code systems after 4.0.1."""
        return code in self._rows["later_codes"].get(system, ())

    def is_value_set(self, url: str) -> bool:
        """Return whether the URL is that of a value set, and not of a code system too."""
        return url in self._rows["value_sets"] and url not in self._rows["code_systems"]

    @_kept
    def value_set(self, canonical: str) -> ValueSet | None:
        """Return the version that is named, or else one that differs in its patch number."""
        url, _, wanted = canonical.partition("|")
        versions = [entry for layer in self._layers("value_sets", url) for entry in layer]
        if wanted:
            minor = wanted.split(".")[:2]
            close = [v for v in versions if not v[0] or v[0].split(".")[:2] == minor]
            versions = [v for v in versions if v[0] == wanted] or close
        if versions:
            return ValueSet(url, versions[0][0], versions[0][1], self)
        for start, system in _IMPLICIT.items():
            if url.startswith(start):
                rule = {"system": system, "filter": [] if url == start else [["", "", url]]}
                return ValueSet(url, wanted, json.dumps({"include": [rule]}), self)
        return None

    def expansion(self, canonical: str) -> Expansion | None:
        """Return a value set's codes, or None if it or a set that it includes is unknown."""
        value_set = self.value_set(canonical)
        return None if value_set is None or "" in value_set.systems else value_set.expansion

    @_kept
    def search_parameters(self, resource_type: str) -> dict[str, SearchParameter]:
        """Return a type's parameters by code, with those of all resources, such as `_id`."""
        bases = set(self.lineage(resource_type))
        return {
            code: SearchParameter(code, tuple(base), type_, expression, tuple(targets))
            for code, base, type_, expression, targets in self._rows["search_parameters"].values()
            if not bases.isdisjoint(base)
        }

    def search_parameter_type(self, url: str) -> str | None:
        row = self._rows["search_parameters"].get(url)
        return row[2] if row else None

    def _field(self, row: dict[str, Any], type_row: dict[str, Any], order: int) -> Field:
        type_name = type_row["code"]
        is_primitive, most = self.is_primitive(type_name), _maximum(row["max"])
        return Field(
            *_names(row["name"], type_name),
            type=type_name,
            structure_name="Element" if is_primitive else type_row.get("structure", type_name),
            definitions=self,
            order=order,
            min=row.get("min", 0),
            max=most,
            repeats=most is None or most > 1,
            is_primitive=is_primitive,
            is_attribute="attribute" in row,
            targets=tuple(type_row.get("targets", ())),
            value_set=row.get("value_set", ""),
            binding=tuple(row.get("binding", ())),
            invariants=tuple(Invariant(*invariant) for invariant in row.get("invariants", ())),
        )


@cache
def base_r4() -> Definitions:
    """Return FHIR R4 4.0.1 as shipped. Only entry points call this; all below them is given it."""
    return Definitions(json.loads(gzip.decompress(BASE_FILE.read_bytes())))


def _maximum(written: str) -> int | None:
    return None if written == "*" else int(written)


def _names(element_name: str, type_name: str) -> tuple[str, str]:
    name = element_name.removesuffix("[x]")
    return name, name if name == element_name else name + type_name[0].upper() + type_name[1:]


def _extension(row: dict[str, Any]) -> ExtensionDefinition:
    return ExtensionDefinition(
        min=row["min"],
        max=_maximum(row["max"]),
        types={type_["code"]: tuple(type_.get("targets", ())) for type_ in row["types"]},
        value_set=row["value_set"],
        parts={url: _extension(part) for url, part in row["parts"].items()},
        needs_value="open" not in row,
        contexts=tuple(row.get("contexts", ())),
        is_modifier=row.get("modifier", False),
    )
