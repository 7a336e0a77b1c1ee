"""Computes the scores of contestants on a set of cases of one kind."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from clinsuite.catalog.cases import Case
from clinsuite.judges.core import Kind, kind_of
from clinsuite.judges.grades import Counts, JudgeInfo, Usage
from clinsuite.reports import statistics
from clinsuite.reports.fact_scores import FactScore, fact_scores
from clinsuite.reports.harm import Harm, harm_of
from clinsuite.reports.intervals import intervals_of
from clinsuite.reports.statistics import Span, tidy
from clinsuite.reports.tally import Panel, Tally
from clinsuite.store.records import Contestant

CaseFilter = Callable[[Any], bool]
Facet = Callable[[Any], Iterable[str]]
"""The groups that a case belongs to."""


@dataclass(frozen=True, eq=False)
class Standing:
    """Holds the results of a contestant or a baseline on the cases that it has runs of."""

    contestant: Contestant
    tallies: Sequence[Tally]
    _parts: dict[tuple[int, ...], "Standing"] = field(default_factory=dict, init=False, repr=False)
    _totals: dict[str, int] = field(default_factory=dict, init=False, repr=False)

    def part(self, tallies: Sequence[Tally]) -> "Standing":
        """Return the standing on these of its tallies. It is kept, and with it its statistics."""
        if (key := tuple(map(id, tallies))) not in self._parts:
            self._parts[key] = Standing(self.contestant, tallies)
        return self._parts[key]

    def where(self, keep: CaseFilter) -> "Standing":
        return Standing(self.contestant, [tally for tally in self.tallies if keep(tally.case)])

    def total(self, name: str) -> int:
        """Return the sum of one of `Tally`'s numbers, such as `graded`."""
        if name not in self._totals:
            self._totals[name] = sum(getattr(tally, name) for tally in self.tallies)
        return self._totals[name]

    @property
    def is_baseline(self) -> bool:
        return self.contestant.id < 0

    @cached_property
    def by_case(self) -> dict[str, Tally]:
        return {tally.case.id: tally for tally in self.tallies}

    @cached_property
    def answered(self) -> list[Tally]:
        """Return the tallies of the cases that have an answer. Their number is n."""
        return [tally for tally in self.tallies if tally.answered]

    @cached_property
    def is_settled(self) -> bool:
        """Tell whether every run has a score.

        Runs without one are no random sample, so they leave a range.
        """
        return bool(self.answered) and not self.total("unscored")

    @cached_property
    def counts(self) -> Counts:
        """Return the counts, averaged over repeats and added over cases."""
        return statistics.added([tally.counts for tally in self.answered])

    @cached_property
    def marks(self) -> Counter[str]:
        marks: Counter[str] = Counter()
        for tally in self.tallies:
            marks.update(tally.marks)
        return marks

    @cached_property
    def not_checked(self) -> Counter[tuple[str, str]]:
        """Return in how many runs something was not checked, by its group and name."""
        runs: Counter[tuple[str, str]] = Counter()
        for tally in self.tallies:
            if tally.not_checked:
                runs.update(tally.not_checked)
        return runs

    @cached_property
    def metrics(self) -> dict[str, float]:
        """Return the kind's metrics, or none unless every run has a score."""
        figures = self._kind.metrics(self.counts) if self.is_settled else {}
        return {name: tidy(value) for name, value in figures.items()}

    @cached_property
    def intervals(self) -> dict[str, Span]:
        """Return the metrics' intervals, or none unless settled on two scenarios or more."""
        if not self.is_settled:
            return {}
        return intervals_of(self.answered)

    @property
    def score(self) -> float | None:
        return self.metrics.get("score")

    @cached_property
    def open_range(self) -> Span | None:
        """Return the least and the most that the score can become, while runs have no score."""
        if not self.total("unscored"):
            return None
        if self._kind.pooled:
            return 0.0, 1.0
        low, high = zip(*(tally.score_range for tally in self.tallies), strict=True)
        return tidy(sum(low) / len(low)), tidy(sum(high) / len(high))

    @cached_property
    def harm(self) -> Harm | None:
        """Return the harm rate, or None if no case marks harm."""
        return harm_of(self.tallies)

    @cached_property
    def facts(self) -> dict[str, FactScore]:
        """Return precision and recall by kind of fact, over all answers."""
        return fact_scores(tally.facts for tally in self.tallies)

    @property
    def oldest_answer(self) -> str | None:
        """Return when the first answer arrived, in UTC and ISO 8601, or None without any."""
        times = (tally.oldest_answer for tally in self.tallies)
        return min((time for time in times if time is not None), default=None)

    @cached_property
    def usage(self) -> Usage:
        return sum((tally.usage for tally in self.tallies), Usage())

    @cached_property
    def judge_usage(self) -> Usage:
        return sum((tally.judge_usage for tally in self.tallies), Usage())

    @cached_property
    def panels(self) -> list[Panel]:
        return list(dict.fromkeys(panel for tally in self.tallies for panel in tally.panels))

    @cached_property
    def own_judges(self) -> list[JudgeInfo]:
        """Return the judges of these runs that are the contestant's own model."""
        judges = dict.fromkeys(judge for panel in self.panels for judge in panel)
        return [judge for judge in judges if _is_same_model(judge, self.contestant)]

    def pass_power(self, k: int) -> float | None:
        """Return pass^k, or None unless every case has k graded repeats."""
        chances = [statistics.pass_power(tally.exact, tally.graded, k) for tally in self.answered]
        if not self.is_settled or None in chances:
            return None
        return sum(chance or 0.0 for chance in chances) / len(chances)

    @cached_property
    def _kind(self) -> Kind[Any]:
        return kind_of(self.tallies[0].case)


