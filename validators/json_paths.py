"""Compiles JSONPath queries whose `match` and `search` cannot backtrack without end."""

from functools import cache, lru_cache
from typing import Any

import jsonpath_rfc9535 as jsonpath


@lru_cache(maxsize=1024)
def compiled_query(path: str) -> jsonpath.JSONPathQuery:
    """Return the query, or raise JSONPathError."""
    return _environment().compile(path)


@cache
def _environment() -> jsonpath.JSONPathEnvironment:
    environment = jsonpath.JSONPathEnvironment()
    # Version 2 of the library, which needs Python 3.12, has renamed the table.
    functions = getattr(environment, "functions", None) or vars(environment)["function_extensions"]
    for name, method in (("match", "fullmatch"), ("search", "search")):
        functions[name] = _replaced(functions[name], method)
    return environment


def _replaced(function: Any, method: str) -> Any:
    def call(self: object, text: object, written: object) -> bool:
        from clinsuite.validators.patterns.dialects import i_regexp

        if isinstance(text, str) and isinstance(written, str) and (pattern := i_regexp(written)):
            return getattr(pattern, method)(text) is not None
        return False

    return type(method, (type(function),), {"__call__": call})()
