"""Adds up all runs of a catalogue in one pass, and keeps no answer."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass, field
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from clinsuite.catalog.cases import Case
from clinsuite.judges.core import kind_of
from clinsuite.judges.grades import LABELS, JudgeInfo, Vote
from clinsuite.judges.replies import Served
from clinsuite.reports.document import Inline, Link
from clinsuite.reports.fact_scores import added_facts
from clinsuite.reports.sections import sections_of
from clinsuite.reports.standings import Board, Standing, board_of
from clinsuite.reports.tally import Tally
from clinsuite.reports.wording import Words
from clinsuite.store.records import Contestant, Missing, Override, Run


@dataclass(slots=True)
class JudgeRecord:
    asked: int = 0
    failed: int = 0
    in_panel: int = 0
    """Votes given beside another judge's."""
    dissents: int = 0
    """Votes other than the panel's median."""


class _Ballot(NamedTuple):
    judge: JudgeInfo
    failed: bool
    in_panel: bool
    dissents: bool


class _Answerer(NamedTuple):
    slug: str
    served: Served
    version: str


@dataclass(slots=True)
class _Share:
    """Holds what the runs of one tally add to the totals, so that it can be taken out again."""

    counts: dict[_Ballot | _Answerer, int] = field(default_factory=dict)
    period: tuple[str, str] | None = None
    suspended: tuple[tuple[int, Override], ...] = ()


class Results:
    """Gives the same figures in the same order, in whatever order the runs came and went."""

    def __init__(
        self, cases: Iterable[Case], runs: Iterable[Run] = (), missing: Iterable[Missing] = ()
    ) -> None:
        self.cases = {case.id: case for case in cases}
        self.runs = 0
        self.rubric_hashes: dict[str, str] = {}
        """By id, of the cases that have runs."""
        self._tallies: dict[str, dict[str, Tally]] = {}
        self._shares: dict[str, dict[str, _Share]] = {}
        """By slug and case id."""
        self._counts: Counter[_Ballot | _Answerer] = Counter()
        self._keys: dict[_Ballot | _Answerer, _Ballot | _Answerer] = {}
        """One copy of each, which all shares use."""
        for run in runs:
            self.add(run)
        for gap in missing:
            self.add_missing(gap)

    @property
    def contestants(self) -> dict[str, Contestant]:
        """Return the contestants by slug, in the order of their titles."""
        found = (
            self._tallies[next(iter(own))][slug].contestant for slug, own in self._shares.items()
        )
        return {each.slug: each for each in sorted(found, key=lambda each: each.title)}

    @property
    def judges(self) -> dict[JudgeInfo, JudgeRecord]:
        records: dict[JudgeInfo, JudgeRecord] = defaultdict(JudgeRecord)
        for ballot, count in self._counts.items():
            if count and isinstance(ballot, _Ballot):
                record = records[ballot.judge]
                record.asked += count
                record.failed += count * ballot.failed
                record.in_panel += count * ballot.in_panel
                record.dissents += count * ballot.dissents
        return {judge: records[judge] for judge in sorted(records, key=astuple)}

    @property
    def served(self) -> dict[str, Counter[Served]]:
        """Return by slug how many answers each model gave that a server named."""
        served: dict[str, Counter[Served]] = defaultdict(Counter)
        for answerer, count in self._counts.items():
            if count and isinstance(answerer, _Answerer):
                served[answerer.slug][answerer.served] += count
        return served

    @property
    def versions(self) -> set[str]:
        """Return the releases of clinsuite that asked."""
        return {key.version for key in +self._counts if isinstance(key, _Answerer)}

    @property
    def period(self) -> tuple[str, str] | None:
        """Return when the first and the last answer arrived."""
        times = [time for period in self.periods.values() for time in period]
        return (min(times), max(times)) if times else None

    @cached_property
    def periods(self) -> dict[tuple[str, str], tuple[str, str]]:
        """Return the same by slug and kind."""
        times: dict[tuple[str, str], list[str]] = defaultdict(list)
        kinds = {id: case.kind for id, case in self.cases.items()}
        for slug, own in self._shares.items():
            for id, share in own.items():
                if share.period:
                    times[slug, kinds[id]] += share.period
        return {key: (min(own), max(own)) for key, own in times.items()}

    @property
    def suspended(self) -> list[tuple[Case, Contestant, int, Override]]:
        """Return the overrides that need review, each with its case, contestant and repeat."""
        found = [
            (self.cases[id], self._tallies[id][slug].contestant, *entry)
            for slug, own in self._shares.items()
            for id, share in own.items()
            if share.suspended
            for entry in share.suspended
        ]
        return sorted(found, key=lambda each: (each[0].series, each[0].id, each[1].id, each[2]))

    def add(self, run: Run) -> None:
        case, contestant = self.cases[run.case], run.contestant
        self.runs += 1
        self.rubric_hashes[case.id] = run.rubric_hash
        tally, sections = self._tally(case, contestant), sections_of(case)
        share = self._shares[contestant.slug][case.id]
        tally.add(run, sections.marks(case, run.grade) if run.grade else ())
        if run.suspended:
            share.suspended += ((run.repeat, run.suspended),)
        if run.grade:
            for ballot in _ballots(run.grade.votes):
                self._count(share, ballot)
            tally.add_mistakes(run.repeat, sections.mistakes(case, run.grade))
            if facts := sections.fact_counts(case, run.grade):
                tally.facts = added_facts([tally.facts, facts])
        if run.attempt:
            self._count(share, _Answerer(contestant.slug, run.attempt.served, run.version))
            times = (run.answered_at, *(share.period or ()))
            share.period = min(times), max(times)
            vars(self).pop("periods", None)

    def add_missing(self, gap: Missing) -> None:
        self._tally(self.cases[gap.case], gap.contestant).missing += gap.runs

    def remove(self, case_id: str, contestants: Collection[int]) -> None:
        """Take out all that was added for the case and these contestant ids."""
        vars(self).pop("periods", None)
        tallies = self._tallies.get(case_id, {})
        for slug in [slug for slug, own in tallies.items() if own.contestant.id in contestants]:
            tally = tallies.pop(slug)
            self.runs -= tally.answered + tally.failed_calls
            self._counts.subtract(self._shares[slug].pop(case_id).counts)
            if not self._shares[slug]:
                del self._shares[slug]
        if not tallies:
            self._tallies.pop(case_id, None)
            self.rubric_hashes.pop(case_id, None)

    def add_link(self, run: Run, link: Link) -> None:
        """Note where a run that was added is shown."""
        self._tally(self.cases[run.case], run.contestant).add_link(run.repeat, link)

    def add_harm(self, run: Run, link: Link, evidence: Inline) -> None:
        """Note where a harmful run that was added is shown, and why it is harmful."""
        self._tally(self.cases[run.case], run.contestant).harms.append((link, evidence))

    def counting(self, runs: Iterable[Run]) -> Iterator[Run]:
        """Yield the runs, and add each on the way."""
        for run in runs:
            self.add(run)
            yield run

    def runs_of(self, case: Case) -> int:
        tallies = self._tallies.get(case.id, {}).values()
        return sum(tally.answered + tally.failed_calls for tally in tallies)

    def board(self, cases: Iterable[Case], contestants: Collection[int] | None = None) -> Board:
        """Return the board for these cases, which must be of one kind."""
        asked = [case for case in cases if case.id in self._tallies]
        tallies: dict[str, list[Tally]] = defaultdict(list)
        for case in asked:
            for slug, tally in self._tallies[case.id].items():
                if contestants is None or tally.contestant.id in contestants:
                    tallies[slug].append(tally)
        return board_of(asked, (self._standing(own[0].contestant, own) for own in tallies.values()))

    def standing(self, contestant: Contestant, cases: Iterable[Case]) -> Standing:
        """Return the contestant's results on those of the cases that it has runs of."""
        tallies = (self._tallies.get(case.id, {}).get(contestant.slug) for case in cases)
        return self._standing(contestant, [tally for tally in tallies if tally])

    def boards_with_baselines(self, words: Words) -> list[Board]:
        """Return a board, with its baselines, for each kind that has results."""
        boards = []
        for cases in by_kind(self.cases.values()):
            board = self.board(cases)
            if board.standings:
                answered = {t.case.id for standing in board.standings for t in standing.answered}
                baselines = self._baselines(cases, frozenset(answered), words)
                boards.append(Board(board.cases, board.standings, baselines))
        return boards

    def _standing(self, contestant: Contestant, tallies: Sequence[Tally]) -> Standing:
        return Standing(contestant, tallies)

    def _baselines(
        self, cases: Sequence[Case], answered: frozenset[str], words: Words
    ) -> list[Standing]:
        return _baselines(cases, answered, words)

    def _tally(self, case: Case, contestant: Contestant) -> Tally:
        tallies = self._tallies.setdefault(case.id, {})
        if contestant.slug not in tallies:
            tallies[contestant.slug] = Tally(case, contestant)
            self._shares.setdefault(contestant.slug, {})[case.id] = _Share()
        return tallies[contestant.slug]

    def _count(self, share: _Share, key: _Ballot | _Answerer) -> None:
        key = self._keys.setdefault(key, key)
        share.counts[key] = share.counts.get(key, 0) + 1
        self._counts[key] += 1


