"""Finds the function that an entry names, and works out how to call it."""

import inspect
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial, reduce
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_bytes
from clinsuite.catalog.hashing import digest
from clinsuite.runners.clients.secrets import redacted
from clinsuite.runners.functions.identity import Identity, innermost, is_library

_Call = Callable[[list[Message], list[Any]], Any]


@dataclass(frozen=True)
class Function:
    label: str
    """How reports name it, such as `pipeline.py:answer`."""
    call: _Call
    """It takes messages and tools, whichever of them the user's function takes."""
    identity: Identity

    @property
    def code(self) -> str:
        return self.identity.hash


def load_function(name: str, given: str | Callable[..., Any], folder: Path) -> Function:
    """Return the function of the entry with this name, or raise InputError."""
    try:
        if isinstance(given, str):
            label, function = given, _imported(given, folder)
        else:
            label, function = f"{innermost(given).__module__}:{function_name(given)}", given
        return Function(label, _with_tools(function), Identity(function))
    except InputError as error:
        raise InputError(f"The model {name}: {error}") from None


def function_name(function: Callable[..., Any]) -> str:
    while isinstance(function, partial):
        function = function.func
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")


def described(error: BaseException) -> str:
    """Return the exception and the last line of the user's code that it passed, without secrets."""
    here = str(Path(__file__).parent)
    frames = traceback.extract_tb(error.__traceback__)
    own = [f for f in frames if not (is_library(f.filename) or f.filename.startswith(here))]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return redacted(f"{type(error).__name__}: {error}".removesuffix(": ")) + place


def _imported(reference: str, folder: Path) -> Callable[..., Any]:
    source, _, name = reference.rpartition(":")
    file = folder / Path(source).expanduser() if source.endswith(".py") else None
    # At the end of the path, the user's files cannot stand in for a library.
    if (start := str((file.parent if file else folder).resolve())) not in sys.path:
        sys.path.append(start)
    invalidate_caches()
    code = read_bytes(file) if file else b""
    try:
        module = _executed(file.resolve(), code) if file else import_module(source)
    except (Exception, SystemExit) as error:
        raise InputError(f"{source} cannot be loaded: {described(error)}") from None
    try:
        function: object = reduce(getattr, name.split("."), module)
    except AttributeError:
        raise InputError(f"{source} has no `{name}`.") from None
    if not callable(function):
        raise InputError(f"`{name}` in {source} is not a function.")
    return function


@lru_cache
def _executed(path: Path, code: bytes) -> ModuleType:
    """Run the file once for each content. Python's own cache misses a quick edit."""
    module = ModuleType(f"{path.stem}_{digest(str(path))[:8]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    exec(compile(code, path, "exec", dont_inherit=True), vars(module))
    return module


def _with_tools(function: Callable[..., Any]) -> _Call:
    """Return a function of messages and tools. An optional parameter gets tools only by name."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return lambda messages, tools: function(messages)

    def takes(*arguments: object, **keywords: object) -> bool:
        try:
            return bool(signature.bind(*arguments, **keywords))
        except TypeError:
            return False

    if inspect.isclass(function):
        raise InputError(f"{function.__name__} is a class. Give a function, or an instance.")
    if "tools" in signature.parameters and takes([], tools=[]):
        return lambda messages, tools: function(messages, tools=tools)
    if takes([]):
        any_keyword = takes([], tools=[])
        return lambda messages, tools: function(
            messages, **({"tools": tools} if tools and any_keyword else {})
        )
    if takes([], []):
        return function
    names = ", ".join(signature.parameters)
    raise InputError(f"the function must take (messages) or (messages, tools), not ({names}).")
