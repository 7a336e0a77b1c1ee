"""Writes runs to a spreadsheet, and stores the labels that a person changed as overrides."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple
from pathlib import Path

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.sheets import MAX_WORKBOOK_ROWS, write_table
from clinsuite.catalog.tables import Row, read_table, restore_cell
from clinsuite.judges.grades import LABELS
from clinsuite.kinds.rubric.labelled_file import parse_label
from clinsuite.store.records import Override, Review, Run
from clinsuite.store.store import Store
from clinsuite.validators.cleaning import storable

COLUMNS = (
    *("run", "case", "model", "repeat", "label", "new_label", "reason", "author"),
    *("ceiling", "judge_reason", "answer", "suspended", "exported"),
)
_WIDTHS = (22, 30, 30, 8, 16, 16, 40, 14, 16, 50, 80, 40, 20)
WITHDRAW = "none"
# The criteria's hash and the latest review, as they were when the sheet was written.
_EXPORTED = re.compile(r"v-([0-9a-f]{8})-(\d{1,18})")


def write_sheet(
    path: Path, cases: Sequence[Case], store: Store, models: Sequence[str] = ()
) -> list[Run]:
    """Write CSV, or xlsx by the file's ending. Return the runs, suspended overrides first."""
    if path.exists():
        raise InputError(f"{path} exists, and may hold edits. Name another file.")
    by_id = {case.id: case for case in cases}
    with store.snapshot():
        runs = [
            run
            for run in _labelled(store, cases)
            if not models or {*run.contestant.names, run.contestant.title} & set(models)
        ]
        runs.sort(key=lambda run: not run.suspended)
        rows = [_row(run, by_id[run.case], store) for run in runs]
    if not rows:
        raise InputError(f"{store.path} holds no labelled run of these cases and models.")
    choices = {"new_label": [*LABELS[::-1], WITHDRAW]}
    write_table(path, COLUMNS, rows, widths=_WIDTHS, choices=choices)
    return runs


def read_sheet(path: Path, catalog: Catalog, store: Store, encoding: str | None = None) -> int:
    """Store all of the sheet's changes or none, and return their number."""
    rows = read_table(
        path,
        ("run", "case", "new_label", "reason"),
        encoding=encoding,
        optional=("author", "exported"),
        max_rows=MAX_WORKBOOK_ROWS,
    )
    with store.writing():
        runs: dict[str, dict[str, Run]] = {}
        for run in _labelled(store, _cases_of(rows, catalog)):
            runs.setdefault(_run_id(run), {})[run.case] = run
        changes: dict[tuple[str, str], tuple[Override | None, str]] = {}
        conflicts = []
        for row in rows:
            if not row.cells["new_label"]:
                if row.cells["reason"]:
                    raise InputError(f"{row.place}: a reason, but no label in the column new_label")
                continue
            run, override = _run_of(row, runs, store), _override(row)
            case, source = catalog.cases[run.case], _source(path, row)
            history = store.reviews(case, run.answer_key)
            present = store.rubric_hash(case)[:8]
            if not _is_news(row, override, present, history, source):
                continue
            if conflict := _conflict(row, present, history, source):
                who = f"{case.id}, {run.contestant.title}, repeat {run.repeat} ({_run_id(run)})"
                conflicts.append(f"{row.place}: {who}: {conflict}")
            elif changes.setdefault((case.id, run.answer_key), (override, source))[0] != override:
                raise InputError(
                    f"{row.place}: an earlier row gives this run another label or reason"
                )
        if conflicts:
            advice = (
                "Nothing was imported. Export a new sheet to decide these, or clear their rows."
            )
            raise InputError("\n".join([*conflicts, advice]))
        for (id, answer_key), (override, source) in changes.items():
            store.add_review(catalog.cases[id], answer_key, override, source)
    return len(changes)


