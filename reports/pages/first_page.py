"""Builds the first page, which answers in plain words whether a model will do.

Without its links and examples it holds only fixed messages, figures and the models' names. Titles,
ids, criteria and evidence can all quote a patient, so none of them may stand anywhere else.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clinsuite.judges.grades import Usage
from clinsuite.reports.acceptance import Acceptance
from clinsuite.reports.acceptance_words import measure_cells
from clinsuite.reports.document import (
    Block,
    Bullets,
    Heading,
    Inline,
    Number,
    Paragraph,
    Sheet,
    Strong,
    Table,
)
from clinsuite.reports.faults import FAULT, commonest
from clinsuite.reports.leads import contest_of
from clinsuite.reports.not_checked import counted, grouped
from clinsuite.reports.pages.cells import score_cell
from clinsuite.reports.pages.lead import lead_sentences
from clinsuite.reports.places import model_link
from clinsuite.reports.results import Results
from clinsuite.reports.sections import sections_of
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.wording import NO_FIGURE, Words
from clinsuite.store.records import Contestant

MOST_FAULTS = 3


@dataclass(frozen=True)
class FirstPage:
    boards: Sequence[Board]
    results: Results
    verdicts: Sequence[Acceptance]
    institution: str
    words: Words
    with_examples: bool = True
    """Whether it links to the other pages, and names cases and criteria."""

    def sheet(self) -> Sheet:
        words = self.words
        blocks: list[Block] = [Paragraph(Strong(self.institution))] if self.institution else []
        blocks += [Heading(words("first_page.title")), Paragraph(self._scope())]
        parts: dict[str, list[Block]] = {
            "meets": [Paragraph(self._required()), self._models(), Paragraph(self._legend())],
            "leads": [
                Bullets(list(self._leads())),
                self._scores(),
                Paragraph(self._score_legend()),
            ],
            "faults": self._faults(),
            "not_checked": [Bullets(list(self._not_checked()))],
        }
        for name, own in parts.items():
            blocks += [Heading(words(f"first_page.{name}"), 3), *own]
        return Sheet(blocks)

    @property
    def _standings(self) -> list[Standing]:
        return [standing for board in self.boards for standing in board.standings]

    @property
    def _has_harm(self) -> bool:
        return any(standing.harm for standing in self._standings)

    def _total(self, name: str) -> int:
        return sum(standing.total(name) for standing in self._standings)

    def _scope(self) -> str:
        days = dict.fromkeys(time[:10] for time in self.results.period or ())
        return self.words(
            "first_page.scope",
            models=len(self.results.contestants),
            cases=sum(board.covered for board in self.boards),
            answers=self._total("answered"),
            period=" – ".join(days) or NO_FIGURE,
        )

    def _required(self) -> str:
        words = self.words
        series: dict[str, set[int]] = defaultdict(set)
        for own in self.verdicts:
            limits = (" ".join(measure_cells(measure, words)[:2]) for measure in own.measures)
            series[words("not_checked.comma").join(limits)].add(own.series)
        if not series:
            return words("first_page.no_criteria")
        each = (f"{limits} ({self._series(numbers)})" for limits, numbers in series.items())
        return words("first_page.required", limits=words.listed(each))

    def _models(self) -> Table:
        words = self.words
        header = [
            words("report.model"),
            *([words("first_page.verdict")] if self.verdicts else []),
            *([words("harm.rate")] if self._has_harm else []),
            *map(words, ("report.cost_each", "report.seconds_each")),
        ]
        return Table(header, [self._row(each) for each in self.results.contestants.values()])

    def _row(self, contestant: Contestant) -> list[Inline]:
        words = self.words
        standings = [board.standing_of(contestant) for board in self.boards]
        own = [standing for standing in standings if standing]
        usage = sum((standing.usage for standing in own), Usage())
        answers = sum(standing.total("answered") for standing in own)
        spent = [words.money_cell(None), words.count_cell(None)]
        if answers:
            spent = [
                words.money_cell(usage.cost and usage.cost / answers),
                words.count_cell(usage.seconds and usage.seconds / answers, 1),
            ]
        return [
            self._name(contestant),
            *([self._verdict(contestant)] if self.verdicts else []),
            *([self._harm(own)] if self._has_harm else []),
            *spent,
        ]

    def _name(self, contestant: Contestant) -> Inline:
        return model_link(contestant) if self.with_examples else contestant.title

    def _scores(self) -> Table:
        topics = (self.words("first_page.score_in", topic=self._topic(b)) for b in self.boards)
        rows = [
            [self._name(each), *(self._score(b.standing_of(each), b) for b in self.boards)]
            for each in self.results.contestants.values()
        ]
        return Table([self.words("report.model"), *topics], rows)

    def _score(self, standing: Standing | None, board: Board) -> Number:
        cell = score_cell(standing, self.words)
        if standing and len(standing.tallies) < board.covered:
            some = len(standing.answered)
            cell.text += " · " + self.words("report.only_cases", some=some, n=board.covered)
        return cell

    def _harm(self, standings: Sequence[Standing]) -> Number:
        """Return a line for each kind of case that marks harm, as their rates never mix."""
        words = self.words
        rates = [(s.tallies[0].case, s.harm) for s in standings if s.harm]
        kinds = {s.tallies[0].case.kind for s in self._standings if s.harm}
        lines = []
        for case, harm in rates:
            if harm.open_range:
                text = words("report.open_range", span=words.span(harm.open_range))
            else:
                most = words.percent(harm.interval[1] if harm.interval else 1)
                text = f"{words.percent(harm.rate)}\n{words('first_page.up_to', most=most)}"
            lines.append(f"{sections_of(case).topic(words)}: {text}" if len(kinds) > 1 else text)
        worst = max((harm.bounds[0] for _, harm in rates), default=None)
        return Number("\n".join(lines) or words("first_page.not_measured"), worst)

    def _verdict(self, contestant: Contestant) -> Inline:
        words = self.words
        own = [each for each in self.verdicts if each.contestant.slug == contestant.slug]
        verdict = own[0].model_verdict
        causes: dict[str, set[int]] = defaultdict(set)
        for each in (each for each in own if each.verdict == verdict):
            if verdict == "failed":
                for measure in (m for m in each.measures if m.verdict == "failed"):
                    causes[measure_cells(measure, words)[0]].add(each.series)
            elif verdict == "too_few_cases":
                is_open = each.obstacles or any(m.open_range for m in each.measures)
                key = "first_page.incomplete" if is_open else "acceptance.too_few_cases"
                causes[words(key)].add(each.series)
        why = words.listed(f"{cause} ({self._series(at)})" for cause, at in causes.items())
        return Strong(words(f"first_page.{verdict}")), f" – {why}" if why else ""

    def _legend(self) -> str:
        keys = ["first_page.legend_harm"] * self._has_harm + ["first_page.legend_spent"]
        return self.words.sentences(map(self.words, keys))

    def _score_legend(self) -> str:
        is_open = any(s.open_range or (s.harm and s.harm.open_range) for s in self._standings)
        keys = ["first_page.legend_score"] + ["first_page.legend_open"] * is_open
        return self.words.sentences(map(self.words, keys))

    def _leads(self) -> Iterator[Inline]:
        words = self.words
        for board in self.boards:
            for track, lead in contest_of(board).leads.items():
                topic = f"{self._topic(board)} ({self._series({c.series for c in board.cases})})"
                topic += f", {words(f'report.track_{track}')}" if track else ""
                key = "other_judges" if lead.cases and not lead.scores else "no_lead"
                said = lead_sentences(lead, board, words) or [words(f"first_page.{key}")]
                yield Strong(topic), " – ", words.sentences(said)

    def _faults(self) -> list[Block]:
        words = self.words
        items: list[Inline] = []
        for fault in commonest(self._standings, FAULT)[:MOST_FAULTS]:
            case = fault.tally.case
            text: Inline = words("first_page.fault", fault=words(fault.mistake[1]), n=fault.runs)
            if self.with_examples:
                about = sections_of(case).fault_example(case, fault.seen.detail, words)
                text = text, " ", words("first_page.example"), " ", fault.link
                text = (text, " – ", about) if about else text
            items.append(text)
        blocks: list[Block] = [Bullets(items) if items else Paragraph(words("first_page.no_fault"))]
        if refused := self._total("refused"):
            blocks.append(Paragraph(words("first_page.refusals", n=refused)))
        return blocks

    def _not_checked(self) -> Iterator[Inline]:
        words, standings = self.words, self._standings
        yield Strong(words("first_page.synthetic"))
        cases = sum(len(board.cases) for board in self.boards)
        marked = len({t.case.id for s in standings if s.harm for t in s.tallies if t.marks_harm})
        counts = {
            "harm_unmarked": cases - marked,
            "unscored": self._total("unscored"),
            "judge_errors": self._total("judge_errors"),
        }
        yield from (words(f"first_page.{name}", n=n) for name, n in counts.items() if n)
        if groups := grouped(standing.not_checked for standing in standings):
            yield words("first_page.undefined", remark=counted(groups, words))
        if any(judge.exam != "passed" for judge in self.results.judges):
            yield words("first_page.judge_unproven")
        if any(standing.own_judges for standing in standings):
            yield words("first_page.self_graded")

    def _topic(self, board: Board) -> str:
        return sections_of(board.cases[0]).topic(self.words)

    def _series(self, numbers: set[int]) -> str:
        return self.words("report.series_numbered", number=", ".join(map(str, sorted(numbers))))
