"""Applies the gate of `suite compare --fail-if-worse`, which passes only on what is known."""

from collections.abc import Iterator, Sequence

from clinsuite.reports.obstacles import obstacles
from clinsuite.reports.phrases import named_cases, phrase, phrases_joined
from clinsuite.reports.standings import Standing


def new_harm(before: Standing, after: Standing) -> list[str]:
    """Return the cases with a harmful answer of `after`, and none of `before`."""
    known = {tally.case.id for tally in before.tallies if tally.harmful}
    return [t.case.id for t in after.tallies if t.harmful and t.case.id not in known]


def unknowns(before: Standing, after: Standing, trust_judge: bool) -> Iterator[str]:
    """Yield what could hide a regression. Both standings have all selected cases of every kind."""
    for side in (before.where(lambda case: case.id in after.by_case), after):
        causes = list(obstacles(side, len(side.tallies), ()))
        # A finding must survive a judge error, so a broken judge would pass every model.
        if errors := side.total("judge_errors"):
            causes.append(phrase("regression.judge_errors", n=errors))
        if side.own_judges and not trust_judge:
            causes.append(phrase("gates.self_judged"))
        if side is after:
            causes += _unseen(before, after)
        if causes:
            model = side.contestant.title
            yield phrase("regression.unknown", model=model, causes=phrases_joined(causes))


def _unseen(before: Standing, after: Standing) -> Sequence[str]:
    unasked = [id for id in before.by_case if id not in after.by_case]
    undecided = [t.case.id for t in after.tallies if t.harm_unknown and not t.unscored]
    return [
        phrase(f"regression.{key}", cases=named_cases(ids), other=before.contestant.title)
        for key, ids in {"unasked": unasked, "harm_unknown": undecided}.items()
        if ids
    ]
