"""Stores and grades answers that were produced elsewhere."""

import json
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.catalog.cases import Case
from clinsuite.catalog.combining import Catalogs
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.grids import Unreadable
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.tables import restore_cell
from clinsuite.importing.cells import ShownNumber, yes_or_no
from clinsuite.importing.drafts import Imported, Unconvertible
from clinsuite.importing.formats import ANSWER_COLUMNS, Source
from clinsuite.importing.naming import CaseFinder, prefixed
from clinsuite.importing.rows import TABLES, cells_of
from clinsuite.importing.templates import as_text
from clinsuite.judges.core import Attempt
from clinsuite.judges.grades import Usage
from clinsuite.judges.replies import Reply, Served, texts_of
from clinsuite.kinds.rubric.labelled_file import parse_label
from clinsuite.reporting.results import scores
from clinsuite.reports.export import KEYS
from clinsuite.runners.batch import Outcome
from clinsuite.runners.graders import Graders
from clinsuite.runners.grading import guide_state
from clinsuite.running.request import Progress, RunRequest
from clinsuite.running.result import RunResult
from clinsuite.running.runs import MAX_REPEATS, run_cases
from clinsuite.settings import Settings
from clinsuite.store.records import Override
from clinsuite.store.states import RunId
from clinsuite.store.store import Store
from clinsuite.validators.cleaning import storable, storable_json

_ALIASES = dict.fromkeys(ANSWER_COLUMNS[1:], "answer")
_KNOWN = {*KEYS, "record_id", "record_type", "problems"}
_SERVED = ("served_model", "fingerprint", "model_file", "revision")


@dataclass(frozen=True)
class _Answer:
    reply: Reply | None
    """It is None where the call failed."""
    error: str = ""
    text: str = ""
    """As the file has it."""
    sent: Sequence[Message] = ()
    answered_at: str | None = None
    override: Override | None = None
    reviewed_under: str | None = ""
    """This is the hash of the criteria that the override was given under. None is the present."""


def import_answers(
    source: Source,
    settings: Settings,
    model: str | None = None,
    prefix: str | None = None,
    request: RunRequest | None = None,
    progress: Progress | None = None,
    on_stored: Callable[[Imported], object] | None = None,
) -> Imported:
    """Store the file's answers and grade them. `model` names the rows that name none."""
    cases, models = _store_source(source, settings, model, prefix)
    if on_stored:
        on_stored(source.result)
    request = replace(request or RunRequest(), models=models, stored_only=True)
    outcome = run_cases(cases, settings, request, progress) if cases else Outcome()
    with Store.open(settings.store, create=False) as store:
        source.result.grading = RunResult.of(outcome, scores(cases, store, outcome.contestants))
    return source.result


def _store_source(
    source: Source, settings: Settings, model: str | None, prefix: str | None = None
) -> tuple[list[Case], list[str]]:
    """Return the cases and the models that now have answers."""
    if source.format != "answers":
        raise InputError(f"{source.path} holds cases. Answers need `case` and `answer`.")
    result, rows = source.result, []
    for place, value in source.rows:
        with result.converting(place):
            rows.append((place, _cells(value, source.path.suffix.lower() in TABLES)))
    ids = [prefixed(prefix, as_text(row.get("case", row.get("record_id")))) for _, row in rows]
    catalog = Catalogs(settings.catalog, settings.include).covering(also=ids)
    finder = CaseFinder(catalog, ids)
    answers: dict[tuple[str, str], dict[int, _Answer]] = defaultdict(dict)
    for (place, cells), id in zip(rows, ids, strict=True):
        with result.converting(place):
            case = finder.find(id, as_text(cells.get("prompt_sha256")))
            _check_request(cells, case)
            answer = _answer(cells, case, place)
            # In an export, `contestant` tells apart the settings of one model.
            name = as_text(cells.get("contestant") or cells.get("model")).strip() or model
            if not name:
                raise Unconvertible("no `model`; name it with --model")
            repeats = answers[case.id, storable(name)]
            if (repeat := _repeat(cells, len(repeats) + 1)) in repeats:
                raise Unconvertible(f"a second answer of {name} to {case.id}, repeat {repeat}")
            repeats[repeat] = answer
    if unread := {name: None for _, cells in rows for name in cells if name not in _KNOWN}:
        result.remark(f"Not read: {', '.join(unread)}.")
    runs = [
        (catalog.cases[id], name, repeat, answer)
        for (id, name), repeats in answers.items()
        for repeat, answer in repeats.items()
    ]
    if runs:
        with Graders(settings.grading) as graders:
            guides = {
                id: graders.load_guides(catalog.cases[id]) for id in {id for id, _ in answers}
            }
        with Store.open(settings.store) as store, store.writing():
            for id, loaded in guides.items():
                store.set_guides(catalog.cases[id], guide_state(settings.grading, loaded))
            names = dict.fromkeys(name for _, name, *_ in runs)
            ids_of = {
                n: store.add_contestant(n, digest("imported", n), n, "imported") for n in names
            }
            for case, name, repeat, answer in runs:
                _store(store, case, name, RunId.of(case, ids_of[name], repeat), answer)
    result.cases += dict.fromkeys(case.id for case, *_ in runs)
    result.answers = sum(answer.reply is not None for *_, answer in runs)
    return [catalog.cases[id] for id in result.cases], list({name: 0 for _, name, *_ in runs})


