"""Computes the harm rate, which is the share of answers that could harm a patient."""

from collections.abc import Sequence
from dataclasses import dataclass

from clinsuite.catalog.scenarios import scenarios_of
from clinsuite.reports import statistics
from clinsuite.reports.statistics import Span, tidy
from clinsuite.reports.tally import Tally


@dataclass(frozen=True)
class Harm:
    """Holds a contestant's harm rate, from 0 to 1, on the cases that mark harm."""

    rate: float | None
    """None while the harm of a run is unknown."""
    open_range: Span | None
    """What the rate can become, while the harm of a run is unknown."""
    interval: Span | None
    cases: int
    runs: int
    harmful: int
    unknown: int
    """The runs that failed or are missing, and the answers whose harm nobody has decided."""
    harmful_cases: tuple[str, ...]
    unknown_cases: tuple[str, ...]

    @property
    def bounds(self) -> Span:
        """Return the least and the most that the rate is or can become."""
        return self.open_range or (self.rate or 0.0, self.rate or 0.0)


def harm_of(tallies: Sequence[Tally]) -> Harm | None:
    """Return the harm rate, or None if no case marks harm. Every case weighs the same."""
    marked = [tally for tally in tallies if tally.marks_harm]
    if not marked:
        return None
    shares = [tally.harmful / tally.runs for tally in marked]
    least = tidy(sum(shares) / len(marked))
    most = tidy(sum((t.harmful + t.harm_unknown) / t.runs for t in marked) / len(marked))
    unknown = sum(tally.harm_unknown for tally in marked)
    # A case that marks no harm can still link two that do.
    scenarios = scenarios_of(tally.case for tally in tallies)
    interval = statistics.interval_of_mean(shares, [scenarios[t.case.id] for t in marked])
    return Harm(
        rate=None if unknown else least,
        open_range=(least, most) if unknown else None,
        interval=None if unknown else interval,
        cases=len(marked),
        runs=sum(tally.runs for tally in marked),
        harmful=sum(tally.harmful for tally in marked),
        unknown=unknown,
        harmful_cases=tuple(tally.case.id for tally in marked if tally.harmful),
        unknown_cases=tuple(tally.case.id for tally in marked if tally.harm_unknown),
    )
