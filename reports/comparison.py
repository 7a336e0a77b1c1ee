"""Compares two contestants on the cases that both were asked."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from clinsuite.catalog.errors import InputError
from clinsuite.reports.differences import Pairing, shared_cases
from clinsuite.reports.harm import Harm
from clinsuite.reports.not_checked import counted, grouped
from clinsuite.reports.pages.differences import lacking_runs
from clinsuite.reports.pages.judges import judge_warnings
from clinsuite.reports.phrases import hundredths, named_cases, phrase
from clinsuite.reports.regression import new_harm, unknowns
from clinsuite.reports.results import Results, by_kind
from clinsuite.reports.standings import Standing
from clinsuite.reports.statistics import Span, tidy
from clinsuite.reports.summary import TextTable
from clinsuite.reports.wording import Words
from clinsuite.store.records import Contestant

MAX_NAMED_CASES = 10
DETECT = 0.1
"""The difference for which a comparison gives the number of cases, unless another is named."""


@dataclass(frozen=True)
class ChangedCase:
    case: str
    score_a: float
    score_b: float


@dataclass(frozen=True)
class Comparison:
    """Compares two contestants on their shared cases of one kind.

    There are no scores while there are `obstacles`.
    """

    a: str
    b: str
    series: list[int]
    cases: int
    scenarios: int
    only_a: int
    only_b: int
    only_a_cases: list[str]
    """The cases that B was never asked, which are not compared."""
    only_b_cases: list[str]
    open: int
    failed_calls: int
    missing: int
    graded_alike: bool
    obstacles: list[str]
    """Why there is no difference, and which command helps."""
    score_a: float | None
    score_b: float | None
    difference: float | None
    """A's score minus B's."""
    interval: Span | None
    p_value: float | None
    established: bool
    changed: list[ChangedCase]
    """The largest change first."""
    warnings: list[str]
    harm_a: Harm | None = None
    """A's harm rate on the shared cases, or None where none of them marks harm."""
    harm_b: Harm | None = None
    not_checked_a: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By group, what A's answers use and the validator had no definition of."""
    not_checked_b: dict[str, tuple[str, ...]] = field(default_factory=dict)
    detect: float = DETECT
    cases_needed: int | None = None
    """How many such cases would establish a true difference of `detect` four times in five."""
    worse: bool = False
    """B is established as worse than A."""
    new_harm_cases: list[str] = field(default_factory=list)
    """The cases on which B gave a harmful answer and A gave none."""
    shortfalls: list[str] = field(default_factory=list)
    """Why B fails the gate of `--fail-if-worse`. What is lacking in any kind stands in all."""


def contestants_named(name: str, known: Sequence[Contestant]) -> list[Contestant]:
    """Return the contestants with this title or name. A name may have several settings."""
    matches = [c for c in known if name in (*c.names, c.title)]
    matches = matches or [c for c in known if name.lower() in map(str.lower, (*c.names, c.title))]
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


def comparisons(
    results: Results,
    a: Contestant,
    b: Contestant,
    words: Words,
    detect: float = DETECT,
    trust_judge: bool = False,
) -> list[Comparison]:
    """Return one comparison for each kind of case that both contestants were asked."""
    before, after = (results.standing(side, results.cases.values()) for side in (a, b))
    # The gate also covers the kinds that have no comparison, for lack of a shared case.
    faults = list(unknowns(before, after, trust_judge))
    if harmed := new_harm(before, after):
        faults.insert(
            0, phrase("regression.new_harm", a=a.title, b=b.title, cases=", ".join(harmed))
        )
    found = []
    for cases in by_kind(results.cases.values()):
        board = results.board(cases)
        first, second = board.standing_of(a), board.standing_of(b)
        if first and second and (pairing := shared_cases(first, second)).scenarios:
            found.append(_compared(first, second, pairing, faults, detect, words))
    if not found:
        raise InputError(f"{a.title} and {b.title} have no answered case in common.")
    return found


def sentences(comparison: Comparison, words: Words) -> list[str]:
    lines = [", ".join(words("report.series_numbered", number=str(n)) for n in comparison.series)]
    lines += comparison.obstacles or _finding(comparison, words)
    for model, harm in ((comparison.a, comparison.harm_a), (comparison.b, comparison.harm_b)):
        if harm:
            lines.append(_harm_sentence(model, harm, words))
    if needed := comparison.cases_needed:
        points, n = hundredths(comparison.detect)(words), comparison.cases
        lines.append(words("regression.cases_needed", points=points, needed=needed, n=n))
    for model, groups in (
        (comparison.a, comparison.not_checked_a),
        (comparison.b, comparison.not_checked_b),
    ):
        if groups:
            remark = counted(groups, words)
            lines.append(words("regression.not_checked", model=model, remark=remark))
    for model, ids in (
        (comparison.a, comparison.only_a_cases),
        (comparison.b, comparison.only_b_cases),
    ):
        if ids:
            named = ", ".join(ids[:MAX_NAMED_CASES]) + (", …" if ids[MAX_NAMED_CASES:] else "")
            lines.append(words("statistics.compare_left_out", model=model, n=len(ids), cases=named))
    return lines + comparison.warnings


