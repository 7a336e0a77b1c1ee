"""Hashes a function with the values that it holds, so that an edit makes a new contestant.

The hash covers its code, the user's functions and classes that it names, and its defaults, closure,
attributes and globals. A value that differs at each start, such as the time, makes a new contestant
each time. A function without a source file is known by its bytecode, which changes with Python's
minor version.
"""

import inspect
import os
import re
import site
import sys
import sysconfig
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from datetime import date, time, timedelta
from enum import Enum
from functools import cache, cached_property, partial, partialmethod
from numbers import Number
from pathlib import Path, PurePath
from string import Template
from types import FunctionType, MappingProxyType, MethodType, ModuleType, SimpleNamespace
from typing import Any

from pydantic import BaseModel

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest
from clinsuite.runners.clients.secrets import secrets_in_environment
from clinsuite.runners.functions.code import code_of, names_in

_PLAIN = (type(None), bytes, bytearray, Number, date, time, timedelta, range)

_Place = tuple[int, str]
"""A variable or an attribute, as its holder's id and its name."""

_before_calls: dict[tuple[_Place, str], str] = {}
"""For a value that a function's own calls have changed, the hash that it had before."""


class Identity:
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._reading = _Reading(function)
        try:
            self.hash = digest(self._reading.value(function))
        except RecursionError:
            raise InputError("the function's values are nested too deeply.") from None

    def overlook_own_changes(self) -> None:
        """Note what the calls have changed, such as a counter or a cache, since that is no edit."""
        after = _Reading(self._function, before=self._reading.places)
        # A call that has timed out may still be changing these values.
        with suppress(RuntimeError):
            after.value(self._function)


def innermost(function: Any) -> Any:
    """Return the function or the class that holds the code behind a callable."""
    while isinstance(function := inspect.unwrap(function), partial | MethodType):
        function = function.func if isinstance(function, partial) else function.__func__
    return function if isinstance(function, FunctionType) else type(function)


@cache
def is_library(file: str) -> bool:
    """Return whether the file belongs to Python or to an installed package."""
    folders = (sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages())
    return file.startswith("<frozen") or any(map(PurePath(file).is_relative_to, folders))


class _Reading:
    """Turns a value into JSON. Of an object from a library, such as a client, it takes the type."""

    def __init__(
        self, function: Callable[..., Any], before: Mapping[_Place, str] | None = None
    ) -> None:
        self.places: dict[_Place, str] = {}
        self._before = before or {}
        self._module = innermost(function).__module__
        file = getattr(sys.modules.get(self._module), "__file__", None)
        self._folder = str(Path(file).absolute().parent) if file else None
        self._secrets = set(secrets_in_environment())
        # Each value is kept beside its hash, so that no other gets its id.
        self._seen: dict[int, tuple[object, str]] = {}

    def value(self, value: Any) -> object:
        if isinstance(value, Enum):
            return [type(value).__name__, value.name, self.value(value.value)]
        if isinstance(value, str | PurePath):
            return self._text(str(value))
        if isinstance(value, _PLAIN):
            return repr(value)
        if id(value) not in self._seen:
            self._seen[id(value)] = value, "itself"
            self._seen[id(value)] = value, digest(self._parts(value))
        return self._seen[id(value)][1]

    def _text(self, text: str) -> object:
        """Return the text so that a new key or a move of the function's folder is no edit."""
        if text.strip() in self._secrets:
            return "a key"
        if self._folder and f"{text}{os.sep}".startswith(self._folder + os.sep):
            return ["in its folder", text.removeprefix(self._folder)]
        return [text]

    def _parts(self, value: Any) -> object:
        if isinstance(value, dict | MappingProxyType):
            return [[self.value(key), self.value(item)] for key, item in list(value.items())]
        if isinstance(value, list | tuple | deque):
            return list(map(self.value, list(value)))
        if isinstance(value, set | frozenset):
            return sorted(digest(self.value(item)) for item in list(value))
        if isinstance(value, re.Pattern):
            return [self.value(value.pattern), value.flags]
        if isinstance(value, FunctionType):
            return self._function(value)
        if isinstance(value, MethodType):
            return [self.value(value.__func__), self.value(value.__self__)]
        if isinstance(value, partial | partialmethod):
            given = {**value.keywords, **{str(n): each for n, each in enumerate(value.args)}}
            return [self.value(value.func), self._named(value, given)]
        if isinstance(value, property | cached_property):
            return self.value(value.fget if isinstance(value, property) else value.func)
        if isinstance(value, staticmethod | classmethod):
            return self.value(value.__func__)
        if isinstance(value, ModuleType) or inspect.isbuiltin(value):
            return value.__name__
        if isinstance(value, type):
            return [value.__name__, *map(self._class, filter(self._is_own_class, value.__mro__))]
        return [self.value(type(value)), self._named(value, dict(self._attributes(value)))]

    def _function(self, function: FunctionType) -> object:
        code, cells = function.__code__, []
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            with suppress(ValueError):  # The variable has no value yet.
                cells.append(self._named(cell, {name: cell.cell_contents}))
        # A decorator's wrapper has the `__module__` of the function inside it.
        if is_library(code.co_filename) and function.__globals__.get("__name__") != self._module:
            wrapped = getattr(function, "__wrapped__", None)
            return self.value(wrapped) if wrapped else [function.__qualname__, cells]
        known = function.__globals__
        used = {name: known[name] for name in names_in(code) if name in known}
        used.pop("__name__", None)
        defaults = {str(n): each for n, each in enumerate(function.__defaults__ or ())}
        held = defaults | (function.__kwdefaults__ or {}) | vars(function)
        return [code_of(function), cells, self._named(function, held), self._named(known, used)]

    def _class(self, own: type) -> object:
        members = {
            name: member
            for name, member in vars(own).items()
            if name in ("__init__", "__call__") or not name.startswith(("__", "_abc_"))
        }
        return self._named(own, members)

    def _attributes(self, value: Any) -> Iterator[tuple[str, object]]:
        own = type(value)
        held = inspect.getattr_static(value, "__dict__", None) and vars(value)
        if held and "__wrapped__" in held:
            yield "__wrapped__", held["__wrapped__"]
        if self._is_own_class(own) or isinstance(value, SimpleNamespace | Template | BaseModel):
            yield from (held or {}).items()
            slots = (n for n, _ in inspect.getmembers_static(own, inspect.ismemberdescriptor))
            yield from ((name, getattr(value, name, None)) for name in slots)
        elif is_dataclass(value):
            yield from ((each.name, getattr(value, each.name, None)) for each in fields(value))

    def _is_own_class(self, own: type) -> bool:
        if own.__module__.partition(".")[0] in sys.stdlib_module_names:
            return False
        file = getattr(sys.modules.get(own.__module__), "__file__", None)
        return own.__module__ == self._module or not (file and is_library(file))

    def _named(self, holder: object, values: Mapping[str, object]) -> object:
        hashes = {}
        for name, value in sorted(values.items()):
            place, found = (id(holder), name), digest(self.value(value))
            if self._before.get(place, found) != found:
                _before_calls[place, found] = self._before[place]
            elif self._before and place not in self._before:
                _before_calls[place, found] = ""
            self.places[place] = _before_calls.get((place, found), found)
            if self.places[place]:
                hashes[name] = self.places[place]
        return hashes
