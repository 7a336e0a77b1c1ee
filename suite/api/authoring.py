"""Gives `Suite` the methods that read, write and prove cases."""

import weakref
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

from clinsuite.api.base import ALL, Base, path_or_none
from clinsuite.catalog.arguments import checked
from clinsuite.catalog.base import Language
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_text
from clinsuite.catalog.loader import select_from
from clinsuite.catalog.selection import Selection

if TYPE_CHECKING:
    from clinsuite.authoring.checking import CheckResult
    from clinsuite.importing.facts.table import FactTable
    from clinsuite.runners.given_answers import GivenAnswers


class Started(NamedTuple):
    """Names the files of a new catalogue."""

    config: Path
    catalog: Path
    workbook: Path


class Authoring(Base):
    @checked
    def cases(self, selection: Selection = ALL) -> list[Case]:
        """Return the selected cases, in the order of series and id."""
        return select_from(self._catalogs.covering(selection).cases.values(), selection)

    @checked
    def case(self, id: str) -> Case:
        """Return the case with this id, of your own catalogue or the bundled one."""
        return self._catalogs.case(id)

    @checked
    def show(self, id: str) -> str:
        """Return a case as text: its criteria, and all that is sent to the model."""
        from clinsuite.authoring.case_text import case_lines

        return "\n".join(case_lines(self.case(id)))

    @checked
    def check(self, case: str, answer: str | Path, *, lang: str = "en") -> "CheckResult":
        """Run a case's validators on an answer, with no model. A `Path` is read as a file."""
        from clinsuite.authoring.checking import CheckResult, check_answer

        found = self.case(case)
        if self._prepared.get(found.id) is not found:
            self._grading_processes.prepare([found])
            self._prepared[found.id] = found
        text = read_text(answer) if isinstance(answer, Path) else answer
        return CheckResult.of(found, check_answer(found, text, self._grading_processes), lang)

    @staticmethod
    @checked
    def facts(document: str | bytes | dict[str, Any] | Path, *, lang: str = "en") -> "FactTable":
        """Return what a FHIR document or answer says. A `Path` is read as a file."""
        from clinsuite.importing.facts.drafting import fact_table

        if lang.lower() not in get_args(Language):
            raise InputError(f"--lang {lang}: choose de, en or zh.")
        return fact_table(document, lang.lower())

    @checked
    def lint(self, selection: Selection = ALL) -> dict[str, list[str]]:
        """Return each case's faults, by id. The list of a sound case is empty."""
        from clinsuite.authoring.checking import lint_catalog

        settings = self._settings
        model = settings.resolve_sandbox_model()
        return lint_catalog(settings.catalog, selection, settings.grading, model)

    @cached_property
    def _grading_processes(self) -> "GivenAnswers":
        from clinsuite.runners.given_answers import GivenAnswers

        given = GivenAnswers(self._settings.grading, self._settings.resolve_sandbox_model())
        weakref.finalize(self, given.close)
        return given

    @staticmethod
    @checked
    def init(
        folder: Path | str = ".", *, catalog: Path | str | None = None, language: str = "de"
    ) -> Started:
        """Start a catalogue, with a `suite.toml` and a workbook in the folder. Replace no file."""
        from clinsuite.authoring.scaffolding import init_catalog
        from clinsuite.importing.starter import write_starter
        from clinsuite.settings import DEFAULT_FILE

        if language not in get_args(Language):
            raise InputError(f"Unknown language {language!r}. Known: de, en, zh.")
        config = Path(folder) / DEFAULT_FILE
        root = init_catalog(config, path_or_none(catalog))
        return Started(config, root, write_starter(Path(folder), language))

    @checked
    def new(
        self, id: str, series: int | None = None, *, like: str | None = None, init: bool = False
    ) -> Path:
        """Write a case into your own catalogue, and return its YAML file.

        `like` names a case to extend. With `init`, a catalogue is started if there is none.
        """
        from clinsuite.authoring.scaffolding import new_case

        catalog = self._settings.catalog
        if catalog is None and not init:
            raise InputError("Name a catalogue of your own: Suite(catalog=DIR), or in suite.toml.")
        self._forget_catalogs()
        path = new_case(id, series, like, catalog, self._config)
        if catalog is None:
            self._read_settings()
        return path

    @checked
    def lock(self, selection: Selection = ALL) -> list[str]:
        """Accept changed prompts and rows, and return the ids of their cases and templates."""
        from clinsuite.catalog.locking import lock_catalog

        self._forget_catalogs()
        return lock_catalog(self._settings.catalog, selection)

    @cached_property
    def _prepared(self) -> dict[str, Case]:
        """Return the cases of which `check` knows that they can be graded here."""
        return {}
