"""Describes a function's code so that only an edit of it changes the description."""

import ast
import dis
import linecache
import warnings
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType, FunctionType


def code_of(function: FunctionType) -> object:
    """Return the source without comments and layout, or the bytecode where there is no source.

    The source outlasts an upgrade of Python. It counts only if it compiles to the code that runs,
    because its file may have been edited since it was loaded.
    """
    code = function.__code__
    linecache.checkcache(code.co_filename)
    text = "".join(linecache.getlines(code.co_filename, function.__globals__))
    running = _bytecode(code)
    candidates = _definitions(text).get(code.co_name, ())
    return next((source for source, own in candidates if _bytecode(own) == running), running)


def names_in(code: CodeType) -> list[str]:
    """Return the global names that the code reads."""
    instructions = (each for inner in _nested(code) for each in dis.get_instructions(inner))
    return sorted({i.argval for i in instructions if i.opname in ("LOAD_GLOBAL", "LOAD_NAME")})


@lru_cache(maxsize=32)
def _definitions(text: str) -> dict[str, list[tuple[str, CodeType]]]:
    """Return the source and the compiled code of each `def` in a file, by name."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
            module = compile(tree, "", "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return {}
    compiled = {(code.co_name, code.co_firstlineno): code for code in _nested(module)}
    found: dict[str, list[tuple[str, CodeType]]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            line = min([node.lineno, *(decorator.lineno for decorator in node.decorator_list)])
            if code := compiled.get((node.name, line)):
                found.setdefault(node.name, []).append((ast.unparse(node), code))
    return found


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def _bytecode(value: object) -> object:
    if isinstance(value, frozenset):
        return sorted(map(repr, value))
    if not isinstance(value, CodeType):
        return repr(value)
    return [
        *(value.co_code.hex(), value.co_exceptiontable.hex(), value.co_argcount),
        *(value.co_names, value.co_varnames, value.co_freevars),
        [_bytecode(constant) for constant in value.co_consts],
    ]