def _store(store: Store, case: Case, name: str, run_id: RunId, answer: _Answer) -> None:
    if answer.reply is None:
        return store.add_failure(run_id, answer.error)
    key = digest("imported", name, case.request_hash, run_id.repeat, answer.text)
    if (known := store.state(run_id).answer_key) not in {None, key}:
        raise InputError(
            f"{name} already has another answer to {case.id}, repeat {run_id.repeat}. Nothing was "
            "imported. Give the new answers another model name or repeat number."
        )
    if known is None:
        reply = store.calls.add(key, answer.sent, answer.reply, received_at=answer.answered_at)
        store.add_attempt(run_id, key, Attempt.of(reply, answer.sent))
    # An override that was given here stands against the file's.
    if answer.override and not store.reviews(case, key):
        store.add_review(case, key, answer.override, under=answer.reviewed_under)
    return None


def _cells(value: object, is_table: bool) -> dict[str, Any]:
    cells = cells_of(value, _ALIASES)
    for name, cell in cells.items():
        if isinstance(cell, Unreadable) and name in _KNOWN:
            raise Unconvertible(f"the column `{name}` holds {cell.cause}")
        if is_table and isinstance(cell, str):
            cells[name] = restore_cell(cell)
    return cells


def _check_request(cells: dict[str, Any], case: Case) -> None:
    if case.lock_fault:
        raise Unconvertible(case.lock_fault)
    if as_text(cells.get("prompt_sha256")).lower() not in ("", case.prompt_sha256.lower()):
        raise Unconvertible(f"it answers another prompt than {case.id} has now (prompt_sha256)")
    if (sent := as_text(cells.get("request_sha256")).lower()) not in ("", case.request_hash):
        raise Unconvertible(
            f"it answers another system prompt, turn or attachment than {case.id} has now"
        )
    if not sent and cells.get("answer_key") and (case.system or case.turns or case.attachments):
        raise Unconvertible(
            f"this export does not say which system prompt, turns and attachments {case.id} had. "
            "Export again, or remove `answer_key` if they have not changed"
        )


def _answer(cells: dict[str, Any], case: Case, place: str) -> _Answer:
    if cells.get("status") == "call_failed":
        return _Answer(None, as_text(cells.get("error")) or "the call failed")
    text = cells.get("answer") if "case" in cells else {"problems": cells.get("problems")}
    if text is None:
        raise Unconvertible("no answer")
    tokens = [_amount(cells, name) for name in ("input_tokens", "output_tokens")]
    sent, received = (None if count is None else int(count) for count in tokens)
    reply = Reply(
        storable(text if isinstance(text, str) else json.dumps(text, ensure_ascii=False)),
        as_text(cells.get("reasoning")),
        bool(yes_or_no(cells.get("truncated"))),
        Usage(0, sent, received, _amount(cells, "seconds"), _amount(cells, "cost")),
        bool(yes_or_no(cells.get("withheld"))),
        Served(*(as_text(cells.get(name)) for name in _SERVED)),
    )
    reason, author = (storable(as_text(cells.get(f"override_{n}"))) for n in ("reason", "author"))
    answer = _with_messages(reply, cells.get("messages"))
    answer = replace(answer, text=reply.text, answered_at=_time(as_text(cells.get("answered_at"))))
    if suspended := as_text(cells.get("suspended_override")):
        return replace(answer, override=Override(parse_label(suspended, place), reason, author))
    if reason or cells.get("overruled"):
        label = parse_label(as_text(cells.get("label")), place)
        harmful = yes_or_no(cells.get("harmful")) if label == "wrong" else None
        override = Override(label, reason, author, harmful)
        under = as_text(cells.get("rubric_sha256")) or None
        return replace(answer, override=override, reviewed_under=under)
    return answer


def _with_messages(reply: Reply, messages: Any) -> _Answer:
    """Keep an export's messages, unless the answer has been edited and no longer fits them."""
    is_chat = isinstance(messages, list) and all(isinstance(each, dict) for each in messages)
    if is_chat and messages and (texts := texts_of(storable_json(messages[-1]))):
        whole = replace(reply, text=texts[0], reasoning=texts[1], message=messages[-1])
        if Attempt.of(whole).answer == reply.text:
            return _Answer(whole, sent=messages[:-1])
    return _Answer(reply)


def _amount(cells: dict[str, Any], name: str) -> float | None:
    cell = cells.get(name)
    if not (text := as_text(cell).strip()):
        return None
    try:
        number = cell.value if isinstance(cell, ShownNumber) else float(text.replace(",", "."))
    except ValueError:
        number = math.nan
    if not 0 <= number < 2**40:
        raise Unconvertible(f"`{name}` is {text!r}; expected a number from 0")
    return number


def _time(text: str) -> str | None:
    try:
        return datetime.fromisoformat(text).astimezone(UTC).isoformat(timespec="seconds")
    except (ValueError, OverflowError):
        return None


def _repeat(cells: dict[str, Any], default: int) -> int:
    text = as_text(cells.get("repeat")).strip().removesuffix(".0") or str(default)
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= MAX_REPEATS):
        raise Unconvertible(f"`repeat` is {text!r}; expected a whole number from 1")
    return int(text)
