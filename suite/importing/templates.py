"""Fills promptfoo's Nunjucks templates, as far as Jinja gives the same text.

In a template that is valid JSON, variables are escaped. Any other template prints them as they are,
so a chat with a loop needs `{{ name | dump }}`.
"""

import json
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from jinja2 import ChainableUndefined, Template, TemplateError, Undefined, meta, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment

from clinsuite.catalog.case_files import MAX_TEXT_BYTES
from clinsuite.importing.drafts import Unconvertible
from clinsuite.importing.expressions import OPERATORS, NunjucksParser, filtered, truthful

MAX_LOOPS_INSIDE_LOOPS = 2

# No calls, arithmetic or assignments: a template from elsewhere cannot run or fill the memory.
_NODES = (
    *(nodes.Output, nodes.TemplateData, nodes.Name, nodes.Const, nodes.Getattr, nodes.Getitem),
    *(nodes.Filter, nodes.If, nodes.CondExpr, nodes.For, nodes.Tuple, nodes.List),
    *(nodes.And, nodes.Or, nodes.Not),
)
_RUN_TIME_NAMES = {"env": "environment variables", "_conversation": "earlier tests' answers"}


def as_text(value: object) -> str:
    """Return the value as JavaScript prints it."""
    if value is None or isinstance(value, Undefined):
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list):
        return ",".join(map(as_text, value))
    return as_json(value) if isinstance(value, dict) else str(value)


def as_json(value: object, indent: int | None = None) -> str:
    if isinstance(value, Undefined):
        return ""
    separators = (",", ": " if indent else ":")
    return json.dumps(value, ensure_ascii=False, indent=indent, separators=separators)


_FILTERS: dict[str, Callable[..., Any]] = {
    "default": lambda value, other: other if isinstance(value, Undefined) else value,
    "dump": lambda value, indent=0: as_json(value, min(indent, 10) or None),
    "first": lambda values: values[0],
    "join": lambda values, separator="": separator[:100].join(map(as_text, values)),
    "last": lambda values: values[-1],
    "length": len,
    "load": json.loads,
    "lower": lambda value: as_text(value).lower(),
    "safe": lambda value: value,
    "trim": lambda value: as_text(value).strip(),
    "upper": lambda value: as_text(value).upper(),
    **OPERATORS,
}


class _Environment(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """Look up data only: `order.items` is a key, never a method."""
        if isinstance(obj, dict | list | str):
            if argument == "length" and not isinstance(obj, dict):
                return len(obj)
            try:
                return obj[as_text(argument)] if isinstance(obj, dict) else obj[_index(argument)]
            except (LookupError, TypeError):
                return self.undefined()
        is_loop = type(obj).__name__ == "LoopContext"
        if is_loop and argument in ("index", "index0", "first", "last", "length"):
            return getattr(obj, argument)
        return self.undefined()


def _index(key: Any) -> Any:
    """Return the key as JavaScript takes it: a table's cell is text, and `a["1"]` is `a[1]`."""
    return int(key) if isinstance(key, str) and re.fullmatch("0|[1-9][0-9]{0,9}", key) else key


_ENVIRONMENT = _Environment(
    undefined=ChainableUndefined, keep_trailing_newline=True, finalize=as_text, optimized=False
)
_ENVIRONMENT.globals.clear()
_ENVIRONMENT.filters = _FILTERS


class Compiled(NamedTuple):
    template: Template
    names: frozenset[str]
    """The template reads these variables."""
    printed: frozenset[str]
    """It prints these unconditionally and with no default."""


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text or ("{#" in text and "#}" in text)


def has_open_tag(text: str) -> bool:
    """Return whether a line ends inside a tag. promptfoo takes such a text for no template."""
    if re.search(r"\{%\s*raw\s*%\}", text) and re.search(r"\{%\s*endraw\s*%\}", text):
        return False
    return any(
        "{{" in line.rpartition("}")[2]
        or any(line.rpartition(mark)[0].endswith("{") for mark in "%#")
        for line in text.split("\n")
    )


def names_in(text: str) -> frozenset[str]:
    """Return the variables that a template reads, or none if it cannot be read."""
    try:
        return compiled(text).names if is_template(text) else frozenset()
    except Unconvertible:
        return frozenset()


@lru_cache(maxsize=256)
def compiled(source: str) -> Compiled:
    try:
        tree = NunjucksParser(_ENVIRONMENT, source).parse()
        _check(tree, loops=0)
        tree.set_environment(_ENVIRONMENT)
        printed = (
            part.name
            for output in tree.body
            if isinstance(output, nodes.Output)
            for part in output.nodes
            if isinstance(part, nodes.Name)
        )
        names = frozenset(meta.find_undeclared_variables(tree))
        return Compiled(_ENVIRONMENT.from_string(tree), names, frozenset(printed))
    except (TemplateError, RecursionError, SyntaxError) as error:
        raise Unconvertible(f"the template cannot be read ({error})") from None


def render(source: str, variables: Mapping[str, Any]) -> str:
    if not is_template(source):
        return source
    template, names, printed = compiled(source)
    for name, what in _RUN_TIME_NAMES.items():
        if name in names and name not in variables:
            raise Unconvertible(f"the template reads `{name}`: {what} are not copied into a case")
    if missing := sorted(name for name in printed if name not in variables):
        raise Unconvertible(f"the variable `{missing[0]}` is not set; set it to '' for no text")
    parts, size = [], 0
    try:
        for part in template.generate({n: variables[n] for n in names if n in variables}):
            parts.append(part)
            if (size := size + len(part)) > MAX_TEXT_BYTES:
                raise Unconvertible("the filled template is longer than the limit of 16 Mi")
    except (TemplateError, TypeError, ValueError, LookupError, AttributeError) as error:
        raise Unconvertible(f"the template cannot be filled ({error})") from None
    return "".join(parts)


def _check(node: nodes.Node, loops: int) -> None:
    for child in node.iter_child_nodes():
        if not isinstance(child, _NODES):
            kind = type(child).__name__.lower()
            raise Unconvertible(f"the template uses what is not supported: {kind}")
        if isinstance(child, nodes.Filter) and child.name not in _FILTERS:
            raise Unconvertible(f"the template's filter `{child.name}` is not supported")
        is_loop = isinstance(child, nodes.For)
        if is_loop and loops > MAX_LOOPS_INSIDE_LOOPS:
            raise Unconvertible("the template's loops are nested too deeply")
        _check(child, loops + is_loop)
    if isinstance(node, nodes.If | nodes.CondExpr):
        node.test = truthful(node.test)
    elif isinstance(node, nodes.And | nodes.Or):
        node.left = truthful(node.left)
    elif isinstance(node, nodes.For):
        is_pair = isinstance(node.target, nodes.Tuple)
        node.iter = filtered(node.iter, "_entries" if is_pair else "_items")
