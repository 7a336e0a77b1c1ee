"""Compiles sources into layers over R4. A definition that cannot be compiled is left out."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from clinsuite.validators.fhir.definitions import Definitions, Table, base_r4
from clinsuite.validators.fhir.packages.compiler import compile_package
from clinsuite.validators.fhir.packages.files import Json, PackageError
from clinsuite.validators.fhir.packages.memo import digest_of, kept
from clinsuite.validators.fhir.packages.sources import Source
from clinsuite.validators.fhir.packages.versions import version_order

MAX_FAULTY = 100
"""Of one package's definitions."""
MAX_VERSIONS = 100
"""Of one definition, outside packages."""


class Layers(NamedTuple):
    definitions: Definitions
    digest: str
    faulty: dict[str, str]
    """Why each definition was left out, by its canonical URL."""
    doubled: list[str]
    """The URLs that have different definitions under one version."""


class _Entry(NamedTuple):
    resource: Json
    source_digest: str


def layered(sources: Sequence[Source]) -> Layers:
    """Return a layer for each package, in this order, and one on top for all loose resources."""
    definitions, digest, faulty, doubled = base_r4(), "", {}, []
    for group in _groups(sources):
        by_digest = {source.digest: source for source in group}
        digest = digest_of([digest, *sorted(by_digest)])
        made = kept(["layer", digest], partial(_compile, list(by_digest.values()), definitions))
        for table in made["tables"]:
            definitions = definitions.with_package(table)
        for url, source_digest, problem in made["faulty"]:
            faulty[url] = f"{by_digest[source_digest].place}: {problem}"
            if by_digest[source_digest].is_one_resource:
                raise PackageError(faulty[url])
        doubled += made["doubled"]
    return Layers(definitions, digest, faulty, doubled)


def _groups(sources: Sequence[Source]) -> Iterator[list[Source]]:
    filled = [source for source in sources if source.count]
    yield from ([s] for s in {s.digest: s for s in filled if s.name}.values())
    if loose := [source for source in filled if not source.name]:
        yield loose


def _compile(sources: Sequence[Source], below: Definitions) -> Json:
    versions: dict[tuple[str, str], dict[str, _Entry]] = {}
    doubled = set()
    for source in sources:
        for resource in source.contents.definitions:
            own = versions.setdefault((resource["resourceType"], resource["url"]), {})
            entry, version = _Entry(resource, source.digest), str(resource.get("version", ""))
            if version in own and own[version].resource != resource:
                doubled.add(resource["url"])
                entry = max(entry, own[version], key=_fullness)
            own[version] = entry
    # A table has one row for a URL, so each older version lies one layer deeper.
    levels: list[list[_Entry]] = [[] for _ in range(MAX_VERSIONS)]
    for (_, url), own in sorted(versions.items()):
        if len(own) > MAX_VERSIONS:
            raise PackageError(f"{url}: more than the limit of {MAX_VERSIONS} versions")
        for depth, version in enumerate(sorted(sorted(own), key=version_order, reverse=True)):
            levels[depth].append(own[version])
    tables: list[Table] = []
    faulty: list[list[str]] = []
    for level in filter(None, reversed(levels)):
        tables.append(_table(level, below, faulty, sources[0].place))
        below = below.with_package(tables[-1])
    return {"tables": tables, "faulty": faulty, "doubled": sorted(doubled)}


def _fullness(entry: _Entry) -> tuple[int, str]:
    text = json.dumps(entry.resource, sort_keys=True)
    return len(text), text


def _table(entries: list[_Entry], below: Definitions, faulty: list[list[str]], place: str) -> Table:
    by_name = {f"{e.resource['resourceType']} {e.resource['url']}": e for e in entries}
    while True:
        try:
            table = compile_package([entry.resource for entry in by_name.values()], below)
            # Else every document would be blamed for not having that type.
            for url, (_, type_name, *_) in table["profiles"].items():
                if type_name not in table["types"] and not below.is_type(type_name):
                    raise PackageError(f"StructureDefinition {url}: no type is named {type_name!r}")
            return table
        except PackageError as error:
            name = next((name for name in by_name if str(error).startswith(f"{name}: ")), None)
            if name is None or len(faulty) >= MAX_FAULTY:
                raise PackageError(f"{place}: too many faulty definitions: {error}") from None
            entry = by_name.pop(name)
            faulty.append([entry.resource["url"], entry.source_digest, str(error)])
