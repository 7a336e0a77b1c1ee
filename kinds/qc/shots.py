"""Puts labelled notes into the prompt as examples."""

import json
from collections.abc import Iterable, Sequence

from clinsuite.catalog.cases import Turn
from clinsuite.catalog.errors import InputError
from clinsuite.kinds.qc.contest_files import Record
from clinsuite.kinds.qc.problems import distinct


def choose_examples(
    training: Iterable[Record], scored: Sequence[Record], count: int
) -> list[Record]:
    """Choose each time the note that adds the most rules not yet shown, the first among equals.

    A note with the id or the text of a scored one is never taken.
    """
    ids, texts = {note.id for note in scored}, {_letters(note.text) for note in scored}
    candidates = [
        (note, {problem.rule_id for problem in note.problems})
        for note in training
        if note.problems is not None and note.id not in ids and _letters(note.text) not in texts
    ]
    if len(candidates) < count:
        raise InputError(
            f"--shots {count}: the training file has only {len(candidates)} labelled notes whose "
            "record_id and text are not among the notes being scored."
        )
    chosen: list[Record] = []
    shown: set[str] = set()
    for _ in range(count):
        best = max(range(len(candidates)), key=lambda index: len(candidates[index][1] - shown))
        note, rules = candidates.pop(best)
        chosen.append(note)
        shown |= rules
    return chosen


def as_turns(examples: Iterable[Record]) -> tuple[Turn, ...]:
    turns = []
    for note in examples:
        problems = [problem._asdict() for problem in distinct(note.problems or ()).values()]
        answer = json.dumps({"problems": problems}, ensure_ascii=False)
        turns += [Turn(role="user", content=note.text), Turn(role="assistant", content=answer)]
    return tuple(turns)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
