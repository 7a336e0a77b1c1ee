"""Holds a YAML file's values with their places. A cached series needs these, and no parser."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any


class Mapping(dict[str, Any]):
    """Remembers where each key was written, also after merging with mappings of other files."""

    __slots__ = ("places",)

    def __init__(self) -> None:
        self.places: dict[str, tuple[Path, int]] = {}

    def put(self, key: str, value: Any, place: tuple[Path, int]) -> None:
        self[key] = value
        self.places[key] = place

    def over(self, base: "Mapping") -> "Mapping":
        merged = Mapping()
        for source in (base, self):
            merged.update(source)
            merged.places.update(source.places)
        return merged


def place_of(root: Any, keys: Sequence[str | int], default: Path) -> str:
    """Return `file, line N` for the deepest of `keys` that was written."""
    place, value = str(default), root
    for key in keys:
        if isinstance(value, Mapping) and key in value.places:
            place = "{}, line {}".format(*value.places[str(key)])
        elif not (isinstance(value, list) and isinstance(key, int) and key < len(value)):
            continue
        value = value[key]
    return place
