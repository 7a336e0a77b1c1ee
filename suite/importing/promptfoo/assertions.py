"""promptfoo's assertions as criteria."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from clinsuite.importing.drafts import Unconvertible, agrees_with
from clinsuite.importing.templates import as_json, as_text

_PLAIN = "takes full-width characters, fixed spaces and hyphens as their plain forms"
_CHECKED_FORMATS = {"date", "date-time", "email", "ipv4", "ipv6", "uuid"}

# A cell that starts with no type's name is a value to equal, so all of promptfoo's are needed.
_SHORTHAND = re.compile(
    r"(?P<type>(?:not-)?(?:i?contains(?:-all|-any)?|(?:contains|is)-(?:html|json|sql|xml)|equals"
    r"|regex|starts-with|(?:llm|agent|search)-rubric|grade|factuality|model-graded-[a-z]+|g-eval"
    r"|javascript|fn|eval|python|ruby|webhook|similar(?::(?:cosine|dot|euclidean))?|levenshtein"
    r"|bleu|gleu|meteor|rouge-n|classifier|moderation|guardrails|pi|cost|latency|finish-reason"
    r"|perplexity(?:-score)?|(?:answer|context|conversation)-(?:relevance|recall|faithfulness)"
    r"|is-refusal|is-valid-[a-z-]+|tool-call-f1|skill-used|trajectory:[a-z-]+|trace-[a-z-]+"
    r"|word-count))(?:\([\d.]+\))?(?::(?P<value>.*))?",
    re.DOTALL,
)
_LIST_ITEM = re.compile(r'[\s,]*(?:"((?:\\.|""|[^"\\])*)"\s*(?=,|\Z)|([^,]*))', re.DOTALL)
_REGEX_PART = re.compile(r"\\k<\w+>|\\.|\[\^?(?:\\.|[^\]\\])*\]", re.DOTALL)
# In JavaScript these know ASCII alone: there is a word boundary in 是5个.
_ASCII_INSIDE_CLASS = {r"\d": "0-9", r"\w": "A-Za-z0-9_"}
_JAVASCRIPT = {
    **{escape: f"[{members}]" for escape, members in _ASCII_INSIDE_CLASS.items()},
    **{escape.upper(): f"[^{members}]" for escape, members in _ASCII_INSIDE_CLASS.items()},
    **{escape: f"(?a:{escape})" for escape in (r"\b", r"\B")},
    "[^]": r"[\s\S]",
}
# Plain text or an error in JavaScript, and a feature here.
_FOREIGN_ESCAPE = re.compile(r"\\[aAeGhKLmMNpPRUXzZ]")
_FOREIGN_SYNTAX = re.compile(r"\{,\d*\}|\(\?(?:[a-zA-Z]+\)|[P>#|])|[*+?}]\+")

_Checked = tuple[str, Any]
"""What is true of an answer that passes, and the check."""


def from_cell(cell: str) -> dict[str, Any]:
    """The assertion in an `__expected` column."""
    if match := _SHORTHAND.fullmatch(cell):
        kind = {"grade": "llm-rubric", "fn": "javascript", "eval": "javascript"}
        value = (match["value"] or "").strip() or None
        return {"type": kind.get(match["type"], match["type"]), "value": value}
    return {"type": "equals", "value": cell}


def converter(kind: str) -> Callable[[Any], dict[str, Any]]:
    """From the assertion's filled value to its criterion."""
    name, negated = kind.removeprefix("not-"), kind.startswith("not-")
    if name in ("llm-rubric", "model-graded-closedqa"):
        lead = "It is not true of the answer that: " if negated else ""
        return lambda value: {"text": lead + _text(value)}
    if kind in ("factuality", "model-graded-factuality"):
        return lambda value: agrees_with(_text(value))
    if name not in _CHECKS:
        raise Unconvertible(f"the assertion `{kind}` has no equivalent")

    def criterion(value: Any) -> dict[str, Any]:
        claim, check = _CHECKS[name](value, name)
        if negated:
            return {"text": f"It is not true that the answer {claim}", "checks": [{"not": check}]}
        return {"text": f"The answer {claim}", "checks": [check]}

    return criterion


