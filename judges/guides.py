"""Loads the implementation guides that cases name."""

from functools import partial

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.guided import GuidedCase
from clinsuite.validators.fhir.guides import FhirSetup, Guides, load_guides, source_from

MAX_NOTES = 5


class GuideError(InputError):
    """A case's guides cannot be loaded, or do not hold its profile."""


class LoadedGuides:
    """Loads each set of guides once, and tries one that fails no second time."""

    def __init__(self) -> None:
        self._loaded: dict[tuple[tuple[str, ...], FhirSetup], Guides | str] = {}

    def of(self, case: GuidedCase, setup: FhirSetup) -> Guides:
        """Return the case's guides, with its profiles ready, or raise GuideError."""
        from clinsuite.validators.fhir.required_profiles import why_unusable

        sources = tuple(map(partial(source_from, case.place_of("guides").file.parent), case.guides))
        if isinstance(guides := self._load(sources, setup), str):
            if isinstance(own := self._load((), setup), str):
                raise GuideError(f"`[fhir]` in suite.toml: {own}")
            raise GuideError(f"{case.place_of('guides').text}: guides: {guides}")
        for url in case.profile:
            if problem := why_unusable(url, guides.definitions):
                notes = "".join(f"\n  {note.text('en')}" for note in guides.notes[:MAX_NOTES])
                raise GuideError(f"{case.place_of('profile').text}: profile: {problem}{notes}")
        return guides

    def _load(self, sources: tuple[str, ...], setup: FhirSetup) -> Guides | str:
        from clinsuite.validators.fhir.packages.files import PackageError

        if (sources, setup) not in self._loaded:
            try:
                self._loaded[sources, setup] = load_guides(sources, setup)
            except PackageError as error:
                self._loaded[sources, setup] = str(error)
        return self._loaded[sources, setup]