@dataclass(frozen=True, eq=False)
class Board:
    """Holds everyone's results on cases of one kind. Scores of different kinds never mix."""

    cases: Sequence[Case]
    """The cases that someone has runs of."""
    standings: Sequence[Standing]
    """Best first, and those without a score last."""
    baselines: Sequence[Standing] = ()
    _splits: dict[Facet, dict[str, "Board"]] = field(default_factory=dict, repr=False)

    def split(self, facet: Facet) -> dict[str, "Board"]:
        """Return a board for each group. They are cached, so all pages share their intervals."""
        if facet not in self._splits:
            groups: dict[str, list[Case]] = defaultdict(list)
            for case in self.cases:
                for name in dict.fromkeys(facet(case)):
                    groups[name].append(case)
            self._splits[facet] = {name: self._on(cases) for name, cases in groups.items()}
        return self._splits[facet]

    def where(self, keep: CaseFilter) -> "Board":
        return self._on([case for case in self.cases if keep(case)])

    def standing_of(self, contestant: Contestant) -> Standing | None:
        return next((s for s in self.standings if s.contestant.slug == contestant.slug), None)

    @cached_property
    def covered(self) -> int:
        """Return the number of cases that someone has answered."""
        return len({tally.case.id for standing in self.standings for tally in standing.answered})

    def is_ranked(self, standing: Standing) -> bool:
        return standing in self._ranked

    @cached_property
    def _ranked(self) -> set[Standing]:
        """Return the standings with a score on every covered case, if one panel graded all."""
        whole = {s for s in self.standings if self._is_whole(s) and s not in self.other_tags}
        return whole if graded_alike(whole) else set()

    @cached_property
    def other_tags(self) -> set[Standing]:
        """Return the standings for which another tag of the same settings is ranked.

        That is the newest with a score on every case. Ranking all would favour the luckiest.
        """
        ordered = sorted(self.standings, key=lambda s: (self._is_whole(s), s.contestant.id))
        newest = {s.contestant.settings_key: s.contestant.id for s in ordered}
        return {s for s in ordered if newest[s.contestant.settings_key] != s.contestant.id}

    def _is_whole(self, standing: Standing) -> bool:
        return standing.is_settled and len(standing.answered) == self.covered

    def _on(self, cases: Sequence[Case]) -> "Board":
        def part(standing: Standing) -> Standing:
            return standing.part(list(filter(None, map(standing.by_case.get, ids))))

        if len(cases) == len(self.cases):
            return self
        ids = [case.id for case in cases]
        return board_of(cases, map(part, self.standings), map(part, self.baselines))


def board_of(
    cases: Sequence[Case], standings: Iterable[Standing], baselines: Iterable[Standing] = ()
) -> Board:
    def order(standing: Standing) -> tuple[float, str]:
        score = -1 if standing.score is None else standing.score
        return -score, standing.contestant.title

    return Board(
        cases,
        sorted((standing for standing in standings if standing.tallies), key=order),
        [baseline for baseline in baselines if baseline.tallies],
    )


def graded_alike(standings: Iterable[Standing]) -> bool:
    """Tell whether all judged runs had the same judges."""
    panels = (panel for standing in standings for panel in standing.panels)
    return len({frozenset(judge.key for judge in panel) for panel in panels}) <= 1


def _is_same_model(judge: JudgeInfo, contestant: Contestant) -> bool:
    """Tell whether the judge is the contestant's own model.

    Other sampling settings, another host or another route do not make a model impartial.
    """
    names = (contestant.model, *contestant.bare_names)
    own = {name.rpartition("/")[2].casefold() for name in names}
    model = (judge.model or judge.name).rpartition("/")[2].casefold()
    return judge.key == contestant.key or model in own
