"""Defines what a kind of case can add to the pages."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from clinsuite.catalog.cases import Case
from clinsuite.catalog.kind_registry import part_of
from clinsuite.judges.grades import Grade
from clinsuite.reports.document import Block, Code, Inline
from clinsuite.reports.fact_scores import CountsByKind
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.tally import Mistake
from clinsuite.reports.wording import Words
from clinsuite.store.records import Contestant

_Case = TypeVar("_Case")


class Sections(Generic[_Case]):
    """Supplies one kind's parts of the pages.

    The pages themselves show ranking, intervals, baselines, breakdowns, cost and prompt.

    Sections start with a heading of level 2. `definition` and `help` also run on an empty store,
    for every case, so they must be cheap and import no grading code.
    """

    metrics: Mapping[str, str] = {"score": "report.score"}
    """The ranking's columns: names of `Kind.metrics`, with the message key of each heading."""
    metrics_with_interval: Sequence[str] = ("score",)
    ranks_tracks_apart = False
    shows_reliability = False
    """Whether to show pass^k, which needs a score of 100 % to be within reach in every case."""

    def grading(self, case: _Case, words: Words) -> str:
        """Return a few words on what grades the case."""
        return words("report.by_code")

    def topic(self, words: Words) -> str:
        """Return what the first page calls cases of this kind."""
        return words("report.cases")

    def legend(self, words: Words) -> str:
        """Return what the ranking's columns mean, to stand right below it."""
        return ""

    def fault_example(self, case: _Case, detail: object, words: Words) -> str:
        """Return a few words on the example of a fault, from what `mistakes` gave with it."""
        return ""

    def help(self, words: Words) -> Sequence[Block]:
        """Return blocks that explain the metrics, without a heading."""
        return ()

    def baseline_title(self, name: str, words: Words) -> str:
        """Return the title for a name from `Kind.baselines`."""
        return name

    def remarks(self, contestant: Contestant, words: Words) -> Sequence[str]:
        """Return the remarks to show beside the contestant in the ranking."""
        return ()

    def marks(self, case: _Case, grade: Grade) -> Iterable[str]:
        """Return what the sections want counted beside `Grade.counts`: see `Standing.marks`."""
        return ()

    def mistakes(self, case: _Case, grade: Grade) -> Iterable[tuple[Mistake, object]]:
        """Return what `Tally.mistakes` counts once a run, each with what the example shows."""
        return ()

    def fact_counts(self, case: _Case, grade: Grade) -> CountsByKind:
        """Return the counts behind the answer's precision and recall."""
        return {}

    def harm_evidence(self, case: _Case, grade: Grade, words: Words) -> Inline:
        """Return why a harmful answer is harmful, for the list of such answers."""
        return grade.reason

    def definition(self, case: _Case, words: Words) -> Sequence[Block]:
        """Return the sections of the case page between the description and the prompt."""
        return ()

    def case_sections(self, case: _Case, board: Board, words: Words) -> Sequence[Block]:
        """Return the sections of the case page above the runs. The board has this case alone."""
        return ()

    def run_blocks(self, case: _Case, answer: str, grade: Grade, words: Words) -> Sequence[Block]:
        """Return the blocks of one graded or open run, with its answer and without headings."""
        return [Code(answer)]

    def overview_sections(self, board: Board, words: Words) -> Sequence[Block]:
        return ()

    def series_sections(self, board: Board, words: Words) -> Sequence[Block]:
        return ()

    def model_sections(self, standing: Standing, board: Board, words: Words) -> Sequence[Block]:
        return ()


def sections_of(case: Case) -> Sections[Any]:
    sections: Sections[Any] = part_of(case.kind, "sections", "SECTIONS") or _PLAIN
    return sections


_PLAIN: Sections[Any] = Sections()
