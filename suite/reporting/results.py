"""Scores, compares and exports stored results, without calling a model."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from clinsuite.catalog.arguments import checked
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.reports import comparison
from clinsuite.reports.acceptance import Acceptance, acceptances
from clinsuite.reports.comparison import comparisons, contestants_named, find_contestant
from clinsuite.reports.requirements import Requirements, share_of
from clinsuite.reports.results import Results
from clinsuite.reports.summary import SeriesScore, series_scores
from clinsuite.reports.wording import Words
from clinsuite.store.store import Store


class Comparison(comparison.Comparison):
    """Compares two models on the shared cases of one kind."""

    @property
    def passed(self) -> bool:
        """Return whether B passes the gate of `--fail-if-worse`."""
        return not self.shortfalls

    @checked
    def text(self, lang: str = "de") -> str:
        """Return the finding in sentences, or why there is none."""
        return "\n".join(comparison.sentences(self, Words(lang)))

    @checked
    def table(self, lang: str = "de") -> tuple[list[str], list[list[str]], str]:
        """Return the header, the rows and the title of a table of the cases that changed."""
        words = Words(lang)
        return *comparison.changed_table(self, words), words("statistics.changed_cases")


def scores(
    cases: Sequence[Case], store: Store, contestants: Iterable[int] | None = None
) -> list[SeriesScore]:
    """Return the figures of `Report.scores`, without writing a report."""
    wanted = None if contestants is None else set(contestants)
    return series_scores(Results(cases, store.runs(cases), store.missing(cases)), cases, wanted)


def acceptance(
    cases: Sequence[Case], store: Store, required: Requirements, models: Sequence[str] = ()
) -> list[Acceptance]:
    """Return the verdicts on these models, by default on all."""
    ids = {c.id for name in models for c in contestants_named(name, store.contestants())}
    results = Results(cases, store.runs(cases), store.missing(cases))
    return acceptances(results, required, contestants=ids or None)


def compare(
    cases: Sequence[Case],
    store: Store,
    a: str,
    b: str,
    lang: str = "de",
    detect: float | str | None = None,
    trust_judge: bool = False,
) -> list[Comparison]:
    """Pair two models on the cases that both answered, and return one result for each kind."""
    words, size = Words(lang), comparison.DETECT if detect is None else share_of(str(detect))
    if size is None or not 0.001 <= size < 1:
        raise InputError(
            f"--detect takes a difference from 0.1% to under 100%, such as 5%, not {detect!r}."
        )
    with store.snapshot():
        pair = [find_contestant(name, store.contestants()) for name in (a, b)]
        if pair[0].slug == pair[1].slug:
            raise InputError(f"Both names mean {pair[0].title}. Name two different models.")
        slugs = {contestant.slug for contestant in pair}
        runs = (run for run in store.runs(cases) if run.contestant.slug in slugs)
        results = Results(cases, runs, store.missing(cases))
    found = comparisons(results, pair[0], pair[1], words, size, trust_judge)
    return [Comparison(**vars(each)) for each in found]


def export(
    cases: Sequence[Case],
    store: Store,
    models: Sequence[str] = (),
    lang: str = "de",
    with_missing: bool = False,
) -> Iterator[dict[str, object]]:
    """Return the current runs of the cases, with the keys of `suite export`."""
    from clinsuite.reports.export import record_of, record_of_missing

    language = Words(lang).language
    known = store.contestants()
    ids = {contestant.slug for name in models for contestant in contestants_named(name, known)}
    by_id = {case.id: case for case in cases}
    missing = [
        record_of_missing(by_id[gap.case], gap)
        for gap in (store.missing(cases) if with_missing else ())
        if not ids or gap.contestant.slug in ids
    ]
    records = (
        record_of(by_id[run.case], run, language)
        for run in store.runs(cases)
        if not ids or run.contestant.slug in ids
    )
    return chain(records, missing)
