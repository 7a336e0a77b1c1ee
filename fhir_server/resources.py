"""Handles resources as plain JSON, which may be invalid FHIR."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from clinsuite.fhir_server.refusal import Refusal

BASE_PATH = "/api/fhir/baseDstu4"
MAX_DEPTH = 50
ID = re.compile(r"[A-Za-z0-9.-]{1,64}")

Resource = dict[str, Any]

_OWN_BASE = re.compile(rf"^http://(localhost|127\.0\.0\.1)(:\d+)?{BASE_PATH}/")


class Key(NamedTuple):
    type: str
    id: str

    def __str__(self) -> str:
        return f"{self.type}/{self.id}"


def is_usable_id(id: object) -> bool:
    """Return whether the id can be kept, which some can that break FHIR's rule."""
    return isinstance(id, str) and id.isprintable() and bool(re.fullmatch(r"[^/?#]{1,200}", id))


def relative(reference: str) -> str:
    """Return the reference without this server's base and without a version."""
    return _OWN_BASE.sub("", reference).partition("/_history/")[0]


def key_of(reference: str) -> Key:
    type, _, id = relative(reference).partition("/")
    return Key(type, id)


def with_references(value: Any, change: Callable[[str], str], depth: int = 0) -> Any:
    """Return a copy in which each reference is changed."""
    if depth > MAX_DEPTH:
        raise Refusal(f"nested more than {MAX_DEPTH} levels deep")
    if isinstance(value, list):
        return [with_references(item, change, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: change(item)
        if name == "reference" and isinstance(item, str)
        else with_references(item, change, depth + 1)
        for name, item in value.items()
    }


def texts_in(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    """Yield each string with the name of its element."""
    if isinstance(value, str):
        yield name, value
    elif isinstance(value, list):
        for item in value:
            yield from texts_in(item, name)
    elif isinstance(value, dict):
        for child, item in value.items():
            yield from texts_in(item, child)
