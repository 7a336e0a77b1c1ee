"""`Suite`: what the command line does, for Python programs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from clinsuite import reporting
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import Catalog, Selection, load_catalog
from clinsuite.judges.calibration import Calibration
from clinsuite.judges.grades import Grade, Usage
from clinsuite.reports.comparison import Comparison
from clinsuite.reports.folder import Folder
from clinsuite.reports.site import renderer_of
from clinsuite.reports.wording import Words
from clinsuite.runners.batch import Progress
from clinsuite.runners.grading import follow_renames
from clinsuite.runners.planning import PlannedCalls
from clinsuite.runners.store import Store
from clinsuite.running import RunRequest, plan_cases, run_cases
from clinsuite.settings import load_settings
from clinsuite.stores import open_for_reading

if TYPE_CHECKING:
    from clinsuite.cohort import CohortScore
    from clinsuite.importing.drafts import Imported
    from clinsuite.qc import QcScore

_ALL = Selection()


@dataclass(frozen=True)
class RunResult:
    scores: list[reporting.SeriesScore]
    """For each model and series, of all stored runs of the selected cases."""
    problems: list[str]
    """Why the run is incomplete. Empty where it is complete."""
    refused: bool
    """A provider refused a key or a model's name."""
    report: Path | None
    """None after Ctrl-C."""
    model_usage: Usage
    """Of this call alone."""
    judge_usage: Usage


