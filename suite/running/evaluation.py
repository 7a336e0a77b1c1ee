"""Splits a run into the steps before, during and after its calls."""

from collections.abc import Sequence
from dataclasses import dataclass

from clinsuite.catalog.cases import Case
from clinsuite.catalog.combining import Catalogs
from clinsuite.catalog.selection import Selection
from clinsuite.reports.acceptance import check_requirements
from clinsuite.reports.folder import Folder
from clinsuite.reports.site import renderer_of, write_report
from clinsuite.reports.wording import Words
from clinsuite.runners.batch import Outcome
from clinsuite.runners.grading import follow_renames
from clinsuite.running.accepting import AcceptanceGate
from clinsuite.running.answer_age import AgeLimit
from clinsuite.running.gates import Gate, too_old
from clinsuite.running.request import Progress, RunRequest
from clinsuite.running.result import RunResult
from clinsuite.running.runs import arun_cases
from clinsuite.settings import Settings
from clinsuite.stores import catalog_to_report, catalog_with_runs, open_for_reading


@dataclass(frozen=True)
class Evaluation:
    """Carries out one run. Each step opens the store itself, so each may have its own thread."""

    settings: Settings
    catalogs: Catalogs
    selection: Selection
    cases: Sequence[Case]
    request: RunRequest
    lang: str
    format: str
    gate: Gate | None
    age: AgeLimit | None
    """It holds wherever a gate does."""
    age_is_gate: bool
    """The caller has set the age, so it also holds without another gate."""

    def prepare(self) -> None:
        """Refuse a wrong option or folder before a call is paid, and follow renames."""
        if self.gate:
            self.gate.check_applies(self.cases)
        check_requirements(self.settings.acceptance, self.catalogs)
        Folder(self.settings.out).claim(renderer_of(self.format, Words(self.lang)).overview)
        if self.settings.store.exists():
            catalog = catalog_with_runs(self.settings, self.selection, self.catalogs)
            with open_for_reading(self.settings) as store:
                follow_renames(store, catalog)

    async def ask(self, progress: Progress | None) -> Outcome:
        """Store the answers and grades that are missing."""
        return await arun_cases(self.cases, self.settings, self.request, progress)

    def finish(self, outcome: Outcome) -> RunResult:
        """Write the report and apply the gate, unless the run was interrupted."""
        if outcome.interrupted:
            return RunResult.of(outcome, [])
        catalog = catalog_to_report(self.settings, self.catalogs)
        stated, trust_judge = self.settings.acceptance, self.request.trust_judge
        # `--tx` is for the selected cases alone, and the store has it for those.
        with open_for_reading(self.settings.model_copy(update={"tx": None}), catalog) as store:
            report = write_report(
                catalog,
                store,
                self.settings.out,
                self.lang,
                self.format,
                stated,
                letterhead=self.settings.letterhead,
            )
        scores = report.scores(self.cases, outcome.contestants)
        accepting = AcceptanceGate(stated, self.selection, self.cases)
        missed: list[str] = []
        if self.gate:
            named = self.cases if self.selection.series or self.selection.cases else ()
            missed += self.gate.shortfalls(scores, named, trust_judge, self.age)
        elif self.age and self.age_is_gate:
            missed += too_old([s for s in scores if s.series not in accepting.required], self.age)
        result = RunResult.of(outcome, scores, report.path, missed)
        return accepting.applied(result, report.results, outcome.contestants, trust_judge, self.age)
