"""Fingerprints the code that grades and observes. Results of other code are made again."""

import hashlib
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from clinsuite.catalog.hashing import digest
from clinsuite.catalog.kind_registry import PACKAGES

_LIBRARIES = (
    "elementpath",
    "google-re2",
    "jsonpath-rfc9535",
    "jsonschema",
    "lxml",
    "rapidfuzz",
    "regex",
    "xmlschema",
)


@cache
def grading_fingerprint(kind: str) -> str:
    """Return a hash of the source and data that grade this kind, and of the libraries' versions."""
    packages = ("clinsuite.validators", "clinsuite.judges", PACKAGES[kind])
    return digest([*map(_source_hash, packages), *map(version, _LIBRARIES)])


def observing_fingerprint(kind: str) -> str:
    """Return a hash of the source that runs a model's program for this kind."""
    packages = ("clinsuite.sandbox", "clinsuite.fhir_server", PACKAGES[kind])
    return digest(list(map(_source_hash, packages)))


@cache
def _source_hash(package: str) -> str:
    spec, hashed = find_spec(package), hashlib.sha256()
    assert spec and spec.submodule_search_locations
    for path in sorted(Path(spec.submodule_search_locations[0]).rglob("*")):
        if path.suffix in {".py", ".gz", ".json", ".tsv", ".xml"} or path.name == "words.toml":
            hashed.update(path.read_bytes())
    return hashed.hexdigest()
