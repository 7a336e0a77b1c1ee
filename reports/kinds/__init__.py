"""What each kind of case adds to the pages, and the one table from a kind to that."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, Generic, TypeVar

from clinsuite.catalog.cases import Case
from clinsuite.judges.grades import Grade
from clinsuite.reports.document import Block, Code
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.wording import Words
from clinsuite.runners.records import Contestant

_Case = TypeVar("_Case")

# Imported on first use. Each module has a `KIND`, and its messages in `messages/`.
_MODULES = {
    "rubric": "clinsuite.reports.kinds.rubric",
    "cohort": "clinsuite.reports.kinds.cohort",
    "defects": "clinsuite.reports.kinds.defects",
}


class Kind(Generic[_Case]):
    """The pages themselves show ranking, intervals, baselines, breakdowns, cost and prompt.

    Sections start with a heading of level 2. `definition` and `help` also run on an empty store,
    for every case, so they must be cheap and import no grader.
    """

    metrics: Mapping[str, str] = {"score": "report.score"}
    """The ranking's columns: names of `Grader.metrics`, with the message key of each heading."""
    metrics_with_interval: Sequence[str] = ("score",)
    ranks_tracks_apart = False
    shows_reliability = False
    """pass^k makes sense: a score of 100 % is within reach in every case."""

    def grading(self, case: _Case, words: Words) -> str:
        """A few words on what grades the case."""
        raise NotImplementedError

    def help(self, words: Words) -> Sequence[Block]:
        """What the metrics mean, without a heading."""
        return ()

    def baseline_title(self, name: str, words: Words) -> str:
        """For a name from `Grader.baselines`."""
        return name

    def remarks(self, contestant: Contestant, words: Words) -> Sequence[str]:
        """Shown beside the contestant in the ranking."""
        return ()

    def marks(self, case: _Case, grade: Grade) -> Iterable[str]:
        """What the sections want counted beside `Grade.counts`: see `Standing.marks`."""
        return ()

    def violated(self, case: _Case, grade: Grade) -> list[str]:
        """The ids in `Grade.criteria` that count against the answer."""
        return []

    def definition(self, case: _Case, words: Words) -> Sequence[Block]:
        """Sections of the case page, between the description and the prompt."""
        return ()

    def case_sections(self, case: _Case, board: Board, words: Words) -> Sequence[Block]:
        """Sections of the case page, above the runs. The board has this case alone."""
        return ()

    def run_blocks(self, case: _Case, answer: str, grade: Grade, words: Words) -> Sequence[Block]:
        """One graded or open run, without headings. It includes the answer."""
        return [Code(answer)]

    def overview_sections(self, board: Board, words: Words) -> Sequence[Block]:
        return ()

    def series_sections(self, board: Board, words: Words) -> Sequence[Block]:
        return ()

    def model_sections(self, standing: Standing, board: Board, words: Words) -> Sequence[Block]:
        return ()


def kind_of(case: Case) -> Kind[Any]:
    return _kind(case.kind)


@cache
def _kind(name: str) -> Kind[Any]:
    kind: Kind[Any] = import_module(_MODULES[name]).KIND
    return kind
