"""Resolves a test's variables: their combinations, their files, and how they name each other."""

import itertools
import math
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from clinsuite.catalog.case_files import MAX_TEXT_BYTES
from clinsuite.catalog.tables import column_name
from clinsuite.importing.drafts import Unconvertible
from clinsuite.importing.promptfoo.files import Folder, is_reference, refuse_package
from clinsuite.importing.templates import as_json, as_text, has_open_tag, names_in, render

_ROUNDS = 5
_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}", re.ASCII)
_LEADING_NAME = re.compile(r"(?:\{\{|\{%\s*if\s)\s*([A-Za-z_]\w*)", re.ASCII)


class Variables(dict[str, Any]):
    """Finds a variable in any letter case, which a table's headings have lost."""

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or super().__contains__(column_name(str(name)))

    def __missing__(self, name: str) -> Any:
        return self.get(column_name(name))


def count_combinations(test: Mapping[str, Any], folder: Folder) -> int:
    return math.prod(map(len, _choices(test, folder)))


def combinations(test: Mapping[str, Any], folder: Folder) -> Iterator[Variables]:
    """Yield each choice of values. A list of texts, or a glob, gives one for each entry."""
    choices = [[_loaded(each, folder) for each in values] for values in _choices(test, folder)]
    for values in itertools.product(*choices):
        yield _resolved(Variables(zip(test["vars"], values, strict=True)))


def rendered(variables: Variables, names: frozenset[str]) -> Variables:
    """Fill the named variables as templates, as promptfoo does for a prompt that is not JSON."""
    filled = Variables(variables)
    for name in names:
        if isinstance(value := variables[name], str) and not has_open_tag(value):
            # Braces that name no variable are its text.
            named = (names_in(value) or set(_LEADING_NAME.findall(value))) - {"env"}
            if all(other in variables for other in named):
                try:
                    filled[name] = render(value, variables)
                except Unconvertible as error:
                    raise Unconvertible(f"the variable `{name}`: {error}") from None
    return filled


def _choices(test: Mapping[str, Any], folder: Folder) -> Iterator[list[Any]]:
    expands = not test["options"].get("disableVarExpansion")
    for value in test["vars"].values():
        is_texts = isinstance(value, list) and bool(value) and isinstance(value[0], str)
        yield [
            choice
            for each in (value if expands and is_texts else [value])
            for choice in (folder.paths(each) if is_reference(each) else [each])
        ]


def _loaded(value: Any, folder: Folder) -> Any:
    if isinstance(value, Path):
        is_yaml = value.suffix.lower() in {".yaml", ".yml"}
        return as_json(folder.data(value)) if is_yaml else folder.text(value).strip()
    refuse_package(value)
    return value.removesuffix("\n") if isinstance(value, str) else value


def _resolved(variables: Variables) -> Variables:
    """Replace the first plain `{{name}}` of each variable, five times over, as promptfoo does."""
    for _ in range(_ROUNDS):
        for name, value in variables.items():
            found = _PLACEHOLDER.search(value) if isinstance(value, str) else None
            if found and found[1] in variables:
                variables[name] = value.replace(found[0], as_text(variables[found[1]]), 1)
                if len(variables[name]) > MAX_TEXT_BYTES:
                    raise Unconvertible(f"the variable `{name}` is longer than the limit of 16 Mi")
    return variables