def changed_table(comparison: Comparison, words: Words) -> TextTable:
    header = [words("report.case"), comparison.a, comparison.b, words("statistics.difference")]
    return header, [
        [c.case, *map(words.percent, (c.score_a, c.score_b)), words.points(c.score_a - c.score_b)]
        for c in comparison.changed
    ]


def _finding(comparison: Comparison, words: Words) -> list[str]:
    a, b, gap = comparison.a, comparison.b, comparison.difference
    scores = {
        "first_score": words.percent(comparison.score_a),
        "second_score": words.percent(comparison.score_b),
    }
    lines = [words("statistics.compare_scores", first=a, second=b, n=comparison.cases, **scores)]
    if comparison.scenarios < comparison.cases:
        n = comparison.scenarios
        lines.append(words("statistics.scenario_notice", cases=comparison.cases, n=n))
    if gap is None or comparison.interval is None:
        return [*lines, words("statistics.compare_one_scenario")]
    span = words.points_span(comparison.interval)
    verdict = "established" if comparison.established else "unsure" if gap else "equal"
    return [
        *lines,
        words("statistics.compare_difference", points=words.points(gap), interval=span),
        words(f"statistics.compare_{verdict}", better=a if gap > 0 else b),
    ]


def _harm_sentence(model: str, harm: Harm, words: Words) -> str:
    rate = words.percent(harm.rate)
    if harm.open_range:
        rate = words("report.open_range", span=words.span(harm.open_range))
    elif harm.interval:
        rate = words("harm.with_interval", rate=rate, interval=words.span(harm.interval))
    return words("harm.compared", model=model, rate=rate, some=harm.harmful, n=harm.runs)


def _obstacles(pairing: Pairing, words: Words) -> list[str]:
    reasons = [
        (side.contestant.title, reason)
        for side in pairing.sides
        for reason in lacking_runs(side, words)
    ]
    if not pairing.is_graded_alike:
        both = " − ".join(side.contestant.title for side in pairing.sides)
        reasons.append((both, words("statistics.other_judges")))
    return [words("statistics.not_compared", who=who, reason=reason) for who, reason in reasons]


def _compared(
    first: Standing,
    second: Standing,
    pairing: Pairing,
    faults: Sequence[str],
    detect: float,
    words: Words,
) -> Comparison:
    gap = pairing.difference
    changed = [
        ChangedCase(a.case.id, a.score or 0.0, b.score or 0.0)
        for a, b in zip(pairing.first.tallies, pairing.second.tallies, strict=True)
        if gap and a.score != b.score
    ]
    only_a, only_b = (
        [id for id in side.by_case if id not in pairing.first.by_case] for side in (first, second)
    )
    changed.sort(key=lambda case: -tidy(abs(case.score_a - case.score_b)))
    shortfalls = list(faults)
    if worse := bool(gap and gap.established and gap.value > 0):
        a, b = (side.contestant.title for side in pairing.sides)
        lower = named_cases([case.case for case in changed if case.score_b < case.score_a])
        shortfalls.insert(0, phrase("regression.worse", a=a, b=b, cases=lower))
    if not pairing.is_graded_alike:
        shortfalls.append(phrase("regression.other_judges"))
    return Comparison(
        a=first.contestant.title,
        b=second.contestant.title,
        series=sorted({tally.case.series for tally in pairing.first.tallies}),
        cases=len(pairing.first.tallies),
        scenarios=len(set(pairing.scenarios)),
        only_a=len(only_a),
        only_b=len(only_b),
        only_a_cases=only_a,
        only_b_cases=only_b,
        open=pairing.total("open"),
        failed_calls=pairing.total("failed_calls"),
        missing=pairing.total("missing"),
        graded_alike=pairing.is_graded_alike,
        obstacles=_obstacles(pairing, words),
        score_a=gap.first if gap else None,
        score_b=gap.second if gap else None,
        difference=gap.value if gap else None,
        interval=gap.interval if gap else None,
        p_value=gap.p_value if gap else None,
        established=bool(gap and gap.established),
        changed=changed,
        warnings=judge_warnings(pairing.sides, words),
        harm_a=pairing.first.harm,
        harm_b=pairing.second.harm,
        not_checked_a=grouped([pairing.first.not_checked]),
        not_checked_b=grouped([pairing.second.not_checked]),
        detect=detect,
        cases_needed=gap.cases_needed(detect) if gap else None,
        worse=worse,
        new_harm_cases=new_harm(first, second),
        shortfalls=shortfalls,
    )
