"""Applies the `--fail-under` gate, which passes only on what is known."""

import math
from collections.abc import Collection, Iterator, Sequence

from clinsuite.catalog.errors import InputError
from clinsuite.reports.summary import SeriesScore


def threshold(text: str) -> float:
    """Return the least score. Up to 1 is a fraction; more, or with %, is a percentage."""
    try:
        number = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        number = math.nan
    if not 0 <= number <= 100:
        raise InputError(f"--fail-under takes a score such as 0.8 or 80%, not {text!r}.")
    return number / 100 if number > 1 or "%" in text else number


def shortfalls(
    scores: Sequence[SeriesScore], least: float, series: Collection[int], trust_judge: bool
) -> Iterator[str]:
    """Yield why the gate fails. Each model needs the `series`, and any that another one has."""
    if not scores:
        yield "There are no runs, so the gate fails."
    needed = {*series, *(row.series for row in scores)}
    for id, name in {row.contestant.id: row.contestant.name for row in scores}.items():
        for number in sorted(needed - {row.series for row in scores if row.contestant.id == id}):
            yield f"{name}, series {number}: the gate fails, as there are no runs."
    for row in scores:
        who = f"{row.contestant.title}, series {row.series}"
        causes = list(row.obstacles)
        if row.self_judged and not trust_judge:
            causes.append("the model judged itself (name another --judge, or add --trust-judge)")
        if causes:
            yield f"{who}: the gate fails: {'; '.join(causes)}."
        if row.score is not None and round(row.score, 9) < round(least, 9):
            yield f"{who}: {row.score * 100:.1f} % is under the required {least * 100:g} %."
