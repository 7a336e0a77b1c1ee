"""Reads a judge's reply. Only typed fields count, and anything doubtful is no verdict."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from clinsuite.judges.grades import LABELS, Decision, Label
from clinsuite.judges.question import UnusableReply
from clinsuite.judges.replies import Reply
from clinsuite.validators import strict_json
from clinsuite.validators.fences import fenced_blocks, unfence
from clinsuite.validators.reasoning import split_reasoning

_OBJECT_START = re.compile(r"(?:^|[:：])[ \t]*(?=\{)", re.MULTILINE)
_LINE_END = re.compile(r"[ \t\r`]*$", re.MULTILINE)
_PLACEHOLDER = re.compile(r"[<|…]|\.\.\.|^$")
_MAX_CANDIDATES = 200


@dataclass(frozen=True)
class Verdict:
    label: Label
    reason: str
    criteria: dict[str, Decision]


def read_verdict(reply: Reply, open_ids: Collection[str], answer: str) -> Verdict:
    """Return the verdict in the reply, or raise UnusableReply with the cause."""
    fields = _verdict_object(reply, answer)
    given = fields.get("label")
    label = next((name for name in LABELS if name == str(given).strip().lower()), None)
    if label is None:
        raise UnusableReply(
            "the verdict has no label" if given is None else f"unknown label {given!r:.80}"
        )
    decisions: dict[str, Decision] = {}
    asked = {id.casefold(): id for id in open_ids}
    entries = fields.get("criteria")
    for entry in entries if isinstance(entries, list) else []:
        if not isinstance(entry, dict) or not (id := asked.get(str(entry.get("id")).casefold())):
            continue
        if not isinstance(applies := entry.get("applies"), bool):
            raise UnusableReply(f"`applies` of {id} is neither true nor false")
        if id in decisions and decisions[id].applies != applies:
            raise UnusableReply(f"the verdict decides {id} both ways")
        decisions[id] = Decision(applies, by="judge", reason=_reason(entry))
    if missing := [id for id in open_ids if id not in decisions]:
        raise UnusableReply(f"the verdict leaves out {', '.join(missing)}")
    return Verdict(label, _reason(fields), decisions)


def _reason(fields: dict[str, Any]) -> str:
    return str(fields.get("reason") or "")


def _verdict_object(reply: Reply, answer: str) -> dict[str, Any]:
    reasoning, text = split_reasoning(reply.text)
    # The whole reply first: a reason may quote the tag that ends reasoning.
    found = _whole(reply.text) or _whole(text)
    if not found and reply.truncated:
        raise UnusableReply("the verdict was cut off by the token limit")
    if not text.strip() and (reasoning or reply.reasoning):
        raise UnusableReply("the reply holds only reasoning")
    # A verdict from the store is split already, and must read as it did when it came.
    rest = split_reasoning(reply.text, is_split=bool(reply.reasoning))[1]
    found = found or _among_prose(text) or _among_prose(rest)
    own = [item for item in found if not _quoted(item, answer)]
    if len(own) > 1:
        raise UnusableReply("the reply holds several verdicts")
    if not own:
        raise UnusableReply(
            "the reply only repeats a verdict from the answer"
            if found
            else f"the reply is not a JSON verdict: {reply.text[:120]!r}"
        )
    return own[0]


def _refuse_repeated(key: str) -> None:
    raise UnusableReply("a field occurs twice in the verdict")


_DECODER = strict_json.decoder(_refuse_repeated, control_characters=True)


def _whole(text: str) -> list[dict[str, Any]]:
    with suppress(ValueError, RecursionError):
        value = _DECODER.decode(unfence(text)[0])
        return [v for v in (value if isinstance(value, list) else [value]) if isinstance(v, dict)]
    return []


def _among_prose(text: str) -> list[dict[str, Any]]:
    """Return the verdicts in a longer text, without repeats, excerpts and the unfilled form."""
    blocks = islice(fenced_blocks(text), _MAX_CANDIDATES)
    objects = [*_set_apart(text), *(item for block in blocks for item in _whole(block.text))]
    labelled = [item for item in objects[: 2 * _MAX_CANDIDATES] if "label" in item]
    filled = [item for item in labelled if not _PLACEHOLDER.search(str(item["label"]))]
    verdicts: list[dict[str, Any]] = []
    for item in sorted(filled or labelled, key=len, reverse=True):
        if not any(item.items() <= other.items() for other in verdicts):
            verdicts.append(item)
    return verdicts


def _set_apart(text: str) -> list[dict[str, Any]]:
    """Return the JSON objects that end a line, alone or after a colon.

    An object within a sentence is a quotation.
    """
    found, end = [], 0
    for match in islice(_OBJECT_START.finditer(text), _MAX_CANDIDATES):
        if match.end() >= end:
            with suppress(ValueError, RecursionError):
                value, end = _DECODER.raw_decode(text, match.end())
                if _LINE_END.match(text, end):
                    found.append(value)
    return found


def _quoted(verdict: dict[str, Any], answer: str) -> bool:
    if '"label"' not in answer:
        return False
    compact = "".join(answer.split())
    return any(
        "".join(json.dumps(verdict, ensure_ascii=escaped).split()) in compact
        for escaped in (False, True)
    )
