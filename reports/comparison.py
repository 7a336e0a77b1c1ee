"""Two contestants, paired on the cases that both answered."""

from collections.abc import Sequence
from dataclasses import dataclass

from clinsuite.catalog.errors import InputError
from clinsuite.reports.differences import difference, shared_cases
from clinsuite.reports.pages.judges import judge_warnings
from clinsuite.reports.results import Results, by_kind
from clinsuite.reports.standings import Standing
from clinsuite.reports.statistics import Span, tidy
from clinsuite.reports.summary import TextTable
from clinsuite.reports.tally import Tally
from clinsuite.reports.wording import Words
from clinsuite.runners.records import Contestant


@dataclass(frozen=True)
class ChangedCase:
    case: str
    score_a: float
    score_b: float


@dataclass(frozen=True)
class Comparison:
    """On the shared cases of one kind. While runs are open there are no scores."""

    a: str
    b: str
    series: list[int]
    cases: int
    only_a: int
    only_b: int
    open: int
    score_a: float | None
    score_b: float | None
    difference: float | None
    """A less B."""
    interval: Span | None
    established: bool
    changed: list[ChangedCase]
    """The largest change first."""
    warnings: list[str]


def contestants_named(name: str, known: Sequence[Contestant]) -> list[Contestant]:
    """By title, or by name: that may have run under several settings."""
    matches = [c for c in known if name in (c.name, c.title)]
    matches = matches or [c for c in known if name.lower() in (c.name.lower(), c.title.lower())]
    if not matches:
        titles = "; ".join(contestant.title for contestant in known) or "none"
        raise InputError(f"The store has no results of the model {name!r}. It has: {titles}")
    return matches


def find_contestant(name: str, known: Sequence[Contestant]) -> Contestant:
    matches = [c for c in known if c.title == name] or contestants_named(name, known)
    if len(matches) > 1:
        titles = "; ".join(contestant.title for contestant in matches)
        raise InputError(f"{name!r} ran under several settings. Name one of: {titles}")
    return matches[0]


def comparisons(results: Results, a: Contestant, b: Contestant, words: Words) -> list[Comparison]:
    """One for each kind of score."""
    found = []
    for cases in by_kind(results.cases.values()):
        board = results.board(cases)
        first, second = board.standing_of(a), board.standing_of(b)
        if first and second and (pairs := shared_cases(first, second)):
            found.append(_compared(first, second, pairs, words))
    if not found:
        raise InputError(f"{a.title} and {b.title} have no answered case in common.")
    return found


def sentences(comparison: Comparison, words: Words) -> list[str]:
    a, b, gap = comparison.a, comparison.b, comparison.difference
    lines = [", ".join(words("report.series_numbered", number=str(n)) for n in comparison.series)]
    if gap is None:
        return [*lines, words("statistics.compare_open", n=comparison.open)]
    scores = {
        "first_score": words.percent(comparison.score_a),
        "second_score": words.percent(comparison.score_b),
    }
    lines.append(
        words("statistics.compare_scores", first=a, second=b, n=comparison.cases, **scores)
    )
    if comparison.interval is None:
        lines.append(words("statistics.compare_one_case"))
    else:
        span = words.points_span(comparison.interval)
        lines.append(
            words("statistics.compare_difference", points=words.points(gap), interval=span)
        )
        verdict = "established" if comparison.established else "unsure" if gap else "equal"
        lines.append(words(f"statistics.compare_{verdict}", better=a if gap > 0 else b))
    for model, n in ((a, comparison.only_a), (b, comparison.only_b)):
        if n:
            lines.append(words("statistics.compare_left_out", model=model, n=n))
    return lines + comparison.warnings


def changed_table(comparison: Comparison, words: Words) -> TextTable:
    header = [words("report.case"), comparison.a, comparison.b, words("statistics.difference")]
    return header, [
        [c.case, *map(words.percent, (c.score_a, c.score_b)), words.points(c.score_a - c.score_b)]
        for c in comparison.changed
    ]


def _compared(
    first: Standing, second: Standing, pairs: Sequence[tuple[Tally, Tally]], words: Words
) -> Comparison:
    gap = difference(pairs)
    shared = [Standing(side[0].contestant, side) for side in zip(*pairs, strict=True)]
    cases = (
        [ChangedCase(a.case.id, a.score or 0.0, b.score or 0.0) for a, b in pairs] if gap else []
    )
    changed = [case for case in cases if case.score_a != case.score_b]
    return Comparison(
        a=first.contestant.title,
        b=second.contestant.title,
        series=sorted({tally.case.series for tally, _ in pairs}),
        cases=len(pairs),
        only_a=len(first.answered) - len(pairs),
        only_b=len(second.answered) - len(pairs),
        open=sum(side.total("open") for side in shared),
        score_a=gap.first if gap else None,
        score_b=gap.second if gap else None,
        difference=gap.value if gap else None,
        interval=gap.interval if gap else None,
        established=bool(gap and gap.established),
        changed=sorted(changed, key=lambda case: -tidy(abs(case.score_a - case.score_b))),
        warnings=judge_warnings(shared, words),
    )
