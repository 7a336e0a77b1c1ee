"""Reads YAML so that every scalar stays the text as typed: `no` is not false, `010` is not 8."""

from pathlib import Path
from typing import Any

import yaml

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_text
from clinsuite.catalog.yaml_values import Mapping

MAX_YAML_BYTES = 16 * 2**20
MAX_DEPTH = 50
MAX_VALUES = 1_000_000


def read_yaml(path: Path) -> Any:
    """Return mappings, lists and strings. A key with nothing after it is left out."""
    return parse_yaml(read_text(path, MAX_YAML_BYTES), path)


def parse_yaml(text: str, path: Path) -> Any:
    parser = yaml.CBaseLoader(text)
    try:
        return _Reader(parser, path).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(
            f"{path}, line {line}: not valid YAML ({error.problem}). Indent with spaces, and put "
            "quotes around text that holds ': ' or starts with a symbol."
        ) from None
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML ({' '.join(str(error).split())})") from None
    finally:
        parser.dispose()


class _Reader:
    """Builds values from the parser's events, which bounds depth and what aliases expand to."""

    def __init__(self, parser: Any, path: Path) -> None:
        self._next = parser.get_event
        self._path = path
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0

    def document(self) -> Any:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        value = self._value(self._next(), 0)
        self._next()
        if not isinstance(event := self._next(), yaml.StreamEndEvent):
            raise self._error(event, "a second document (`---`); write one a file")
        return value

    def _value(self, event: Any, depth: int) -> Any:
        before = self._count
        self._count += 1
        value: Any
        if type(event) is yaml.ScalarEvent:
            value = event.value if event.value or event.style else None
        elif type(event) is yaml.AliasEvent:
            if event.anchor not in self._anchors:
                raise self._error(event, f"*{event.anchor} names no anchor; quote it if it is text")
            value, size = self._anchors[event.anchor]
            self._count += size
            if self._count > MAX_VALUES:
                raise self._error(event, f"aliases expand to more than {MAX_VALUES:,} values")
            return value
        elif depth >= MAX_DEPTH:
            raise self._error(event, f"nested deeper than {MAX_DEPTH} levels")
        elif type(event) is yaml.SequenceStartEvent:
            value = []
            while type(item := self._next()) is not yaml.SequenceEndEvent:
                value.append(self._value(item, depth + 1))
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._count - before)
        return value

    def _mapping(self, depth: int) -> Mapping:
        mapping, seen = Mapping(), set()
        merged: list[Any] = []
        while type(event := self._next()) is not yaml.MappingEndEvent:
            # Nearly all keys are bare scalars, which need no call.
            if type(event) is yaml.ScalarEvent and not event.anchor:
                key = event.value
                self._count += 1
            else:
                key = self._value(event, depth)
            if not isinstance(key, str):
                raise self._error(event, "text that starts with { or [ needs quotes")
            if key in seen:
                raise self._error(event, f"the key `{key}` occurs twice")
            seen.add(key)
            value = self._value(self._next(), depth)
            if key == "<<" and not getattr(event, "style", None):
                merged = value if isinstance(value, list) else [value]
                if not all(isinstance(base, Mapping) for base in merged):
                    raise self._error(event, "`<<` merges mappings only")
            elif value is not None:
                mapping[key] = value
                mapping.places[key] = (self._path, event.start_mark.line + 1)
        for base in merged:
            mapping = mapping.over(base)
        return mapping

    def _error(self, event: Any, problem: str) -> InputError:
        return InputError(f"{self._path}, line {event.start_mark.line + 1}: {problem}")
