"""Runs admission-note quality control on a user's own notes, by a model or by rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from clinsuite.catalog.arguments import conform_fields
from clinsuite.catalog.cases import Turn
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.output_files import is_part_of_store, is_stream
from clinsuite.judges.grades import Usage
from clinsuite.kinds.qc.case import DEFAULT_THRESHOLD, QcCase
from clinsuite.kinds.qc.checker import CHECKS
from clinsuite.kinds.qc.contest_files import Record, read_notes, some
from clinsuite.kinds.qc.contest_score import QcScore, check_threshold, score_notes
from clinsuite.kinds.qc.prediction import (
    Predicted,
    cases_of,
    from_answers,
    from_checker,
    verdict_of,
    warnings_about,
)
from clinsuite.kinds.qc.prediction_files import NoteVerdict, check_files, write_files
from clinsuite.kinds.qc.problems import RuleBook
from clinsuite.kinds.qc.rule_files import read_rules
from clinsuite.kinds.qc.shots import as_turns, choose_examples
from clinsuite.runners.batch import Outcome
from clinsuite.runners.planning import PlannedCalls
from clinsuite.running.request import Progress, RunRequest
from clinsuite.running.runs import plan_cases, run_cases
from clinsuite.settings import Settings
from clinsuite.stores import open_for_reading

MAX_SHOTS = 100


@dataclass(frozen=True)
class QcRequest:
    notes: Path
    out: Path = Path("predictions.json")
    model: str | None = None
    """Without one, the rule-based checker predicts."""
    rules: Path | None = None
    threshold: float = DEFAULT_THRESHOLD
    train: Path | None = None
    shots: int = 0
    max_cost: float | None = None
    encoding: str | None = None
    """This is the encoding of a CSV rule sheet."""

    def __post_init__(self) -> None:
        conform_fields(self)

    @property
    def predictions_file(self) -> Path:
        return self.out.with_suffix(".json") if self.out.suffix.lower() == ".xlsx" else self.out

    @property
    def verdicts_file(self) -> Path | None:
        """Return the workbook that `out` names, or a CSV file beside it. A device has none."""
        if self.out.suffix.lower() == ".xlsx":
            return self.out
        return None if is_stream(self.out) else self.out.parent / f"{self.out.stem}.verdicts.csv"


@dataclass(frozen=True)
class QcPrediction:
    """Holds each note's verdict, and says how the prediction went."""

    verdicts: list[NoteVerdict]
    predictions_file: Path | None
    """It is None where no note was answered. Earlier files are then left as they are."""
    verdicts_file: Path | None
    streamed: bool
    """The predictions go to a device, such as standard output."""
    score: QcScore | None
    """There is one where notes are labelled and none is left to ask."""
    unreadable: list[str]
    """These notes' answers, or for the checker their texts, could not be read."""
    problems: list[str]
    """They say why the prediction is incomplete."""
    resumable: bool
    """Calls are missing, and the same call would make them."""
    refused: bool
    """A provider refused a key or a model's name."""
    usage: Usage
    warnings: list[str]


def predict_qc(
    request: QcRequest, settings: Settings, progress: Progress | None = None
) -> QcPrediction:
    """Write the contest's prediction file, and beside it each note's points and verdict."""
    notes, book, warnings = _read(request, settings)
    outcome = Outcome()
    if request.model is None:
        predicted = from_checker(notes, book, warnings)
    else:
        cases = _cases(request, notes, book, warnings)
        outcome = run_cases(list(cases.values()), settings, _run_request(request), progress)
        predicted = _answered(cases, book, settings, outcome, warnings)
    checked = CHECKS.keys() if request.model is None else book.rules.keys()
    verdicts = [verdict_of(note, predicted, book, checked, request.threshold) for note in notes]
    if predicted:
        write_files(request.predictions_file, request.verdicts_file, verdicts)
    warnings += warnings_about(request.predictions_file, predicted, book)
    score = None
    if len(predicted) == len(notes) and any(note.problems is not None for note in notes):
        score = score_notes(notes, predicted, book, request.threshold)
    unreadable = [str(each.record_id) for each in verdicts if each.verdict == "unreadable"]
    left_out = f"unreadable, and left out of the predictions: {some(unreadable)}"
    return QcPrediction(
        verdicts,
        request.predictions_file if predicted else None,
        request.verdicts_file if predicted else None,
        is_stream(request.out),
        score,
        unreadable,
        [left_out, *outcome.problems] if unreadable else outcome.problems,
        bool(outcome.problems),
        outcome.refused,
        outcome.model_usage,
        warnings,
    )


def plan_qc(request: QcRequest, settings: Settings) -> list[PlannedCalls]:
    """Return the calls that `predict_qc` would make."""
    notes, book, warnings = _read(request, settings)
    if request.model is None:
        return []
    cases = list(_cases(request, notes, book, warnings).values())
    return plan_cases(cases, settings, _run_request(request))


def _read(request: QcRequest, settings: Settings) -> tuple[list[Record], RuleBook, list[str]]:
    check_threshold(request.threshold)
    if not 0 <= request.shots <= MAX_SHOTS:
        raise InputError(f"--shots must be from 0 to {MAX_SHOTS}.")
    if bool(request.shots) != bool(request.train):
        raise InputError("Examples need both --shots K and --train FILE, with labelled notes.")
    if request.shots and request.model is None:
        raise InputError("--shots needs --model: the rule-based checker takes no examples.")
    inputs = {path.resolve() for path in (request.notes, request.rules, request.train) if path}
    for path in filter(None, (request.predictions_file, request.verdicts_file)):
        if is_stream(path):
            continue
        if path.resolve() in inputs or path.is_dir() or is_part_of_store(path, settings.store):
            raise InputError(f"{path} is an input or a folder. Name another file with --out.")
    check_files(request.predictions_file, request.verdicts_file)
    book = RuleBook(read_rules(request.rules, request.encoding))
    warnings: list[str] = []
    return read_notes(request.notes, book, warnings), book, warnings


def _run_request(request: QcRequest) -> RunRequest:
    return RunRequest(models=[request.model or ""], max_cost=request.max_cost)


def _cases(
    request: QcRequest, notes: Sequence[Record], book: RuleBook, warnings: list[str]
) -> dict[str, QcCase]:
    turns: tuple[Turn, ...] = ()
    if request.train:
        training = read_notes(request.train, book, warnings)
        turns = as_turns(choose_examples(training, notes, request.shots))
    return cases_of(notes, book, turns)


def _answered(
    cases: dict[str, QcCase],
    book: RuleBook,
    settings: Settings,
    outcome: Outcome,
    warnings: list[str],
) -> Predicted:
    record_ids = {case.id: id for id, case in cases.items()}
    with open_for_reading(settings) as store:
        answers = {
            record_ids[run.case]: run.attempt
            for run in store.runs(cases.values())
            if run.attempt and run.repeat == 1 and run.contestant.id in outcome.contestants
        }
    return from_answers(answers, book, warnings)
