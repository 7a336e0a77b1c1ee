"""Turns conformance resources into the rows of a table."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from clinsuite.validators.fhir.definitions import CORE, Definitions, Table
from clinsuite.validators.fhir.definitions.layers import SECTIONS
from clinsuite.validators.fhir.packages import extensions, structures, terminology
from clinsuite.validators.fhir.packages.files import Json, PackageError


def compile_package(resources: Iterable[Json], below: Definitions | None) -> Table:
    """Return the table of a package that builds on `below`, which is None for FHIR's own core.

    Logical models are left out. So is a new type under a name that `below` has, because the
    formats and FHIRPath know a type by its name alone.
    """
    table: Table = {name: {} for name in SECTIONS}
    by_type: dict[str, list[Json]] = {}
    for resource in sorted(resources, key=lambda resource: str(resource.get("id"))):
        if "url" in resource and resource.get("kind") != "logical":
            by_type.setdefault(resource.get("resourceType", ""), []).append(resource)
    for resource in by_type.get("ValueSet", ()):
        with _naming(resource):
            terminology.add_value_set(resource, table, below)
    for resource in by_type.get("CodeSystem", ()):
        with _naming(resource):
            terminology.add_code_system(resource, table, below)
    for resource in by_type.get("SearchParameter", ()):
        with _naming(resource):
            if "base" in resource:
                table["search_parameters"][resource["url"]] = _search_parameter(resource)
    _add_structure_definitions(by_type.get("StructureDefinition", []), table, below)
    return table


def _add_structure_definitions(found: list[Json], table: Table, below: Definitions | None) -> None:
    new_types, profiles = [], []
    names = {str(definition["url"]): definition.get("type") for definition in found}

    def type_at(url: str) -> str | None:
        url = url.partition("|")[0]
        return names.get(url) or (below.profile_type(url) if below else None)

    for definition in found:
        with _naming(definition):
            is_new = not (below and below.is_type(definition["type"]))
            # Authors forget `derivation`, or call their profile a specialization.
            is_own = definition["url"] == CORE + definition["type"]
            if definition.get("derivation") == "constraint" or not (is_new or is_own):
                profiles.append(definition)
                has_base = bool(type_at(definition.get("baseDefinition", "")))
                table["profiles"][definition["url"]] = structures.profile(definition, has_base)
            elif is_new:
                new_types.append(definition)
    # FHIR's own data types use its profiles on Quantity as if they were types.
    quantities = [] if below else [d for d in profiles if d["type"] == "Quantity"]
    for definition in new_types + quantities:
        with _naming(definition):
            base_url = definition.get("baseDefinition", "")
            if (base := type_at(base_url) if base_url else "") is None:
                raise ValueError(f"its base {base_url} is not loaded")
            if definition.get("derivation") != "constraint":
                kind = "abstract" if definition["abstract"] else definition["kind"]
                table["types"][definition["type"]] = [kind, base]
            table["structures"] |= structures.structures(definition, base, type_at)
    known = Definitions(table, below)
    for definition in new_types:
        with _naming(definition):
            structures.check_type(definition["type"], table, known)
    for definition in profiles:
        with _naming(definition):
            if definition["type"] == "Extension":
                row = extensions.extension(definition, known)
                table["extensions"][definition["url"]] = row


def _search_parameter(resource: Json) -> list[object]:
    expression, targets = resource.get("expression", ""), resource.get("target", [])
    return [resource["code"], resource["base"], resource["type"], expression, targets]


@contextmanager
def _naming(resource: Json) -> Iterator[None]:
    """Turn what a malformed resource causes into an error that names the resource."""
    name = f"{resource.get('resourceType')} {resource.get('url')}"
    try:
        yield
    except KeyError as error:
        raise PackageError(f"{name}: {error} is missing") from None
    except RecursionError:
        raise PackageError(f"{name}: it derives from itself, or is nested too deeply") from None
    except (ValueError, TypeError, AttributeError, IndexError) as error:
        raise PackageError(f"{name}: cannot be compiled: {error}") from None
