"""Answers that were produced elsewhere, into the store."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import Catalog, load_catalog
from clinsuite.catalog.tables import restore_cell
from clinsuite.importing.cases import file_name_safe
from clinsuite.importing.drafts import Imported, Unconvertible
from clinsuite.importing.formats import ANSWER_COLUMNS, Source, open_source
from clinsuite.importing.rows import TABLES, cells_of
from clinsuite.importing.templates import as_text
from clinsuite.runners.batch import Outcome, Progress
from clinsuite.running import MAX_REPEATS, RunRequest, import_answers, run_cases
from clinsuite.settings import Settings
from clinsuite.validators.cleaning import storable

_ALIASES = dict.fromkeys(ANSWER_COLUMNS[1:], "answer")
_READ = {"case", "answer", "model", "contestant", "repeat", "status", "prompt_sha256"}
_READ |= {"record_id", "record_type", "problems"}


def import_answer_file(
    file: Path, settings: Settings, model: str | None = None, judges: Sequence[str] = ()
) -> tuple[Imported, Outcome]:
    """Stores the file's answers and grades them. `model` names the rows that name none."""
    source = open_source(file)
    cases, models = store_source(source, settings, model)
    return source.result, grade_stored(cases, settings, RunRequest(models, judges))


def store_source(
    source: Source, settings: Settings, model: str | None, prefix: str | None = None
) -> tuple[list[Case], list[str]]:
    """Returns the cases and the models that now have answers."""
    if source.format != "answers":
        raise InputError(f"{source.path} holds cases. Answers need `case` and `answer`.")
    catalog, result = load_catalog(settings.catalog), source.result
    answers: dict[tuple[str, str], dict[int, str]] = defaultdict(dict)
    unused: dict[str, None] = {}
    for place, value in source.rows:
        with result.converting(place):
            cells = cells_of(value, _ALIASES)
            if source.path.suffix.lower() in TABLES:
                cells = {name: restore_cell(cell) for name, cell in cells.items()}
            unused |= dict.fromkeys(name for name in cells if name not in _READ)
            case, text = _case(cells, catalog, prefix), _answer(cells)
            # In an export, `contestant` tells apart the settings of one model.
            name = as_text(cells.get("contestant") or cells.get("model")).strip() or model
            if not name:
                raise Unconvertible("no `model`; name it with --model")
            repeats = answers[case.id, storable(name)]
            if (repeat := _repeat(cells, len(repeats) + 1)) in repeats:
                raise Unconvertible(f"a second answer of {name} to {case.id}, repeat {repeat}")
            repeats[repeat] = storable(text)
    if unused:
        result.remark(f"Answers are graded anew. Not read: {', '.join(unused)}.")
    rows = [
        (catalog.cases[id], name, repeat, text)
        for (id, name), repeats in answers.items()
        for repeat, text in repeats.items()
    ]
    if rows:
        import_answers(settings, rows)
    result.cases += dict.fromkeys(case.id for case, *_ in rows)
    result.answers = len(rows)
    return [catalog.cases[id] for id in result.cases], list({name: 0 for _, name, *_ in rows})


def grade_stored(
    cases: Sequence[Case], settings: Settings, request: RunRequest, progress: Progress | None = None
) -> Outcome:
    stored_only = replace(request, stored_only=True)
    return run_cases(cases, settings, stored_only, progress) if cases else Outcome()


def _case(cells: dict[str, Any], catalog: Catalog, prefix: str | None) -> Case:
    written = as_text(cells.get("case", cells.get("record_id"))).strip()
    id = "_".join(filter(None, [prefix, written]))
    case = catalog.case(id if id in catalog.cases else file_name_safe(id))
    if as_text(cells.get("prompt_sha256")).lower() not in ("", case.prompt_sha256.lower()):
        raise Unconvertible(f"it answers another prompt than {case.id} has now (prompt_sha256)")
    return case


def _answer(cells: dict[str, Any]) -> str:
    if "case" not in cells:
        return json.dumps({"problems": cells.get("problems")}, ensure_ascii=False)
    answer = cells.get("answer")
    if answer is None or cells.get("status") == "call_failed":
        raise Unconvertible("no answer")
    return answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)


def _repeat(cells: dict[str, Any], default: int) -> int:
    text = as_text(cells.get("repeat")).strip().removesuffix(".0") or str(default)
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= MAX_REPEATS):
        raise Unconvertible(f"`repeat` is {text!r}; expected a whole number from 1")
    return int(text)
