"""Running a model, or the rule-based checker, over a user's own admission notes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from clinsuite.catalog.cases import Turn
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest, prompt_hash
from clinsuite.catalog.output_files import is_part_of_store, is_stream
from clinsuite.contests.qc import QcScore, check_threshold, score_notes
from clinsuite.judges.core import Reply
from clinsuite.kinds.qc.answers import read_answer
from clinsuite.kinds.qc.case import DEFAULT_THRESHOLD, QcCase
from clinsuite.kinds.qc.checker import CHECKS, check_note
from clinsuite.kinds.qc.contest_files import Record, long_descriptions, read_notes, some
from clinsuite.kinds.qc.note_sections import sections
from clinsuite.kinds.qc.prediction_files import NoteVerdict, check_files, write_files
from clinsuite.kinds.qc.problems import Problem, RuleBook, distinct
from clinsuite.kinds.qc.rule_files import read_rules, task_prompt
from clinsuite.kinds.qc.shots import as_turns, choose_examples
from clinsuite.runners.batch import Outcome, Progress
from clinsuite.runners.planning import PlannedCalls
from clinsuite.running.runs import RunRequest, plan_cases, run_cases
from clinsuite.settings import Settings
from clinsuite.stores import open_for_reading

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
    encoding: str | None = None
    """That of a CSV rule sheet."""

    @property
    def predictions_file(self) -> Path:
        return self.out.with_suffix(".json") if self.out.suffix.lower() == ".xlsx" else self.out

    @property
    def verdicts_file(self) -> Path | None:
        """The workbook that `out` names, or else a CSV file beside it. A device has none."""
        if self.out.suffix.lower() == ".xlsx":
            return self.out
        return None if is_stream(self.out) else self.out.parent / f"{self.out.stem}.verdicts.csv"


@dataclass(frozen=True)
class QcPrediction:
    verdicts: list[NoteVerdict]
    is_written: bool
    """Where no note was answered, earlier files are left as they are."""
    score: QcScore | None
    """Where notes are labelled and none is left to ask."""
    outcome: Outcome
    warnings: list[str]

    @property
    def unreadable(self) -> list[str]:
        """The ids of the notes whose answer, or for the checker whose text, could not be read."""
        return [str(each.record_id) for each in self.verdicts if each.verdict == "unreadable"]


def predict_qc(
    request: QcRequest, settings: Settings, progress: Progress | None = None
) -> QcPrediction:
    """Writes the contest's prediction file, and beside it each note's points and verdict."""
    notes, book, warnings = _read(request, settings)
    outcome = Outcome()
    if request.model is None:
        predicted = _checked(notes, book, warnings)
    else:
        cases = _cases(request, notes, book, warnings)
        outcome = run_cases(list(cases.values()), settings, _run_request(request), progress)
        predicted = _answered(cases, book, settings, outcome, warnings)
    checked = CHECKS.keys() if request.model is None else book.rules.keys()
    verdicts = [_verdict(note, predicted, book, checked, request.threshold) for note in notes]
    if predicted:
        write_files(request.predictions_file, request.verdicts_file, verdicts)
    records = (Record(id, id, "", problems) for id, problems in predicted.items())
    warnings += long_descriptions(request.predictions_file, records)
    named = {problem.rule_id for verdict in verdicts for problem in verdict.problems}
    if unknown := sorted(named - book.rules.keys()):
        listed = some(id or "(none given)" for id in unknown)
        warnings.append(
            f"The model named unknown rules, so these deductions are not known: {listed}"
        )
    score = None
    if len(predicted) == len(notes) and any(note.problems is not None for note in notes):
        score = score_notes(notes, predicted, book, request.threshold)
    return QcPrediction(verdicts, bool(predicted), score, outcome, warnings)


def plan_qc(request: QcRequest, settings: Settings) -> list[PlannedCalls]:
    """What `predict_qc` would ask."""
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


def _checked(notes: Sequence[Record], book: RuleBook, warnings: list[str]) -> _Predicted:
    decided = CHECKS.keys() & book.rules.keys()
    if not decided:
        raise InputError("The rule-based checker decides none of these rules. Name a --model.")
    warnings.append(
        f"Without --model, the rule-based checker looks at {len(decided)} of the "
        f"{len(book.rules)} rules. Where the others could change a verdict, it is undetermined."
    )
    unread = {note.id: None for note in notes if not sections(note.text)}
    if unread:
        warnings.append(f"No line starts with a heading such as 主诉： in {some(unread)}")
    return {note.id: None if note.id in unread else check_note(note.text, book) for note in notes}


def _cases(
    request: QcRequest, notes: Sequence[Record], book: RuleBook, warnings: list[str]
) -> dict[str, QcCase]:
    """By record id. They carry no labels, so none can reach the model."""
    turns: tuple[Turn, ...] = ()
    if request.train:
        training = read_notes(request.train, book, warnings)
        turns = as_turns(choose_examples(training, notes, request.shots))
    system, rules = task_prompt(), tuple(book.rules.values())
    return {
        note.id: QcCase(
            kind="qc",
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
    cases: dict[str, QcCase],
    book: RuleBook,
    settings: Settings,
    outcome: Outcome,
    warnings: list[str],
) -> _Predicted:
    record_ids = {case.id: id for id, case in cases.items()}
    with open_for_reading(settings) as store:
        answers = {
            record_ids[run.case]: run.answer
            for run in store.runs(cases.values())
            if run.answer and run.repeat == 1 and run.contestant.id in outcome.contestants
        }
    if withheld := [id for id, answer in answers.items() if answer.withheld]:
        warnings.append(f"A content filter withheld the answer to {some(withheld)}")
    if cut_off := [id for id, answer in answers.items() if answer.truncated]:
        warnings.append(f"Raise max_tokens: the limit cut off the answer to {some(cut_off)}")
    return {id: _problems_in(answer, book) for id, answer in answers.items()}


def _problems_in(answer: Reply, book: RuleBook) -> list[Problem] | None:
    # A list in an answer that did not reach its end may be a draft, or lack its last defects.
    problems = None if answer.withheld or answer.truncated else read_answer(answer.text)
    return None if problems is None else list(distinct(map(book.resolved, problems)).values())


def _verdict(
    note: Record, predicted: _Predicted, book: RuleBook, checked: Collection[str], threshold: float
) -> NoteVerdict:
    if note.id not in predicted:
        return NoteVerdict(note.written_id, "call_failed", None, [])
    if (problems := predicted[note.id]) is None:
        return NoteVerdict(note.written_id, "unreadable", None, [])
    points = book.points(problem.triple for problem in problems)
    if points < threshold:
        return NoteVerdict(note.written_id, "non_compliant", points, problems)
    named = {problem.rule_id for problem in problems}
    # What an unknown id stands for is not known, so it may be any of the rules, or several.
    settled = named | set(checked) if named <= book.rules.keys() else named
    possible = [Problem.of(rule, "") for id, rule in book.rules.items() if id not in settled]
    lowest = book.points(problem.triple for problem in (*problems, *possible))
    return NoteVerdict(
        note.written_id, "undetermined" if lowest < threshold else "compliant", points, problems
    )
