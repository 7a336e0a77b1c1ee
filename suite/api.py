"""`Suite`: what the command line does, for Python programs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clinsuite.catalog.cases import Case
from clinsuite.catalog.combining import Catalogs
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.selection import Selection
from clinsuite.judges.calibration import Calibration
from clinsuite.judges.grades import Grade, Usage
from clinsuite.reporting import results as reporting
from clinsuite.reports.comparison import Comparison
from clinsuite.reports.folder import Folder
from clinsuite.reports.site import renderer_of
from clinsuite.reports.wording import Words
from clinsuite.runners.batch import Progress
from clinsuite.runners.grading import follow_renames
from clinsuite.runners.planning import PlannedCalls
from clinsuite.running.runs import RunRequest, plan_cases, run_cases
from clinsuite.settings import load_settings
from clinsuite.store.store import Store
from clinsuite.stores import catalog_with_runs, open_for_reading

if TYPE_CHECKING:
    from clinsuite.contests.cohort import CohortScore
    from clinsuite.contests.qc import QcScore
    from clinsuite.importing.drafts import Imported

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
        return self._catalogs.covering(selection).select(selection)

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
        request = request or RunRequest()
        cases = self._cases_to_run(selection, request)
        if self._settings.store.exists():
            with open_for_reading(self._settings) as store:
                follow_renames(store, self._with_runs(selection))
        outcome = run_cases(cases, self._settings, request, progress)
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
        request = request or RunRequest()
        return plan_cases(self._cases_to_run(selection, request), self._settings, request)

    def report(self, *, lang: str = "de", format: str = "md") -> Path:
        """Writes the pages and returns the overview's path."""
        return self._write_report(lang, format).path

    def export(
        self, selection: Selection = _ALL, *, models: Sequence[str] = (), lang: str = "de"
    ) -> Iterator[dict[str, object]]:
        catalog = self._with_runs(selection)
        with open_for_reading(self._settings, catalog) as store, store.snapshot():
            yield from reporting.export(catalog.select(selection), store, models, lang)

    def compare(
        self, a: str, b: str, selection: Selection = _ALL, *, lang: str = "de"
    ) -> list[Comparison]:
        catalog = self._with_runs(selection)
        with open_for_reading(self._settings, catalog) as store:
            return reporting.compare(catalog.select(selection), store, a, b, lang)

    def check(self, case: str, answer: str) -> Grade:
        """The validators alone, on one answer to the case with this id."""
        from clinsuite.authoring.checking import check_answer

        return check_answer(self._catalogs.case(case), answer, self._settings.grading)

    def lint(self, selection: Selection = _ALL) -> dict[str, list[str]]:
        """Each case's faults, by id."""
        from clinsuite.authoring.checking import lint_catalog

        return lint_catalog(self._settings.catalog, selection, self._settings.grading)

    def calibrate(
        self,
        judges: Sequence[str] = (),
        selection: Selection = _ALL,
        *,
        file: Path | str | None = None,
        encoding: str | None = None,
        overrides: bool = False,
        max_cost: float | None = None,
    ) -> list[Calibration]:
        """One result for each judge, and with several, one for their panel."""
        from clinsuite.reviewing.calibrating import calibrate_judges, labelled_answers

        # A file's rows may name any case.
        catalog = self._catalogs.everything() if file else self._with_runs(selection)
        items = labelled_answers(
            catalog, selection, self._settings, _path(file), overrides, encoding
        )
        return calibrate_judges(items, self._settings, judges, max_cost)

    def new(self, id: str, series: int | None = None, *, like: str | None = None) -> Path:
        """Writes a case into your own catalogue, and returns its YAML file."""
        from clinsuite.authoring.scaffolding import new_case

        return new_case(id, series, like, self._catalog_to_change(), self._config)

    def lock(self, selection: Selection = _ALL) -> list[str]:
        """Accepts changed prompts, and returns their cases' ids."""
        from clinsuite.catalog.locking import lock_catalog

        return lock_catalog(self._catalog_to_change(), selection)

    def import_cases(self, file: Path | str, **options: Any) -> "Imported":
        """Add a file's cases to your catalogue. The options are those of `suite import`."""
        from clinsuite.importing.cases import import_cases
        from clinsuite.importing.drafts import ImportOptions

        chosen, grading = ImportOptions(**options), self._settings.grading
        return import_cases(Path(file), self._catalog_to_change(), chosen, grading)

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
        from clinsuite.contests.qc import score_qc

        return score_qc(Path(gold), Path(predictions), _path(rules), threshold)

    def score_cohort(
        self,
        submission: Path | str,
        *,
        criteria: Path | str | None = None,
        patients: Path | str | None = None,
    ) -> "CohortScore":
        from clinsuite.contests.cohort import score_cohort

        own = _path(criteria), _path(patients)
        return score_cohort(Path(submission), *own, settings=self._settings)

    def salvage(self, file: Path | str) -> int:
        """Copy what can be read of a damaged store into a new one. Return how many replies."""
        from clinsuite.store.salvage import salvage

        salvage(self._settings.store, Path(file))
        with Store.open(Path(file)) as store:
            return store.reply_count()

    @cached_property
    def _catalogs(self) -> Catalogs:
        return Catalogs(self._settings.catalog, self._settings.include)

    def _with_runs(self, selection: Selection = _ALL) -> Catalog:
        return catalog_with_runs(self._settings, selection, self._catalogs)

    def _cases_to_run(self, selection: Selection, request: RunRequest) -> list[Case]:
        if request.stored_only:
            return self._with_runs(selection).select(selection)
        return self.cases(selection)

    def _catalog_to_change(self) -> Path:
        if self._settings.catalog is None:
            raise InputError("Name a catalogue of your own: Suite(catalog=DIR), or in suite.toml.")
        vars(self).pop("_catalogs", None)
        return self._settings.catalog

    def _write_report(self, lang: str, format: str) -> reporting.Report:
        catalog = self._with_runs()
        with open_for_reading(self._settings, catalog) as store:
            return reporting.write_report(catalog, store, self._settings.out, lang, format)


def _path(name: Path | str | None) -> Path | None:
    return Path(name) if name else None
