"""Holds the known-answer exam that a judge takes before it grades. This folder is its catalogue."""

from functools import cache
from pathlib import Path

from clinsuite.catalog.hashing import digest
from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection
from clinsuite.judges.calibration import Comparison, catalogue_examples
from clinsuite.judges.core import rubric_hash
from clinsuite.judges.grades import SCORES
from clinsuite.judges.prompt import INSTRUCTIONS
from clinsuite.judges.question import LabelledAnswer

_ACCEPTED = SCORES["mostly_correct"]


@cache
def exam_items(language: str) -> list[LabelledAnswer]:
    catalog = load_catalog(Path(__file__).resolve().parent)
    return list(catalogue_examples(catalog.select(Selection(languages=[language]))))


def exam_key(judge_key: str, language: str) -> str:
    items = [
        (item.case.request_hash, rubric_hash(item.case), item.answer, item.label)
        for item in exam_items(language)
    ]
    return digest(judge_key, INSTRUCTIONS, items)


def is_miss(result: Comparison) -> bool:
    """Tell whether the verdict is missing, or on the other side of 80 % from the known label."""
    if result.given is None:
        return True
    return (SCORES[result.given] >= _ACCEPTED) != (SCORES[result.expected] >= _ACCEPTED)
