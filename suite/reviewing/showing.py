"""Words what a reviewer reads, on a page or in a sheet, and reads the words that they type."""

import unicodedata
from collections import Counter
from functools import cache
from typing import get_args

from clinsuite.catalog.base import Language
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.tables import Row, column_name
from clinsuite.judges.grades import LABELS, Label
from clinsuite.kinds.rubric.labelled_file import parse_label
from clinsuite.reports.wording import Words
from clinsuite.store.records import Opinion, Override

MAX_ANSWER_CHARACTERS = 500_000
_YES_OR_NO = dict.fromkeys(["yes", "y", "ja", "j", "是", "x", "true", "wahr", "1"], True)
_YES_OR_NO |= dict.fromkeys(["no", "n", "nein", "否", "false", "falsch", "0"], False)


def source_of(case: Case) -> str:
    """Return all that the model was given, without what one contestant alone adds."""
    if len(case.messages) == 1:
        return str(case.messages[0]["content"])
    return "\n\n".join(f"[{each['role']}]\n{each['content']}" for each in case.messages)


def facts_of(text: str, language: str) -> list[tuple[str, str, str]]:
    """Return the kind, name and details of each fact that an answer states in FHIR."""
    if len(text) > MAX_ANSWER_CHARACTERS or not ("resourceType" in text or "<" in text):
        return []
    from clinsuite.validators.answer import Answer
    from clinsuite.validators.facts.expected import DETAILS
    from clinsuite.validators.facts.findings import stated_facts
    from clinsuite.validators.facts.model import Concept, FreeText
    from clinsuite.validators.facts.wording import name_of, phrase
    from clinsuite.validators.facts.words import word

    def whole(value: object) -> object:
        # `phrase` would cut free text short without a sign.
        return Concept(texts=(f"“{value.text}”",)) if isinstance(value, FreeText) else value

    rows = []
    for fact in stated_facts(Answer(text)) or ():
        # Every reading is shown, since an answer may say a thing twice and differently.
        readings = [(d, each.value) for d in DETAILS[fact.kind] for each in fact.details.get(d, ())]
        # A text that stands under every detail that it might hold is shown once, under none.
        unread = dict.fromkeys((d, v.text) for d, v in readings if isinstance(v, FreeText))
        uses = Counter(text for _, text in unread)
        shared = [text for text, count in uses.items() if count > 1]
        own = (
            phrase(detail, [whole(value)], language)
            for detail, value in readings
            if not (isinstance(value, FreeText) and value.text in shared)
        )
        details = dict.fromkeys([*own, *(f"“{text}”" for text in shared if text)])
        kind = word("kind", fact.kind, language).capitalize()
        rows.append((kind, name_of(fact.kind, fact.concept, language), "; ".join(details)))
    return rows


def label_text(label: str, words: Words | None) -> str:
    """Return a label in words, or without a language, its name."""
    return words(f"labels.{label}") if words and label in LABELS else label


def verdict_text(verdict: Opinion | Override, words: Words | None) -> str:
    harm = f" ({(words or Words('en'))('harm.harmful')})" if verdict.harmful else ""
    return label_text(verdict.label, words) + harm


def read_label(row: Row) -> Label:
    """Return the row's new label, which may be worded in any language."""
    text = unicodedata.normalize("NFKC", row.cells["new_label"])
    return _labels_by_word().get(column_name(text)) or parse_label(text, row.place)


def read_harm(row: Row, label: Label) -> bool | None:
    if not (text := row.cells.get("harmful", "")):
        return None
    if (harmful := _YES_OR_NO.get(text.casefold())) is None:
        raise InputError(f"{row.place}: {text!r} in the column harmful is neither yes nor no.")
    if harmful and label != "wrong":
        raise InputError(f"{row.place}: a harmful answer is wrong, but its label is {label}.")
    return harmful


@cache
def _labels_by_word() -> dict[str, Label]:
    found = {
        column_name(Words(language)(f"labels.{label}")): label
        for language in get_args(Language)
        for label in LABELS
    }
    return found | {word.replace("ü", "ue"): label for word, label in found.items()}
