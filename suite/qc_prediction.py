"""Running a model, or the rule-based checker, over a user's own admission notes."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from clinsuite.catalog.base import Turn
from clinsuite.catalog.defects_case import DEFAULT_THRESHOLD, DefectsCase
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import replace_file
from clinsuite.catalog.hashing import digest, prompt_hash
from clinsuite.catalog.tables import protect_cell
from clinsuite.judges.defects.answers import read_answer
from clinsuite.judges.defects.checker import CHECKS, check_note
from clinsuite.judges.defects.contest_files import Record, long_descriptions, read_notes, some
from clinsuite.judges.defects.problems import Problem, RuleBook, distinct
from clinsuite.judges.defects.rule_files import read_rules, task_prompt
from clinsuite.judges.defects.sections import sections
from clinsuite.judges.defects.shots import as_turns, choose_examples
from clinsuite.qc import QcScore, check_threshold, score_notes
from clinsuite.runners.batch import Outcome, Progress
from clinsuite.runners.planning import PlannedCalls
from clinsuite.runners.store import Store
from clinsuite.running import RunRequest, plan_cases, run_cases
from clinsuite.settings import Settings
from clinsuite.validators.cleaning import storable

STORE_NAME = "qc-predict.sqlite"
MAX_SHOTS = 100

_Predicted = dict[str, list[Problem] | None]


@dataclass(frozen=True)
class QcRequest:
    notes: Path
    out: Path = Path("predictions.json")
    model: str | None = None
    """None takes the rule-based checker."""
    rules: Path | None = None
    threshold: float = DEFAULT_THRESHOLD
    train: Path | None = None
    shots: int = 0
    max_cost: float | None = None

    @property
    def verdicts_file(self) -> Path:
        return self.out.parent / f"{self.out.stem}.verdicts.csv"


@dataclass(frozen=True)
class NoteVerdict:
    record_id: str | int
    verdict: Literal["compliant", "non_compliant", "unreadable", "call_failed"]
    points: float | None
    """With every predicted defect deducted. None where nothing is known of the note."""
    problems: list[Problem]


@dataclass(frozen=True)
class QcPrediction:
    verdicts: list[NoteVerdict]
    is_written: bool
    """Where no note was answered, earlier files are left as they are."""
    score: QcScore | None
    """Where notes are labelled and none is left to ask."""
    outcome: Outcome
    warnings: list[str]


def predict_qc(
    request: QcRequest, settings: Settings, progress: Progress | None = None
) -> QcPrediction:
    """Writes the contest's prediction file, and beside it each note's points and verdict."""
    notes, book, warnings = _read(request)
    outcome = Outcome()
    if request.model is None:
        predicted = _checked(notes, book, warnings)
    else:
        cases = _cases(request, notes, book, warnings)
        outcome = run_cases(list(cases.values()), settings, _run_request(request), progress)
        predicted = _answered(cases, book, settings, outcome)
    verdicts = [_verdict(note, predicted, book, request.threshold) for note in notes]
    if predicted:
        _write(request, verdicts)
    records = (Record(id, id, "", problems) for id, problems in predicted.items())
    warnings += long_descriptions(request.out, records)
    named = {problem.rule_id for verdict in verdicts for problem in verdict.problems}
    if unknown := sorted(named - book.rules.keys()):
        warnings.append(f"The model named unknown rules, which cost no points: {some(unknown)}")
    score = None
    if len(predicted) == len(notes) and any(note.problems is not None for note in notes):
        score = score_notes(notes, predicted, book, request.threshold)
    return QcPrediction(verdicts, bool(predicted), score, outcome, warnings)


def plan_qc(request: QcRequest, settings: Settings) -> list[PlannedCalls]:
    """What `predict_qc` would ask."""
    notes, book, warnings = _read(request)
    if request.model is None:
        return []
    cases = list(_cases(request, notes, book, warnings).values())
    return plan_cases(cases, settings, _run_request(request))


def _read(request: QcRequest) -> tuple[list[Record], RuleBook, list[str]]:
    check_threshold(request.threshold)
    if not 0 <= request.shots <= MAX_SHOTS:
        raise InputError(f"--shots must be from 0 to {MAX_SHOTS}.")
    if bool(request.shots) != bool(request.train):
        raise InputError("Examples need both --shots K and --train FILE, with labelled notes.")
    if request.shots and request.model is None:
        raise InputError("--shots needs --model: the rule-based checker takes no examples.")
    inputs = {path.resolve() for path in (request.notes, request.rules, request.train) if path}
    for path in (request.out, request.verdicts_file):
        if path.resolve() in inputs or path.is_dir():
            raise InputError(f"{path} is an input or a folder. Name another file with --out.")
    book = RuleBook(read_rules(request.rules))
    warnings: list[str] = []
    return read_notes(request.notes, book, warnings), book, warnings


def _run_request(request: QcRequest) -> RunRequest:
    return RunRequest(models=[request.model or ""], max_cost=request.max_cost)


def _checked(notes: Sequence[Record], book: RuleBook, warnings: list[str]) -> _Predicted:
    decided = CHECKS.keys() & book.rules.keys()
    if not decided:
        raise InputError("The rule-based checker decides none of these rules. Name a --model.")
    warnings.append(
        f"Without --model, the rule-based checker looks at {len(decided)} of the "
        f"{len(book.rules)} rules. A note may have other defects."
    )
    unread = {note.id: None for note in notes if not sections(note.text)}
    if unread:
        warnings.append(f"No line starts with a heading such as 主诉： in {some(unread)}")
    return {note.id: None if note.id in unread else check_note(note.text, book) for note in notes}


def _cases(
    request: QcRequest, notes: Sequence[Record], book: RuleBook, warnings: list[str]
) -> dict[str, DefectsCase]:
    """By record id. They carry no labels, so none can reach the model."""
    turns: tuple[Turn, ...] = ()
    if request.train:
        training = read_notes(request.train, book, warnings)
        turns = as_turns(choose_examples(training, notes, request.shots))
    system, rules = task_prompt(), tuple(book.rules.values())
    return {
        note.id: DefectsCase(
            kind="defects",
            id=f"note-{digest(note.id)[:24]}",
            series=0,
            language="zh",
            prompt=note.text,
            prompt_sha256=prompt_hash(note.text),
            system=system,
            turns=turns,
            rules=rules,
        )
        for note in notes
    }


def _answered(
    cases: dict[str, DefectsCase], book: RuleBook, settings: Settings, outcome: Outcome
) -> _Predicted:
    record_ids = {case.id: id for id, case in cases.items()}
    predicted: _Predicted = {}
    with Store.open(settings.store, create=False) as store:
        for run in store.runs(cases.values()):
            if run.answer and run.repeat == 1 and run.contestant.id in outcome.contestants:
                problems = read_answer(run.answer.text)
                if problems is not None:
                    problems = list(distinct(map(book.respelled, problems)).values())
                predicted[record_ids[run.case]] = problems
    return predicted


def _verdict(note: Record, predicted: _Predicted, book: RuleBook, threshold: float) -> NoteVerdict:
    if note.id not in predicted:
        return NoteVerdict(note.written_id, "call_failed", None, [])
    if (problems := predicted[note.id]) is None:
        return NoteVerdict(note.written_id, "unreadable", None, [])
    points = book.points(problem.triple for problem in problems)
    return NoteVerdict(
        note.written_id, "non_compliant" if points < threshold else "compliant", points, problems
    )


def _write(request: QcRequest, verdicts: Sequence[NoteVerdict]) -> None:
    records = [
        {"record_id": each.record_id, "problems": [problem._asdict() for problem in each.problems]}
        for each in verdicts
        if each.verdict != "call_failed"
    ]
    text = json.dumps(records, ensure_ascii=False, indent=2) + "\n"
    replace_file(request.out, storable(text).encode())
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["record_id", "points", "verdict", "rule_ids"])
    for each in verdicts:
        rule_ids = " ".join(problem.rule_id for problem in each.problems)
        points = "" if each.points is None else f"{each.points:g}"
        writer.writerow(
            [protect_cell(str(each.record_id)), points, each.verdict, protect_cell(rule_ids)]
        )
    # Excel reads UTF-8 only after a BOM.
    replace_file(request.verdicts_file, storable(table.getvalue()).encode("utf-8-sig"))
