"""Checks which of a case's tools the model has called, how, and in which order."""

import json
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field
from pydantic.dataclasses import dataclass

from clinsuite.validators.answer import Answer
from clinsuite.validators.evidence import Evidence, Finding, evidence
from clinsuite.validators.registry import CONFLICT, Check, CheckError, check, compile_checks
from clinsuite.validators.tool_calls import Call, fits

MAX_EVIDENCE = 5


def _compiled(specs: dict[str, Any]) -> dict[str, Check]:
    try:
        return {
            name: compile_checks(own if isinstance(own, list) else [own])
            for name, own in specs.items()
        }
    except CheckError as error:
        raise ValueError(str(error)) from None


_Arguments = dict[str, Any] | None
_Where = Annotated[dict[str, Any], AfterValidator(_compiled)] | None
_Count = Annotated[int, Field(ge=0)] | None


@dataclass(frozen=True, config=ConfigDict(extra="forbid"))
class _Step:
    name: str
    arguments: _Arguments = None


def _as_step(written: Any) -> Any:
    return {"name": written} if isinstance(written, str) else written


def _matches(
    call: Call, name: str, arguments: _Arguments, where: _Where, ignore_case: bool
) -> bool | None:
    if call.name != name:
        return False
    if not fits(call.arguments, arguments or {}, ignore_case):
        return False
    if not (where or {}).keys() <= call.arguments.keys():
        return False
    results = {own(Answer(_text(call.arguments[key]))).holds for key, own in (where or {}).items()}
    return False if False in results else None if None in results else True


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _shown(calls: Iterable[Call]) -> list[Evidence]:
    return [
        evidence("tools.call", name=call.name, arguments=_text(call.arguments))
        for call in list(calls)[:MAX_EVIDENCE]
    ]


@check("tool.called")
def called(
    answer: Answer,
    name: str,
    arguments: _Arguments = None,
    where: _Where = None,
    times: _Count = None,
    at_least: _Count = None,
    at_most: _Count = None,
    ignore_case: bool = False,
) -> Finding:
    """The model has called this [tool](cases.md#tools), by default at least once.

    Only calls with all the `arguments` count, and they may have more. Numbers are compared by
    value, and lists item by item. `where` applies other checks to single arguments, as in
    `where: {text: {contains: potassium}}`. `at_most` alone allows no call at all. A call whose
    arguments are no JSON object was not carried out, and does not count.
    """
    results = [_matches(call, name, arguments, where, ignore_case) for call in answer.calls]
    sure, possible = results.count(True), len(results) - results.count(False)
    least = next((n for n in (times, at_least) if n is not None), int(at_most is None))
    most = next((n for n in (times, at_most) if n is not None), len(results))
    outcomes = {least <= count <= most for count in range(sure, possible + 1)}
    counted = [call for call, result in zip(answer.calls, results, strict=True) if result]
    shown = _shown(counted or (call for call in answer.calls if call.name == name))
    found = (evidence("tools.count", name=name, count=sure), *shown)
    return Finding(outcomes.pop() if len(outcomes) == 1 else None, found)


def _conflict(
    times: int | None = None, at_least: int | None = None, at_most: int | None = None, **_: Any
) -> str:
    if times is not None and (at_least, at_most) != (None, None):
        return "give `times`, or `at_least` and `at_most`, and not both"
    is_empty = at_least is not None and at_most is not None and at_least > at_most
    return "`at_least` is more than `at_most`" if is_empty else ""


vars(called)[CONFLICT] = _conflict


@check("tool.not_called")
def not_called(
    answer: Answer,
    name: str,
    arguments: _Arguments = None,
    where: _Where = None,
    ignore_case: bool = True,
) -> Finding:
    """The model has made no call that `tool.called` would count."""
    return called(answer, name, arguments, where, times=0, ignore_case=ignore_case)


@check("tool.order")
def order(
    answer: Answer,
    calls: Annotated[list[Annotated[_Step, BeforeValidator(_as_step)]], Field(min_length=2)],
    ignore_case: bool = False,
) -> Finding:
    """The model has made all these calls, and none of them before the one that is listed above it.

    Each is a tool's name, or `{name: …, arguments: …}`. Other calls may stand between them. Calls
    in one reply have no order, since the model had seen none of their results.
    """
    unused, last_reply = list(answer.calls), -1
    for step in calls:
        matching = (c for c in unused if _matches(c, step.name, step.arguments, None, ignore_case))
        if (first := next(matching, None)) is None:
            return Finding(False, (evidence("tools.count", name=step.name, count=0),))
        if first.reply <= last_reply:
            return Finding(False, (evidence("tools.early", name=step.name), *_shown(answer.calls)))
        unused.remove(first)
        last_reply = first.reply
    return Finding(True, tuple(_shown(answer.calls)))