class Suite:
    """A catalogue with its store. What is not given comes from `suite.toml`."""

    def __init__(
        self,
        config: Path | str | None = None,
        *,
        catalog: Path | str | None = None,
        store: Path | str | None = None,
        out: Path | str | None = None,
        api_base: str | None = None,
        api_key_env: str | None = None,
        judge_api_base: str | None = None,
        judge_api_key_env: str | None = None,
        concurrency: int | None = None,
        timeout: float | None = None,
        fhir_server: str | None = None,
        sandbox_model: str | None = None,
    ) -> None:
        self._config = _path(config)
        self._settings = load_settings(
            self._config,
            catalog=catalog,
            store=store,
            out=out,
            api_base=api_base,
            api_key_env=api_key_env,
            judge_api_base=judge_api_base,
            judge_api_key_env=judge_api_key_env,
            concurrency=concurrency,
            timeout=timeout,
            fhir_server=fhir_server,
            sandbox_model=sandbox_model,
        )

    def cases(self, selection: Selection = _ALL) -> list[Case]:
        return self._catalog.select(selection)

    def run(
        self,
        selection: Selection = _ALL,
        request: RunRequest | None = None,
        *,
        lang: str = "de",
        format: str = "md",
        progress: Progress | None = None,
    ) -> RunResult:
        """Asks, grades and stores what is missing, and writes the report."""
        # Refuse a wrong language, format or folder before any call is paid.
        Folder(self._settings.out).claim(renderer_of(format, Words(lang)).overview)
        cases = self.cases(selection)
        if self._settings.store.exists():
            with open_for_reading(self._settings) as store:
                follow_renames(store, self._catalog)
        outcome = run_cases(cases, self._settings, request or RunRequest(), progress)
        report = None if outcome.interrupted else self._write_report(lang, format)
        return RunResult(
            report.scores(cases, outcome.contestants) if report else [],
            outcome.problems,
            outcome.refused,
            report.path if report else None,
            outcome.model_usage,
            outcome.judge_usage,
        )

    def plan(
        self, selection: Selection = _ALL, request: RunRequest | None = None
    ) -> list[PlannedCalls]:
        """The calls that `run` would make."""
        return plan_cases(self.cases(selection), self._settings, request or RunRequest())

    def report(self, *, lang: str = "de", format: str = "md") -> Path:
        """Writes the pages and returns the overview's path."""
        return self._write_report(lang, format).path

    def export(
        self, selection: Selection = _ALL, *, models: Sequence[str] = (), lang: str = "de"
    ) -> Iterator[dict[str, object]]:
        with self._store() as store, store.snapshot():
            yield from reporting.export(self.cases(selection), store, models, lang)

    def compare(
        self, a: str, b: str, selection: Selection = _ALL, *, lang: str = "de"
    ) -> list[Comparison]:
        with self._store() as store:
            return reporting.compare(self.cases(selection), store, a, b, lang)

    def check(self, case: str, answer: str) -> Grade:
        """The validators alone, on one answer to the case with this id."""
        from clinsuite.checking import check_answer

        return check_answer(self._catalog.case(case), answer, self._settings.grading)

    def lint(self, selection: Selection = _ALL) -> dict[str, list[str]]:
        """Each case's faults, by id."""
        from clinsuite.checking import lint_catalog

        return lint_catalog(self._settings.catalog, selection, self._settings.grading)

    def calibrate(
        self,
        judges: Sequence[str] = (),
        selection: Selection = _ALL,
        *,
        file: Path | str | None = None,
        overrides: bool = False,
        max_cost: float | None = None,
    ) -> list[Calibration]:
        """One result for each judge, and with several, one for their panel."""
        from clinsuite.calibrating import calibrate_judges, labelled_answers

        items = labelled_answers(self._catalog, selection, self._settings, _path(file), overrides)
        return calibrate_judges(items, self._settings, judges, max_cost)

    def new(self, id: str, series: int, *, like: str | None = None) -> Path:
        """Writes a case into your own catalogue, and returns its YAML file."""
        from clinsuite.scaffolding import new_case

        return new_case(id, series, like, self._catalog_to_change(), self._config)

    def lock(self, selection: Selection = _ALL) -> list[str]:
        """Accepts changed prompts, and returns their cases' ids."""
        from clinsuite.catalog.locking import lock_catalog

        return lock_catalog(self._catalog_to_change(), selection)

    def import_cases(
        self, file: Path | str, *, series: int | None = None, language: str | None = None
    ) -> "Imported":
        from clinsuite.importing.cases import ImportOptions, import_cases

        options = ImportOptions(series=series, language=language)
        return import_cases(Path(file), self._catalog_to_change(), options)

    def import_answers(self, file: Path | str, *, model: str | None = None) -> "Imported":
        """Stores answers produced elsewhere, and grades them."""
        from clinsuite.importing.answers import import_answer_file

        return import_answer_file(Path(file), self._settings, model)[0]

    def score_qc(
        self,
        gold: Path | str,
        predictions: Path | str,
        *,
        rules: Path | str | None = None,
        threshold: float = 90,
    ) -> "QcScore":
        from clinsuite.qc import score_qc

        return score_qc(Path(gold), Path(predictions), _path(rules), threshold)

    def score_cohort(
        self,
        submission: Path | str,
        *,
        criteria: Path | str | None = None,
        patients: Path | str | None = None,
    ) -> "CohortScore":
        from clinsuite.cohort import score_cohort

        own = _path(criteria), _path(patients)
        return score_cohort(Path(submission), *own, settings=self._settings)

    def salvage(self, file: Path | str) -> int:
        """Copy what can be read of a damaged store into a new one. Return how many replies."""
        from clinsuite.runners.salvage import salvage

        salvage(self._settings.store, Path(file))
        with Store.open(Path(file)) as store:
            return store.reply_count()

    @cached_property
    def _catalog(self) -> Catalog:
        return load_catalog(self._settings.catalog)

    def _catalog_to_change(self) -> Path:
        if self._settings.catalog is None:
            raise InputError("Name a catalogue of your own: Suite(catalog=DIR), or in suite.toml.")
        vars(self).pop("_catalog", None)
        return self._settings.catalog

    def _store(self) -> Store:
        return open_for_reading(self._settings, self._catalog)

    def _write_report(self, lang: str, format: str) -> reporting.Report:
        with self._store() as store:
            return reporting.write_report(self._catalog, store, self._settings.out, lang, format)


def _path(name: Path | str | None) -> Path | None:
    return Path(name) if name else None
