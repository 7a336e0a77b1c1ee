"""Turns promptfoo's assertions into criteria."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from clinsuite.importing.drafts import Unconvertible, agrees_with
from clinsuite.importing.promptfoo.files import AS_TYPED, is_respelled, parse_yaml
from clinsuite.importing.promptfoo.transforms import Recase
from clinsuite.importing.promptfoo.wording import Worded, worded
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


@dataclass(frozen=True, eq=False)
class Assertion:
    name: str
    """This is the assertion's type, without `not-`."""
    fault: Worded
    """It says what is true of an answer that fails the assertion."""
    check: Any = None
    """It holds for an answer that passes. Without one, the judge decides."""
    negated: bool = False
    samples: tuple[str, ...] = ()
    """The assertion looks for any one of these texts, or with `regex` for this pattern."""
    loss: str = ""
    """It says why the assertion was not converted."""


class _Checked(NamedTuple):
    phrase: str
    shown: str
    check: Any
    samples: tuple[str, ...]
    ignores_case: bool = False


def lost(written: str, reason: object) -> Assertion:
    return Assertion("lost", worded("lost", written), {"unconverted": written}, loss=str(reason))


def from_cell(cell: str) -> dict[str, Any]:
    """Return the assertion in an `__expected` column."""
    if match := _SHORTHAND.fullmatch(cell):
        kind = {"grade": "llm-rubric", "fn": "javascript", "eval": "javascript"}
        value = (match["value"] or "").strip() or None
        return {"type": kind.get(match["type"], match["type"]), "value": value}
    return {"type": "equals", "value": cell}


def converter(kind: str) -> Callable[[Any, Recase | None, float | None], Assertion]:
    """Return a function of the assertion's filled value, its transform and its threshold."""
    if kind in _JUDGED:
        return partial(_judged, kind)
    if kind.removeprefix("not-") in _CHECKS:
        return partial(_checked, kind)
    raise Unconvertible(f"the assertion `{kind}` has no equivalent")


def _judged(kind: str, value: Any, recase: Recase | None, threshold: float | None) -> Assertion:
    if recase:
        raise Unconvertible(f"the `transform` changes the text that `{kind}` judges")
    text = as_json(value) if isinstance(value, list) else _text(value)
    if kind.endswith("factuality"):
        fault = worded("rubric", agrees_with(text)["text"])
        return Assertion("factuality", fault, samples=(text,))
    is_scored = threshold and kind.endswith("llm-rubric")
    claim = worded("score", text, f"{threshold:g}") if is_scored else text
    return Assertion("rubric", worded("not-rubric" if kind.startswith("not-") else "rubric", claim))


def _checked(kind: str, value: Any, recase: Recase | None, threshold: float | None) -> Assertion:
    name, negated = kind.removeprefix("not-"), kind.startswith("not-")
    phrase, shown, check, samples, ignores_case = _CHECKS[name](value, name, bool(recase))
    # To change the answer's letter case is to ignore it, if the value is in that case.
    if recase and not name.startswith("icontains") and (not ignores_case or recase(shown) != shown):
        raise Unconvertible(f"the `transform` changes the letter case that `{kind}` looks at")
    fault = worded(f"not-{phrase}" if negated else phrase, shown)
    fault = worded("any-case", fault) if ignores_case else fault
    return Assertion(name, fault, {"not": check} if negated else check, negated, samples)


def differences(kind: str, value: Any) -> Iterator[str]:
    """Yield where the criterion can decide otherwise than the assertion."""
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
    if name in _CHECKS and is_respelled(value):
        yield AS_TYPED
    if name == "is-json":
        schema = value if isinstance(value, str) else as_json(value)
        named = set(re.findall(r'"format"\s*:\s*"([^"]+)"', schema))
        for format in sorted(named - _CHECKED_FORMATS):
            yield f"{lead} does not check a schema's `format: {format}`."


def _equals(value: Any, name: str, any_case: bool) -> _Checked:
    if isinstance(value, dict | list):
        return _Checked(name, as_json(value), _fits({"const": value}), (as_json(value),))
    text = _text(value)
    check = {"equals": {"value": text, "ignore_case": True} if any_case else text}
    return _Checked(name, text, check, (text,), any_case)


def _contains(value: Any, name: str, any_case: bool) -> _Checked:
    given: dict[str, Any]
    if name.endswith(("-any", "-all")):
        items = value if isinstance(value, list) else _comma_separated(_text(value))
        texts = [_text(item) for item in items]
        given = {"text": texts, "mode": name[-3:]}
    elif isinstance(value, dict | list):
        raise Unconvertible(f"`{name}` takes one text; a list needs `{name}-any` or `{name}-all`")
    else:
        texts = [_text(value)]
        given = {"text": texts[0]}
    any_case = any_case or name.startswith("i")
    check = {"contains": given | ({"ignore_case": True} if any_case else {})}
    samples = tuple(texts) if name.endswith("-any") else (" ".join(texts),)
    return _Checked(name.removeprefix("i"), ", ".join(texts), check, samples, any_case)


def _starts_with(value: Any, name: str, any_case: bool) -> _Checked:
    text = _text(value)
    pattern = ("(?i)^" if any_case else "^") + re.escape(text)
    return _Checked(name, text, {"regex": pattern}, (text,), any_case)


def _regex(value: Any, name: str, any_case: bool) -> _Checked:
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
    return _Checked(name, pattern, {"regex": _REGEX_PART.sub(translated, pattern)}, (pattern,))


def _foreign_parts(pattern: str) -> Iterator[str]:
    yield from filter(_FOREIGN_ESCAPE.fullmatch, re.findall(r"\\.", pattern))
    for part in _REGEX_PART.findall(pattern):
        if part == "[]" or re.search(r".\[:\^?[a-z]+:\]", part):
            yield part
    yield from _FOREIGN_SYNTAX.findall(_REGEX_PART.sub("_", pattern))


def _is_json(value: Any, name: str, any_case: bool) -> _Checked:
    if value in (None, ""):
        return _Checked(name, "", "json.well_formed", ("{}",))
    schema = parse_yaml(value, "the schema") if isinstance(value, str) else value
    if not isinstance(schema, dict):
        raise Unconvertible("the value of `is-json` must be a JSON Schema")
    # promptfoo validates with draft 7.
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", **schema}
    return _Checked("schema", "", _fits(schema), ("{}", "[]"))


def _fits(schema: dict[str, Any]) -> dict[str, Any]:
    # On its own, `json.schema` leaves text that is no JSON undecided, so `not-` would fail it.
    return {"all": ["json.well_formed", {"json.schema": as_json(schema)}]}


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


# promptfoo negates none of them but `llm-rubric`.
_JUDGED = {
    *("llm-rubric", "not-llm-rubric", "model-graded-closedqa"),
    *("factuality", "model-graded-factuality"),
}
_CHECKS: dict[str, Callable[[Any, str, bool], _Checked]] = {
    "equals": _equals,
    "starts-with": _starts_with,
    "regex": _regex,
    "is-json": _is_json,
    **{f"{i}contains{mode}": _contains for i in ("", "i") for mode in ("", "-any", "-all")},
}
