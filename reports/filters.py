"""Narrows a report to some models and cases."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.selection import Selection
from clinsuite.reports.document import Notice
from clinsuite.reports.phrases import named_cases, phrase, phrases_joined
from clinsuite.reports.wording import Words
from clinsuite.store.records import Contestant


@dataclass(frozen=True)
class Filter:
    selection: Selection = Selection()
    models: Sequence[Contestant] = ()
    """Without any, all are shown."""

    @property
    def narrows_cases(self) -> bool:
        return self.selection != Selection()

    @property
    def is_set(self) -> bool:
        return self.narrows_cases or bool(self.models)

    def shows(self, contestant: Contestant) -> bool:
        return not self.models or any(own.slug == contestant.slug for own in self.models)

    def narrowed(self, catalog: Catalog) -> Catalog:
        if not self.narrows_cases:
            return catalog
        return replace(catalog, cases={case.id: case for case in catalog.select(self.selection)})

    def notice(self, words: Words) -> Notice:
        """Return what each page says about the filter."""
        chosen = self.selection
        filters: dict[str, Sequence[object]] = {
            "report.model": [contestant.title for contestant in self.models],
            "report.series": chosen.series,
            "report.cases": chosen.cases,
            "report.category": chosen.categories,
            "report.languages": chosen.languages,
            "report.first_cases": [chosen.limit] if chosen.limit else [],
        }
        parts = phrases_joined(
            phrase("not_checked.group", group=words(key), names=named_cases([*map(str, values)]))
            for key, values in filters.items()
            if values
        )
        return Notice(words("report.filtered", filters=parts.text(words.language)))