def _is_news(
    row: Row, override: Override | None, present: str, history: Sequence[Review], source: str
) -> bool:
    """Return False for a row that is as it was exported, or as it has been imported before."""
    if not history:
        return override is not None
    rubric, seen = _exported(row)
    if _same(history[-1].override, override):
        # Repeating a suspended override in a sheet that shows the new criteria confirms it.
        return bool(override) and history[-1].rubric_hash[:8] != rubric == present
    if history[-1].source == source or history[-1].id <= seen:
        return True
    return not any(_same(review.override, override) for review in history if review.id >= seen)


def _conflict(row: Row, present: str, history: Sequence[Review], source: str) -> str:
    rubric, seen = _exported(row)
    if rubric not in ("", present):
        return "the criteria have changed since this sheet was exported"
    if not history or history[-1].id <= seen or history[-1].source == source:
        return ""
    if (other := history[-1].override) is None:
        return "its override has been withdrawn since this sheet was exported"
    author = other.author or "someone"
    return f"{author} has set {other.label} since this sheet was exported ({other.reason[:200]})"


def _same(first: Override | None, second: Override | None) -> bool:
    """Compare two overrides but for white space, which a spreadsheet program may change."""

    def words(override: Override | None) -> object:
        return override and (override.label, override.reason.split(), override.author.split())

    return words(first) == words(second)


def _exported(row: Row) -> tuple[str, int]:
    stamp = _EXPORTED.fullmatch(row.cells.get("exported", "").lower())
    return (stamp[1], int(stamp[2])) if stamp else ("", 0)


def _source(path: Path, row: Row) -> str:
    """Return what is the same when a reviewer edits their own sheet again."""
    return digest(str(path.resolve()), _exported(row), row.cells.get("author", ""))[:16]


def _cases_of(rows: Sequence[Row], catalog: Catalog) -> Iterable[Case]:
    ids = {row.cells["case"] for row in rows if row.cells["new_label"]}
    # A case that was renamed is found by its answer.
    return (
        [catalog.cases[id] for id in ids] if ids <= catalog.cases.keys() else catalog.cases.values()
    )


def _run_of(row: Row, runs: dict[str, dict[str, Run]], store: Store) -> Run:
    id, case = row.cells["run"].lower(), row.cells["case"]
    by_case = runs.get(id, {})
    if case in by_case:
        return by_case[case]
    if len(by_case) == 1:
        return next(iter(by_case.values()))
    raise InputError(
        f"{row.place}: {store.path} has no current run {id!r} of {case!r}. Was the sheet made "
        "from another store, or has the case changed? Nothing was imported."
    )


def _labelled(store: Store, cases: Iterable[Case]) -> Iterator[Run]:
    """Yield the runs that have a label or await one: those whose grade has a ceiling."""
    return (run for run in store.runs(cases) if run.grade and run.grade.ceiling)


def _run_id(run: Run) -> str:
    # The letters keep a spreadsheet from reading it as a number.
    return f"run-{run.answer_key[:16]}"


def _row(run: Run, case: Case, store: Store) -> list[str]:
    assert run.grade and run.attempt
    override, suspended = run.override, run.suspended
    own_label = (run.overruled or "") if override else run.grade.label or run.status
    latest = max((review.id for review in store.reviews(case, run.answer_key)), default=0)
    return [
        *(_run_id(run), run.case, run.contestant.title, str(run.repeat), own_label),
        *((override.label, override.reason, override.author) if override else ("", "", "")),
        *(run.grade.ceiling or "", run.grade.reason, run.attempt.answer),
        " | ".join(filter(None, astuple(suspended)[:3])) if suspended else "",
        f"v-{store.rubric_hash(case)[:8]}-{latest}",
    ]


def _override(row: Row) -> Override | None:
    if row.cells["new_label"].lower() == WITHDRAW:
        return None
    label = parse_label(row.cells["new_label"], row.place)
    reason, author = (storable(restore_cell(row.cells.get(n, ""))) for n in ("reason", "author"))
    if not reason:
        raise InputError(f"{row.place}: an override needs a reason. Nothing was imported.")
    return Override(label, reason, author)
