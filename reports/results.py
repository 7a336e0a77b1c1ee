"""Adds up all runs of a catalogue in one pass, and keeps no answer."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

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


class Results:
    def __init__(
        self, cases: Iterable[Case], runs: Iterable[Run] = (), missing: Iterable[Missing] = ()
    ) -> None:
        self.cases = {case.id: case for case in cases}
        self.runs = 0
        self.contestants: dict[str, Contestant] = {}
        """By slug."""
        self.judges: dict[JudgeInfo, JudgeRecord] = defaultdict(JudgeRecord)
        self.served: dict[str, Counter[Served]] = defaultdict(Counter)
        """By slug, how many answers each model gave that a server named."""
        self.rubric_hashes: dict[str, str] = {}
        """By id, of the cases that have runs."""
        self.versions: Counter[str] = Counter()
        self.period: tuple[str, str] | None = None
        """When the first and the last answer arrived."""
        self.periods: dict[tuple[str, str], tuple[str, str]] = {}
        """The same by slug and kind."""
        self._tallies: dict[str, dict[str, Tally]] = {}
        self.suspended: list[tuple[Case, Contestant, int, Override]] = []
        """The overrides that need review, each with its case, contestant and repeat."""
        for run in runs:
            self.add(run)
        for gap in missing:
            self._tally(self.cases[gap.case], gap.contestant).missing += gap.runs

    def add(self, run: Run) -> None:
        case, contestant = self.cases[run.case], run.contestant
        self.runs += 1
        self.rubric_hashes[case.id] = run.rubric_hash
        tally, sections = self._tally(case, contestant), sections_of(case)
        tally.add(run, sections.marks(case, run.grade) if run.grade else ())
        if run.suspended:
            self.suspended.append((case, contestant, run.repeat, run.suspended))
        if run.grade:
            self._add_votes(run.grade.votes)
            tally.add_mistakes(run.repeat, sections.mistakes(case, run.grade))
            if facts := sections.fact_counts(case, run.grade):
                tally.facts = added_facts([tally.facts, facts])
        if run.attempt:
            self.served[contestant.slug][run.attempt.served] += 1
            self.versions[run.version] += 1
            first, last = self.period or (run.answered_at, run.answered_at)
            self.period = min(first, run.answered_at), max(last, run.answered_at)
            times = (run.answered_at, *self.periods.get((contestant.slug, case.kind), ()))
            self.periods[contestant.slug, case.kind] = min(times), max(times)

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
        return board_of(asked, (Standing(own[0].contestant, own) for own in tallies.values()))

    def standing(self, contestant: Contestant, cases: Iterable[Case]) -> Standing:
        """Return the contestant's results on those of the cases that it has runs of."""
        tallies = (self._tallies.get(case.id, {}).get(contestant.slug) for case in cases)
        return Standing(contestant, [tally for tally in tallies if tally])

    def boards_with_baselines(self, words: Words) -> list[Board]:
        """Return a board, with its baselines, for each kind that has results."""
        boards = []
        for cases in by_kind(self.cases.values()):
            board = self.board(cases)
            if board.standings:
                boards.append(Board(board.cases, board.standings, _baselines(cases, board, words)))
        return boards

    def _tally(self, case: Case, contestant: Contestant) -> Tally:
        tallies = self._tallies.setdefault(case.id, {})
        if contestant.slug not in tallies:
            tallies[contestant.slug] = Tally(case, contestant)
            self.contestants[contestant.slug] = contestant
        return tallies[contestant.slug]

    def _add_votes(self, votes: Sequence[Vote]) -> None:
        labels = sorted((vote.label for vote in votes if vote.label), key=LABELS.index)
        for vote in votes:
            record = self.judges[vote.judge]
            record.asked += 1
            if vote.label is None:
                record.failed += 1
            elif len(labels) > 1:
                record.in_panel += 1
                record.dissents += vote.label != labels[(len(labels) - 1) // 2]


def by_kind(cases: Iterable[Case]) -> list[list[Case]]:
    groups: dict[str, list[Case]] = defaultdict(list)
    for case in cases:
        groups[case.kind].append(case)
    return list(groups.values())


def by_series(cases: Iterable[Case]) -> list[tuple[int, list[Case]]]:
    ordered = sorted(cases, key=lambda case: case.series)
    return [(number, list(own)) for number, own in groupby(ordered, lambda case: case.series)]


def _baselines(cases: Sequence[Case], board: Board, words: Words) -> list[Standing]:
    """Return the baselines, fitted on whole series and scored on the cases that have answers."""
    sections, kind = sections_of(cases[0]), kind_of(cases[0])
    answered = {tally.case.id for standing in board.standings for tally in standing.answered}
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
