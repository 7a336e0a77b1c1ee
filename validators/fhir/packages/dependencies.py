"""Finds the packages that the sources name or need, and puts them in the order of their layers.

A package comes from the other sources, then from `~/.fhir/packages`, and from the registry only for
NAME#VERSION. If a needed version cannot be had, another among the sources stands in. For a
dependency on another FHIR version, the package with the suffix `.r4` is tried.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from clinsuite.validators.fhir.guides import PACKAGE_ID
from clinsuite.validators.fhir.packages import standard_cache
from clinsuite.validators.fhir.packages.files import PackageError
from clinsuite.validators.fhir.packages.sources import (
    Source,
    archive_source,
    folder_source,
    sources_at,
)
from clinsuite.validators.fhir.packages.versions import best_version, version_order

if TYPE_CHECKING:
    from clinsuite.validators.fhir.packages.registry import Registry

MAX_PACKAGES = 200

# Each of these repeats the definitions that are shipped.
_SHIPPED = ("hl7.fhir.r4.core", "hl7.fhir.r4.corexml", "hl7.fhir.r4.examples", "hl7.fhir.core")


class _Missing(Exception):
    """A package cannot be had, for this reason."""


class Resolution:
    """The given sources with all their dependencies. The order of the sources plays no part."""

    def __init__(self, sources: Sequence[str], registry_url: str) -> None:
        self.paths: list[Path] = []
        """All that was read."""
        self.missing: dict[str, str] = {}
        """Why each dependency could not be had, by `NAME#VERSION`."""
        self._registry_url = registry_url
        self._needs: dict[Source, list[Source]] = {}
        self._found: dict[tuple[str, str], Source] = {}
        self._by_place: dict[str, Source] = {}
        self._given: list[Source] = []
        names = sorted({s for s in sources if PACKAGE_ID.fullmatch(s) and not Path(s).exists()})
        local = [source for s in sorted({*sources} - {*names}) for source in self._at(s)]
        self._given = sorted((s for s in local if s.name not in _SHIPPED), key=_rank)
        named = [source for name in names for source in self._named(name)]
        self._given = sorted({*self._given, *named}, key=_rank)
        for source in self._given:
            if not source.is_r4:
                raise PackageError(f"{source.place}: {_other_version(source)}")
        self._follow(named, may_fetch=True)
        self._follow(self._given, may_fetch=False)

    def in_order(self) -> list[Source]:
        """Return each source after what it needs, and a package after its older versions."""
        ranked = sorted(self._needs, key=_rank)
        seen, ordered = set(), []

        def visit(source: Source) -> None:
            if source not in seen:
                seen.add(source)
                older = [s for s in ranked if s.name == source.name and _rank(s) < _rank(source)]
                for below in (*older, *self._needs[source]):
                    visit(below)
                ordered.append(source)

        for source in ranked:
            if source.name:
                visit(source)
        return ordered + [source for source in ranked if not source.name]

    def _at(self, source: str) -> list[Source]:
        try:
            path = Path(source).expanduser()
            exists = path.exists()
        except (OSError, RuntimeError) as error:
            raise PackageError(f"{source}: {error}") from None
        if not exists:
            raise PackageError(
                f"{source}: no such file or folder. A package is named as NAME#VERSION."
            )
        self.paths.append(path)
        return sources_at(path)

    def _named(self, package_id: str) -> list[Source]:
        name, _, wanted = package_id.partition("#")
        if name.lower() in _SHIPPED:
            return []
        try:
            return [self._find(name.lower(), wanted, may_fetch=True)]
        except _Missing as reason:
            raise PackageError(f"{package_id}: {reason}") from None

    def _follow(self, start: Sequence[Source], may_fetch: bool) -> None:
        pending = list(start)
        for source in pending:
            if source in self._needs:
                continue
            self._needs[source] = []
            if sum(bool(each.name) for each in self._needs) + len(self.missing) > MAX_PACKAGES:
                raise PackageError(
                    f"{source.place}: more than the limit of {MAX_PACKAGES} packages"
                )
            if len(source.dependencies) > MAX_PACKAGES:
                raise PackageError(f"{source.place}: more than {MAX_PACKAGES} dependencies")
            for stated, wanted in sorted(source.dependencies.items()):
                # With `short@npm:name`, a package needs a second version of another.
                name = stated.rpartition("@npm:")[2].lower()
                if name not in _SHIPPED and f"{name}#{wanted}" not in self.missing:
                    self._needs[source] += self._dependency(name, wanted, may_fetch)
            pending += self._needs[source]

    def _dependency(self, name: str, wanted: str, may_fetch: bool) -> list[Source]:
        try:
            source = self._find(name, wanted, may_fetch)
            if source.is_r4:
                return [source]
            reason = _other_version(source)
            # HL7 publishes a guide for several FHIR versions under names with their suffixes.
            with suppress(_Missing):
                if (twin := self._find(f"{name}.r4", wanted, may_fetch)).is_r4:
                    return [twin]
        except _Missing as error:
            reason = str(error)
        # The user's choice of another version is better than none.
        if others := [s for s in self._given if s.name in (name, f"{name}.r4")]:
            return others[-1:]
        self.missing[f"{name}#{wanted}"] = reason
        return []

    def _find(self, name: str, wanted: str, may_fetch: bool) -> Source:
        if not PACKAGE_ID.fullmatch(f"{name}#{wanted}"):
            raise _Missing("this is not the name and version of a FHIR package")
        given = {source.version: source for source in self._given if source.name == name}
        if version := best_version(wanted, given):
            return given[version]
        if (name, wanted) not in self._found:
            if folder := standard_cache.find(name, wanted):
                self._found[name, wanted] = self._cached(folder)
            elif may_fetch:
                self._found[name, wanted] = self._fetch(name, wanted)
            else:
                raise _Missing(f"it is not among the sources or in {standard_cache.cache_folder()}")
        return self._found[name, wanted]

    def _cached(self, folder: Path) -> Source:
        if folder.name not in self._by_place:
            self.paths.append(folder)
            self._by_place[folder.name] = folder_source(folder)
        return self._by_place[folder.name]

    def _fetch(self, name: str, wanted: str) -> Source:
        from clinsuite.validators.fhir.packages.registry import Unavailable

        try:
            version, archive = self._registry.download(name, wanted)
        except Unavailable as error:
            raise _Missing(f"it is not in {standard_cache.cache_folder()}, and {error}") from None
        source = archive_source(archive, package_id := f"{name}#{version}")
        if source.name != name:
            raise PackageError(f"{package_id}: the registry sent {source.name or 'no package'}")
        with suppress(OSError):  # Where the cache is read-only, the download serves this once.
            standard_cache.install(package_id, archive)
            self.paths.append(standard_cache.cache_folder() / package_id)
        return self._by_place.setdefault(package_id, source)

    @cached_property
    def _registry(self) -> "Registry":
        from clinsuite.validators.fhir.packages.registry import Registry

        return Registry(self._registry_url)


def _rank(source: Source) -> tuple[str, object, str]:
    return source.name, version_order(source.version), source.digest


def _other_version(source: Source) -> str:
    versions = ", ".join(source.fhir_versions)
    return f"the package is for FHIR {versions}, and only those for R4 (4.0.1) can be loaded"
