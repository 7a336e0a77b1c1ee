"""Writes runs to a spreadsheet, and stores the labels that a person changed as overrides."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.sheets import MAX_WORKBOOK_ROWS, write_table
from clinsuite.catalog.tables import NoHeader, Row, read_table, restore_cell
from clinsuite.judges.grades import LABELS
from clinsuite.reports.wording import Words
from clinsuite.reviewing.answers import Reviewed, reviewer_key
from clinsuite.reviewing.blind_sheets import FILLED_IN, read_blind_sheet
from clinsuite.reviewing.showing import label_text, read_harm, read_label, source_of, verdict_text
from clinsuite.store.records import Opinion, Override, Review, Run
from clinsuite.store.store import Store
from clinsuite.validators.cleaning import storable

COLUMNS = (
    *("run", "case", "model", "repeat", "label", "new_label", "reason", "author"),
    *("ceiling", "judge_reason", "answer", "suspended", "exported"),
    *("harmful", "reviews", "source"),
)
_WIDTHS = (22, 30, 30, 8, 16, 16, 40, 14, 16, 50, 80, 40, 20, 10, 40, 80)
WITHDRAW = "none"
# The criteria's hash and the latest review, as they were when the sheet was written.
_EXPORTED = re.compile(r"v-([0-9a-f]{8})-(\d{1,18})")


def write_sheet(
    path: Path,
    cases: Sequence[Case],
    store: Store,
    models: Sequence[str] = (),
    words: Words | None = None,
    disputed: bool = False,
) -> list[Run]:
    """Write CSV, or xlsx by the file's ending. Return the runs, suspended overrides first."""
    by_id = {case.id: case for case in cases}
    with store.snapshot():
        answers = [
            Reviewed.of(by_id[run.case], run, store)
            for run in _labelled(store, by_id.values())
            if not models or {*run.contestant.names, run.contestant.title} & set(models)
        ]
    answers = [each for each in answers if each.is_disputed or not disputed]
    if not answers:
        what = "disagreement on" if disputed else "labelled run of"
        raise InputError(f"{store.path} holds no {what} these cases and models.")
    answers.sort(key=lambda each: not each.run.suspended)
    rows = [_row(each, words) for each in answers]
    choices = {"new_label": [*(label_text(label, words) for label in LABELS[::-1]), WITHDRAW]}
    write_table(path, COLUMNS, rows, widths=_WIDTHS, choices=choices)
    return [each.run for each in answers]


def read_sheet(
    path: Path,
    catalog: Catalog,
    store: Store,
    encoding: str | None = None,
    reviewer: str = "",
    settle: bool = False,
) -> int:
    """Store all changes of an open or a blind sheet, or none, and return their number."""
    try:
        rows = read_table(
            path,
            ("run", "case", "new_label", "reason"),
            encoding=encoding,
            optional=("author", "exported", "harmful"),
            max_rows=MAX_WORKBOOK_ROWS,
        )
    except NoHeader as error:
        try:
            optional = ("author", *FILLED_IN)
            rows = read_table(path, ("item", "new_label"), encoding=encoding, optional=optional)
        except NoHeader:
            raise InputError(f"{error} A blind sheet needs item and new_label.") from None
        if settle:
            raise InputError("A blind sheet settles nothing. Leave out --settle.") from None
        return read_blind_sheet(path, rows, catalog, store, reviewer)
    if reviewer:
        raise InputError("--reviewer is for a blind sheet. In this one, fill in author.")
    return _read_open_sheet(path, rows, catalog, store, settle)


def _read_open_sheet(
    path: Path, rows: Sequence[Row], catalog: Catalog, store: Store, settle: bool
) -> int:
    with store.writing():
        runs: dict[str, dict[str, Run]] = {}
        for run in _labelled(store, _cases_of(rows, catalog)):
            runs.setdefault(_run_id(run), {})[run.case] = run
        changes: dict[tuple[str, str], tuple[Override | None, str]] = {}
        conflicts = []
        opinions: dict[tuple[str, str, str], Opinion] = {}
        for row in rows:
            if not row.cells["new_label"]:
                if row.cells["reason"]:
                    raise InputError(f"{row.place}: a reason, but no label in the column new_label")
                continue
            run, override = _run_of(row, runs, store), _override(row)
            case, source = catalog.cases[run.case], _source(path, row)
            history = store.reviews(case, run.answer_key)
            present = store.rubric_hash(case)[:8]
            if override and run.override and "harmful" not in row.cells:
                # A sheet without that column takes no settled harm back.
                kept = run.override.harmful if override.label == run.override.label else None
                override = replace(override, harmful=kept)
            if not _is_news(row, override, present, history, source):
                continue
            if conflict := _conflict(row, present, history, source):
                who = f"{case.id}, {run.contestant.title}, repeat {run.repeat} ({_run_id(run)})"
                conflicts.append(f"{row.place}: {who}: {conflict}")
            elif override and not settle and _is_anothers(run.override, override):
                own = _second_opinion(row, override)
                if not any(map(own.says_the_same, _latest(store, case, run, own.reviewer))):
                    opinions[case.id, run.answer_key, own.reviewer] = own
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
        for (id, answer_key, _), opinion in opinions.items():
            store.add_opinion(catalog.cases[id], answer_key, opinion)
    return len(changes) + len(opinions)


def _is_anothers(in_force: Override | None, new: Override) -> bool:
    return bool(in_force and reviewer_key(in_force.author) not in ("", reviewer_key(new.author)))


def _second_opinion(row: Row, override: Override) -> Opinion:
    if not override.author:
        raise InputError(f"{row.place}: this run has another's override, so fill in author.")
    harmful = bool(override.harmful)
    return Opinion(override.author, override.label, harmful, override.reason, blind=False)


def _latest(store: Store, case: Case, run: Run, reviewer: str) -> list[Opinion]:
    history = store.opinions(case, run.answer_key)
    return [each for each in history if reviewer_key(each.reviewer) == reviewer_key(reviewer)][-1:]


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
        if override is None:
            return None
        return override.label, override.harmful, override.reason.split(), override.author.split()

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


def _row(answer: Reviewed, words: Words | None) -> list[str]:
    run = answer.run
    assert run.grade and run.attempt
    override, suspended = run.override, run.suspended
    own_label = (run.overruled or "") if override else run.grade.label or run.status
    latest = max((review.id for review in answer.overrides), default=0)
    harm = ""
    if override and override.harmful is not None:
        harm = (words or Words("en"))("review.yes" if override.harmful else "review.no")
    reviews = (
        f"{each.reviewer}: {verdict_text(each, words)} {each.comment}".strip()
        for each in answer.opinions.values()
    )
    return [
        *(_run_id(run), run.case, run.contestant.title, str(run.repeat)),
        label_text(own_label, words),
        label_text(override.label, words) if override else "",
        *((override.reason, override.author) if override else ("", "")),
        *(label_text(run.grade.ceiling or "", words), run.grade.reason, run.attempt.answer),
        " | ".join(
            filter(None, [verdict_text(suspended, words), suspended.reason, suspended.author])
        )
        if suspended
        else "",
        f"v-{run.rubric_hash[:8]}-{latest}",
        *(harm, "\n".join(reviews), source_of(answer.case)),
    ]


def _override(row: Row) -> Override | None:
    if row.cells["new_label"].lower() == WITHDRAW:
        return None
    label = read_label(row)
    reason, author = (storable(restore_cell(row.cells.get(n, ""))) for n in ("reason", "author"))
    if not reason:
        raise InputError(f"{row.place}: an override needs a reason. Nothing was imported.")
    return Override(label, reason, author, read_harm(row, label))
