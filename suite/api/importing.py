"""Gives `Suite` the methods that import cases and answers."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clinsuite.api.base import Base
from clinsuite.catalog.arguments import checked, options_of
from clinsuite.catalog.errors import InputError
from clinsuite.running.request import Progress, RunRequest

if TYPE_CHECKING:
    from clinsuite.importing.drafts import Imported, ImportOptions
    from clinsuite.importing.formats import Source


class Importing(Base):
    @checked
    def import_cases(self, file: Path | str, **options: Any) -> "Imported":
        """Add a file's cases to your catalogue. The options are those of `suite import`."""
        return self._import_cases(*_opened(file, options))

    @checked
    def import_answers(
        self,
        file: Path | str,
        *,
        model: str | None = None,
        prefix: str | None = None,
        encoding: str | None = None,
        judges: Sequence[str] = (),
        trust_judge: bool = False,
        progress: Progress | None = None,
    ) -> "Imported":
        """Store and grade answers produced elsewhere. `model` names the rows that name none."""
        from clinsuite.importing.answers import import_answers

        source, _ = _opened(file, {"prefix": prefix, "encoding": encoding})
        request = RunRequest(judges=judges, trust_judge=trust_judge)
        return import_answers(source, self._settings, model, prefix, request, progress)

    @checked
    def import_file(
        self,
        file: Path | str,
        *,
        model: str | None = None,
        judges: Sequence[str] = (),
        trust_judge: bool = False,
        progress: Progress | None = None,
        on_stored: Callable[["Imported"], object] | None = None,
        **options: Any,
    ) -> "Imported":
        """Import cases or answers, whichever the file holds.

        `on_stored` is called once answers are in the store, before they are graded.
        """
        source, chosen = _opened(file, options)
        if source.format == "answers":
            from clinsuite.importing.answers import import_answers

            request = RunRequest(judges=judges, trust_judge=trust_judge)
            return import_answers(
                source, self._settings, model, chosen.prefix, request, progress, on_stored
            )
        if model or judges:
            raise InputError(f"{file} holds cases. --model and --judge are for a file of answers.")
        return self._import_cases(source, chosen)

    def _import_cases(self, source: "Source", options: "ImportOptions") -> "Imported":
        from clinsuite.importing.cases import import_cases

        if (catalog := self._settings.catalog) is None:
            raise InputError(
                "Name the catalogue with --catalog DIR, or start one with `suite init`."
            )
        self._forget_catalogs()
        return import_cases(source, catalog, options, self._settings.grading)


def _opened(file: Path | str, options: dict[str, Any]) -> "tuple[Source, ImportOptions]":
    from clinsuite.importing.drafts import ImportOptions
    from clinsuite.importing.formats import open_source

    chosen = options_of(ImportOptions, options)
    return open_source(Path(file), chosen), chosen
