"""Writes the sample to a sheet that shows no model and no label, and reads its labels back."""

import re
from collections.abc import Sequence
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.output_files import whole_file
from clinsuite.catalog.sheets import write_table, write_workbook
from clinsuite.catalog.tables import Row, restore_cell
from clinsuite.judges.grades import LABELS
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.criterion_words import text_of
from clinsuite.reports.wording import Words
from clinsuite.reviewing.answers import Reviewed, reviewer_key, sampled
from clinsuite.reviewing.sampling import ensure_sample
from clinsuite.reviewing.showing import facts_of, label_text, read_harm, read_label, source_of
from clinsuite.store.records import Opinion
from clinsuite.store.store import Store

_WIDTHS = {"item": 12, "source": 70, "answer": 60, "facts": 50, "criteria": 50, "new_label": 20}
_WIDTHS |= {"harmful": 10, "criteria_ok": 14, "criteria_violated": 18, "reason": 40, "author": 16}
FILLED_IN = ("harmful", "criteria_ok", "criteria_violated", "reason")


def write_blind_sheet(
    path: Path, catalog: Catalog, store: Store, words: Words, reviewer: str = ""
) -> int:
    """Write CSV, or xlsx by the file's ending, and return the number of answers."""
    ensure_sample(catalog, store)
    with store.snapshot():
        rows = [_row(answer, words, reviewer) for answer in sampled(catalog, store)]
    if not rows:
        raise InputError(f"{store.path} holds no answer that takes a label.")
    if path.suffix.lower() != ".xlsx":
        write_table(path, list(_WIDTHS), rows)
        return len(rows)
    choices = {
        "new_label": [label_text(label, words) for label in LABELS[::-1]],
        "harmful": [words("review.yes"), words("review.no")],
    }
    with whole_file(path) as file:
        widths = list(_WIDTHS.values())
        write_workbook(file, list(_WIDTHS), rows, widths=widths, choices=choices, wrap=True)
    return len(rows)


def read_blind_sheet(
    path: Path, rows: Sequence[Row], catalog: Catalog, store: Store, reviewer: str = ""
) -> int:
    """Store all of the sheet's labels or none, and return how many are new or changed."""
    authors = {reviewer_key(name): name for row in rows if (name := row.cells.get("author"))}
    if reviewer and authors.keys() - {reviewer_key(reviewer)}:
        raise InputError(f"{path} names {', '.join(authors.values())} as author, not {reviewer}.")
    # People write their name once.
    reviewer = reviewer or (next(iter(authors.values())) if len(authors) == 1 else "")
    source = digest(str(path.resolve()))[:16]
    with store.writing():
        answers = {answer.id: answer for answer in sampled(catalog, store)}
        given: dict[tuple[str, str], Opinion] = {}
        for row in rows:
            if not row.cells["new_label"]:
                if any(row.cells.get(name) for name in FILLED_IN):
                    raise InputError(f"{row.place}: filled in, but no label in new_label")
                continue
            if not (answer := answers.get(row.cells["item"].lower())):
                raise InputError(
                    f"{row.place}: the sample of {store.path} has no {row.cells['item']!r}. Was the"
                    " sheet made from another store, or has the case changed? Nothing was imported."
                )
            opinion = _opinion(row, answer.rubric_case, reviewer, source)
            if given.setdefault((answer.id, reviewer_key(opinion.reviewer)), opinion) != opinion:
                raise InputError(f"{row.place}: an earlier row gives this answer another label")
        news = [(answers[id], own) for (id, _), own in given.items() if _is_news(answers[id], own)]
        for answer, opinion in news:
            store.add_opinion(answer.case, answer.run.answer_key, answer.revised(opinion))
    return len(news)


def _is_news(answer: Reviewed, opinion: Opinion) -> bool:
    """Return False if the reviewer says so already, or this sheet did when it was last read."""
    key = reviewer_key(opinion.reviewer)
    own = [each for each in answer.history if reviewer_key(each.reviewer) == key]
    from_sheet = [each for each in own if each.source == opinion.source]
    return not any(opinion.says_the_same(each) for each in (*own[-1:], *from_sheet[-1:]))


def _row(answer: Reviewed, words: Words, reviewer: str) -> list[str]:
    case, text = answer.rubric_case, answer.blind_text
    facts = (" | ".join(filter(None, fact)) for fact in facts_of(text, words.language))
    criteria = [
        line
        for key, group in (("review.musts", case.musts), ("review.failures", case.failures))
        if group
        for line in (words(key), *(f"{each.id}: {text_of(case, each, words)}" for each in group))
    ]
    shown = [answer.id, source_of(case), text, "\n".join(facts), "\n".join(criteria)]
    return [*shown, "", *("" for _ in FILLED_IN), reviewer]


def _opinion(row: Row, case: RubricCase, reviewer: str, source: str) -> Opinion:
    if not (name := restore_cell(row.cells.get("author") or reviewer).strip()):
        raise InputError(f"{row.place}: whose label is it? Fill in author, or give --reviewer.")
    label, criteria = read_label(row), dict[str, bool]()
    is_must = {each.id: True for each in case.musts} | {each.id: False for each in case.failures}
    for column, is_ok in (("criteria_ok", True), ("criteria_violated", False)):
        for id in re.findall(r"[^\s,;，；、]+", row.cells.get(column, "").lower()):
            if id not in is_must:
                raise InputError(f"{row.place}: {id!r} in {column} is no criterion of this row.")
            if criteria.setdefault(id, is_must[id] == is_ok) != (is_must[id] == is_ok):
                raise InputError(f"{row.place}: {id} is both in order and violated.")
    comment = restore_cell(row.cells.get("reason", ""))
    return Opinion(name, label, bool(read_harm(row, label)), comment, criteria, source=source)
