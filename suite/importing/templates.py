"""Fills promptfoo's Nunjucks templates, as far as Jinja gives the same text."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from jinja2 import ChainableUndefined, Template, TemplateError, Undefined, meta, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment

from clinsuite.catalog.case_files import MAX_TEXT_BYTES
from clinsuite.importing.drafts import Unconvertible

MAX_LOOPS_INSIDE_LOOPS = 2

# No calls, arithmetic or assignments: a template from elsewhere cannot run or fill the memory.
_NODES = (
    *(nodes.Output, nodes.TemplateData, nodes.Name, nodes.Const, nodes.Getattr, nodes.Getitem),
    *(nodes.Filter, nodes.If, nodes.CondExpr, nodes.For, nodes.Tuple),
    *(nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not),
)
_RUN_TIME_NAMES = {"env": "environment variables", "_conversation": "earlier tests' answers"}


def as_text(value: object) -> str:
    """As JavaScript prints it."""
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
    "_is_true": lambda value: isinstance(value, list | dict) or bool(value),
    "_entries": lambda value: value.items() if isinstance(value, dict) else value,
}


class _Environment(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """Data only: `order.items` is a key, never a method."""
        if isinstance(obj, dict | list | str):
            if argument == "length" and not isinstance(obj, dict):
                return len(obj)
            try:
                return obj[argument]
            except (LookupError, TypeError):
                return self.undefined()
        is_loop = type(obj).__name__ == "LoopContext"
        if is_loop and argument in ("index", "index0", "first", "last", "length"):
            return getattr(obj, argument)
        return self.undefined()


_ENVIRONMENT = _Environment(
    undefined=ChainableUndefined, keep_trailing_newline=True, finalize=as_text, optimized=False
)
_ENVIRONMENT.globals.clear()
_ENVIRONMENT.filters = _FILTERS


class Compiled(NamedTuple):
    template: Template
    names: frozenset[str]
    """The variables that it reads."""
    printed: frozenset[str]
    """Those that it prints unconditionally and with no default."""


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text or ("{#" in text and "#}" in text)


@lru_cache(maxsize=256)
def compiled(source: str) -> Compiled:
    try:
        tree = _ENVIRONMENT.parse(source)
        _check(tree, loops=0)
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
    # In JavaScript an empty list is true.
    if isinstance(node, nodes.If | nodes.CondExpr):
        node.test = _truth(node.test)
    elif isinstance(node, nodes.Not):
        node.node = _truth(node.node)
    elif isinstance(node, nodes.For) and isinstance(node.target, nodes.Tuple):
        node.iter = _filtered(node.iter, "_entries")


def _truth(test: nodes.Node) -> nodes.Filter:
    if isinstance(test, nodes.And | nodes.Or):
        test.left, test.right = _truth(test.left), _truth(test.right)
    return _filtered(test, "_is_true")


def _filtered(value: nodes.Node, name: str) -> nodes.Filter:
    return nodes.Filter(value, name, [], [], None, None, lineno=value.lineno)
