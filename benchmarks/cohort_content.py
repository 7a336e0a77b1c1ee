"""Measures the mean F1 on series 3 of the reference generators and of methods without code."""

import re
from collections import defaultdict
from statistics import fmean

from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection
from clinsuite.judges.core import Context
from clinsuite.judges.grades import Grade
from clinsuite.kinds.cohort.case import CohortCase
from clinsuite.kinds.cohort.criterion import Criterion
from clinsuite.kinds.cohort.kind import KIND, grade_of
from clinsuite.runners.given_answers import GivenAnswers

REPORTS = "reports"
NEGATED = re.compile("(?:否认|无|未|没|不|排除)[^，。；]*")


def hits(case: CohortCase, skip_negated: bool = False) -> list[set[str]]:
    """Return for each keyword that occurs the patients whose record holds it, in any case."""
    texts = {}
    for id, reports in Criterion.of(case).patients.items():
        text = "。".join(report["text"] for report in reports).casefold()
        texts[id] = NEGATED.sub("", text) if skip_negated else text
    found = ({id for id in texts if word.casefold() in texts[id]} for word in case.keywords)
    return [patients for patients in found if patients]


def keyword_matching(case: CohortCase, skip_negated: bool = False) -> Grade:
    return grade_of(sorted(set().union(*hits(case, skip_negated))), Criterion.of(case))


def best_keywords(case: CohortCase) -> Grade:
    """Return the best grade that leaving keywords out can reach, with the gold in view."""
    cohorts: set[frozenset[str]] = {frozenset()}
    for patients in hits(case):
        cohorts |= {cohort | patients for cohort in cohorts}
    criterion = Criterion.of(case)
    grades = (grade_of(sorted(cohort), criterion) for cohort in cohorts)
    return max(grades, key=lambda grade: grade.counts["score"])


def graded_methods(cases: list[CohortCase]) -> dict[str, list[Grade]]:
    context = Context()
    KIND.prepare(cases, context)
    with GivenAnswers(context) as given:
        references = [given.grade(case, case.reference) for case in cases]
    return {
        "Reference generators": references,
        "Keywords outside negated clauses": [keyword_matching(case, True) for case in cases],
        "Best subset of the keywords": [best_keywords(case) for case in cases],
        "Plain keyword matching": [keyword_matching(case) for case in cases],
        "Everybody": list(KIND.baselines(cases)["everybody"].values()),
    }


def main() -> None:
    selected = load_catalog().select(Selection(series=[3]))
    cases = [case for case in selected if isinstance(case, CohortCase)]
    methods = graded_methods(cases)
    splits = list(dict.fromkeys(case.split for case in cases))
    print(f"| Method | Single stays | {' | '.join(splits)} |\n|---|{'--:|' * (1 + len(splits))}")
    for name, grades in methods.items():
        scores = defaultdict(list)
        for case, grade in zip(cases, grades, strict=True):
            for group in [case.split] if case.split == REPORTS else [case.split, "stays"]:
                scores[group].append(grade.counts["score"])
        means = (f"{fmean(scores[group]):.4f}" for group in ("stays", *splits))
        print(f"| {name} | {' | '.join(means)} |")

    print("\n| Criterion | Gold | Reference | Plain keywords |\n|---|--:|--:|--:|")
    shown = methods["Reference generators"], methods["Plain keyword matching"]
    for case, *grades in zip(cases, *shown, strict=True):
        if case.split == REPORTS:
            cells = " | ".join(f"{grade.counts['score']:.2f}" for grade in grades)
            print(f"| {case.id} | {len(case.gold)} | {cells} |")


if __name__ == "__main__":
    main()
