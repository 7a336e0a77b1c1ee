"""Checks the arguments of the public API against their annotations.

pydantic would build a schema for each signature, which is too slow for the start of a command.
"""

import inspect
import os
import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from functools import wraps
from numbers import Integral, Real
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, ParamSpec, TypeVar, Union, get_args, get_origin

from clinsuite.catalog.errors import InputError

_P = ParamSpec("_P")
_T = TypeVar("_T")

_WORDS: dict[object, str] = {
    str: "a text",
    int: "a whole number",
    float: "a number",
    bool: "True or False",
    bytes: "bytes",
    Path: "a path",
    Callable: "a function",
    Mapping: "a dict",
}


def checked(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """Pass each annotated argument through `conformed` before the function gets it."""

    def call(*args: Any, **kwargs: Any) -> Any:
        bound = inspect.signature(function).bind(*args, **kwargs)
        for name, value in bound.arguments.items():
            if name in function.__annotations__:
                bound.arguments[name] = conformed(name, value, function.__annotations__[name])
        return function(*bound.args, **bound.kwargs)

    async def acall(*args: Any, **kwargs: Any) -> Any:
        return await call(*args, **kwargs)

    wrapper: Callable[..., Any] = acall if inspect.iscoroutinefunction(function) else call
    return wraps(function)(wrapper)


def conform_fields(instance: Any) -> None:
    """Pass each field of a dataclass, frozen or not, through `conformed`."""
    for field in fields(instance):
        vars(instance)[field.name] = conformed(field.name, vars(instance)[field.name], field.type)


def options_of(dataclass: Callable[..., _T], options: Mapping[str, Any]) -> _T:
    """Return the dataclass with these fields. Raise InputError for a name that it lacks."""
    known = inspect.signature(dataclass).parameters
    if unknown := [name for name in options if name not in known]:
        raise InputError(f"Unknown option {unknown[0]!r}. Known: {', '.join(known)}.")
    return dataclass(**options)


def conformed(name: str, value: object, annotation: Any) -> Any:
    """Return the value as the annotated type, or raise InputError.

    A `Sequence` becomes a tuple. A single text or number is its one item, and None is no item.
    """
    is_union = get_origin(annotation) in (Union, UnionType)
    choices = get_args(annotation) if is_union else (annotation,)
    if get_origin(choices[0]) is Sequence:
        (item,) = get_args(choices[0])
        if not isinstance(value, Iterable) or isinstance(value, str | bytes | bytearray | Mapping):
            value = () if value is None else (value,)
        items = get_args(item) if get_origin(item) in (Union, UnionType) else [item]
        return tuple(_one_of(name, each, items, ", or a list of them") for each in value)
    return value if annotation is Any else _one_of(name, value, choices)


def _one_of(name: str, value: object, choices: Sequence[Any], or_else: str = "") -> object:
    types = [get_origin(choice) or choice for choice in choices]
    for wanted in types:
        if wanted in (int, float):
            # NumPy's numbers count, and True does not.
            if isinstance(value, Integral) and not isinstance(value, bool):
                return int(value)
            if wanted is float and isinstance(value, Real) and not isinstance(value, bool):
                return float(value)
        elif wanted is Path and isinstance(value, os.PathLike):
            return Path(value)
        elif isinstance(value, wanted):
            return value
    if Path in types and isinstance(value, str):
        return Path(value)
    words = (_WORDS.get(each, f"a {each.__name__}") for each in types if each is not NoneType)
    raise InputError(f"`{name}` takes {' or '.join(words)}{or_else}, not {reprlib.repr(value)}.")
