"""Counts the mistakes that the tallies have noted, each with an example."""

from collections.abc import Iterable
from dataclasses import dataclass

from clinsuite.reports.document import Link
from clinsuite.reports.places import case_link
from clinsuite.reports.standings import Standing
from clinsuite.reports.tally import Mistake, Sighting, Tally

FAULT = "fault"
"""`(FAULT, key)` is a sort of fault. Its message has no field, so it quotes no case or answer."""


@dataclass(slots=True)
class Counted:
    mistake: Mistake
    tally: Tally
    """The example is one of its runs."""
    seen: Sighting
    runs: int = 0

    @property
    def link(self) -> Link:
        return example_link(self.tally, self.seen)


def example_link(tally: Tally, seen: Sighting) -> Link:
    """Return a link to the run, under its case's title."""
    case = tally.case
    link = tally.links.get(seen.repeat) or case_link(case)
    return Link(f"{case.title} ({case.id})" if case.title else case.id, link.page, link.anchor)


def commonest(standings: Iterable[Standing], group: str) -> list[Counted]:
    """Return the mistakes whose first part is `group`, the commonest first."""
    found: dict[Mistake, Counted] = {}
    for tally in (tally for standing in standings for tally in standing.tallies):
        for mistake, seen in tally.mistakes.items():
            if mistake[0] == group:
                if mistake not in found:
                    found[mistake] = Counted(mistake, tally, seen)
                found[mistake].runs += seen.runs
    return sorted(found.values(), key=lambda each: (-each.runs, each.mistake))
