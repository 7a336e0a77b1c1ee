"""Predicts the defects of a user's own notes, and gives each note its points and verdict.

An id that can mean only one rule, such as IC-ZS-01 for IC-ZS-01-V1, is written as that rule.
Scoring counts such an id as unknown, because the contest compares ids as written.
"""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from clinsuite.catalog.cases import Turn
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest, prompt_hash
from clinsuite.judges.core import Attempt
from clinsuite.kinds.qc.answers import read_answer
from clinsuite.kinds.qc.case import QcCase
from clinsuite.kinds.qc.checker import CHECKS, check_note
from clinsuite.kinds.qc.contest_files import Record, long_descriptions, some
from clinsuite.kinds.qc.note_sections import sections
from clinsuite.kinds.qc.prediction_files import NoteVerdict
from clinsuite.kinds.qc.problems import Problem, RuleBook, distinct
from clinsuite.kinds.qc.rule_files import task_prompt

Predicted = dict[str, list[Problem] | None]
"""Each note's defects by record id, or None where they could not be read."""


def from_checker(notes: Sequence[Record], book: RuleBook, warnings: list[str]) -> Predicted:
    """Return what the rule-based checker finds."""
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


def cases_of(notes: Sequence[Record], book: RuleBook, turns: tuple[Turn, ...]) -> dict[str, QcCase]:
    """Return a case for each record id. They carry no labels, so none can reach the model."""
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


def from_answers(answers: Mapping[str, Attempt], book: RuleBook, warnings: list[str]) -> Predicted:
    """Return the defects that a model's answers name. The answers are given by record id."""
    if withheld := [id for id, answer in answers.items() if answer.stop == "withheld"]:
        warnings.append(f"A content filter withheld the answer to {some(withheld)}")
    if cut_off := [id for id, answer in answers.items() if answer.stop == "token_limit"]:
        warnings.append(f"Raise max_tokens: the limit cut off the answer to {some(cut_off)}")
    return {id: _problems_in(answer, book) for id, answer in answers.items()}


def _problems_in(answer: Attempt, book: RuleBook) -> list[Problem] | None:
    # A list in an answer that did not reach its end may be a draft, or lack its last defects.
    problems = None if answer.stop != "finished" else read_answer(answer.answer)
    return None if problems is None else list(distinct(map(book.resolved, problems)).values())


def verdict_of(
    note: Record, predicted: Predicted, book: RuleBook, checked: Collection[str], threshold: float
) -> NoteVerdict:
    """Return the note's verdict. It is undetermined if rules not `checked` could change it."""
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


def warnings_about(file: Path, predicted: Predicted, book: RuleBook) -> list[str]:
    """Return warnings about descriptions that are too long, and about unknown rules."""
    warnings = long_descriptions(
        file, (Record(id, id, "", found) for id, found in predicted.items())
    )
    named = {problem.rule_id for found in predicted.values() for problem in found or ()}
    if unknown := sorted(named - book.rules.keys()):
        listed = some(id or "(none given)" for id in unknown)
        warnings.append(
            f"The model named unknown rules, so these deductions are not known: {listed}"
        )
    return warnings