def _ballots(votes: Sequence[Vote]) -> Iterator[_Ballot]:
    labels = sorted((vote.label for vote in votes if vote.label), key=LABELS.index)
    for vote in votes:
        in_panel = vote.label is not None and len(labels) > 1
        dissents = in_panel and vote.label != labels[(len(labels) - 1) // 2]
        yield _Ballot(vote.judge, vote.label is None, in_panel, dissents)


def by_kind(cases: Iterable[Case]) -> list[list[Case]]:
    groups: dict[str, list[Case]] = defaultdict(list)
    for case in cases:
        groups[case.kind].append(case)
    return list(groups.values())


def by_series(cases: Iterable[Case]) -> list[tuple[int, list[Case]]]:
    ordered = sorted(cases, key=lambda case: case.series)
    return [(number, list(own)) for number, own in groupby(ordered, lambda case: case.series)]


def _baselines(cases: Sequence[Case], answered: Collection[str], words: Words) -> list[Standing]:
    """Return the baselines, fitted on whole series and scored on the cases that have answers."""
    sections, kind = sections_of(cases[0]), kind_of(cases[0])
    baselines: dict[str, Contestant] = {}
    tallies: dict[str, list[Tally]] = defaultdict(list)
    for _, series in by_series(cases):
        scored = [case for case in series if case.id in answered]
        for name, grades in kind.baselines(series).items() if scored else ():
            title = sections.baseline_title(name, words)
            baseline = baselines.setdefault(
                name, Contestant(-1 - len(baselines), name, title, "", "", "", {}, None, None)
            )
            for case in scored:
                if case.id in grades:
                    tally = Tally(case, baseline)
                    tally.add_grade(1, grades[case.id], sections.marks(case, grades[case.id]))
                    tallies[name].append(tally)
    return [Standing(baselines[name], own) for name, own in tallies.items()]