def differences(kind: str, value: Any) -> Iterator[str]:
    """Where the criterion can decide otherwise than the assertion."""
    name = kind.removeprefix("not-")
    lead = f"Unlike promptfoo's, `{kind}`"
    if name == "is-json" or (name == "equals" and isinstance(value, dict | list)):
        yield f"{lead} reads JSON inside a code fence as JSON."
    elif name == "equals":
        yield (
            f"{lead} looks through outer spaces, a code fence, bold, quotes, a label such as "
            f'"Answer:" and a closing full stop, and {_PLAIN}.'
        )
    elif name in ("regex", "starts-with"):
        yield f"{lead} sees the answer without the white space around it."
    elif name in _CHECKS:
        folds = ", takes ß as ss" if name.startswith("i") else ""
        yield f"{lead} finds text that bold or backticks interrupt{folds}, and {_PLAIN}."
    if name == "is-json":
        schema = value if isinstance(value, str) else as_json(value)
        named = set(re.findall(r'"format"\s*:\s*"([^"]+)"', schema))
        for format in sorted(named - _CHECKED_FORMATS):
            yield f"{lead} does not check a schema's `format: {format}`."


def _equals(value: Any, name: str) -> _Checked:
    if isinstance(value, dict | list):
        schema = {"json.schema": as_json({"const": value})}
        return f"is the JSON value: {as_json(value)}", schema
    return f"is: {_text(value)}", {"equals": _text(value)}


def _contains(value: Any, name: str) -> _Checked:
    given: dict[str, Any]
    if name.endswith(("-any", "-all")):
        items = value if isinstance(value, list) else _comma_separated(_text(value))
        given = {"text": [_text(item) for item in items], "mode": name[-3:]}
        claim = f"contains {name[-3:]} of: {', '.join(given['text'])}"
    elif isinstance(value, dict | list):
        raise Unconvertible(f"`{name}` takes one text; a list needs `{name}-any` or `{name}-all`")
    else:
        given = {"text": _text(value)}
        claim = f"contains: {given['text']}"
    if name.startswith("i"):
        return f"{claim} (in any letter case)", {"contains": given | {"ignore_case": True}}
    return claim, {"contains": given}


def _starts_with(value: Any, name: str) -> _Checked:
    return f"starts with: {_text(value)}", {"regex": "^" + re.escape(_text(value))}


def _regex(value: Any, name: str) -> _Checked:
    def translated(match: re.Match[str]) -> str:
        part = match[0]
        if part in _JAVASCRIPT:
            return _JAVASCRIPT[part]
        if part.startswith("["):
            return re.sub(r"\\.", lambda inner: _ASCII_INSIDE_CLASS.get(inner[0], inner[0]), part)
        return f"(?P={part[3:-1]})" if part.startswith("\\k<") else part

    pattern = _text(value)
    if foreign := next(_foreign_parts(pattern), None):
        raise Unconvertible(f"`{foreign}` in a regex does not mean in JavaScript what it does here")
    return f"matches: {pattern}", {"regex": _REGEX_PART.sub(translated, pattern)}


def _foreign_parts(pattern: str) -> Iterator[str]:
    yield from filter(_FOREIGN_ESCAPE.fullmatch, re.findall(r"\\.", pattern))
    for part in _REGEX_PART.findall(pattern):
        if part == "[]" or re.search(r".\[:\^?[a-z]+:\]", part):
            yield part
    yield from _FOREIGN_SYNTAX.findall(_REGEX_PART.sub("_", pattern))


def _is_json(value: Any, name: str) -> _Checked:
    if value in (None, ""):
        return "is JSON", "json.well_formed"
    try:
        schema = json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        raise Unconvertible("a schema given as text must be JSON") from None
    if not isinstance(schema, dict):
        raise Unconvertible("the value of `is-json` must be a JSON Schema")
    # promptfoo validates with draft 7.
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", **schema}
    return "is JSON that fits the schema", {"json.schema": as_json(schema)}


def _comma_separated(text: str) -> list[str]:
    items = (
        re.sub(r'\\(["\\])|"(")', r"\1\2", quoted) or bare.strip()
        for quoted, bare in _LIST_ITEM.findall(text)
    )
    return [item for item in items if item]


def _text(value: object) -> str:
    if not (text := as_text(value)):
        raise Unconvertible("the assertion has no value")
    return text


_CHECKS: dict[str, Callable[[Any, str], _Checked]] = {
    "equals": _equals,
    "starts-with": _starts_with,
    "regex": _regex,
    "is-json": _is_json,
    **{f"{i}contains{mode}": _contains for i in ("", "i") for mode in ("", "-any", "-all")},
}
