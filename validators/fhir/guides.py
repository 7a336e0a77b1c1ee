"""Loads implementation guides, and layers them over FHIR R4."""

import os
import re
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from clinsuite.validators.evidence import Evidence, evidence
from clinsuite.validators.fhir.definitions import Definitions, base_r4

PACKAGE_ID = re.compile(r"[A-Za-z0-9][\w.-]{0,150}#[A-Za-z0-9*][\w.*+-]{0,80}", re.ASCII)
MAX_REMEMBERED = 16

_CLOCK_TICK_NS = 20_000_000


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname)


@dataclass(frozen=True, slots=True)
class FhirSetup:
    """What the table `[fhir]` of `suite.toml` says."""

    registry: str = "https://packages.fhir.org"
    """Packages that are named as `NAME#VERSION` are fetched from here."""
    tx: str | None = None
    """A terminology server's URL, `off` for no code checks, or None for the offline ones."""
    guides: tuple[str, ...] = ()
    """These sources always apply, such as licensed code systems."""

    def __post_init__(self) -> None:
        if not _is_web_address(self.registry):
            raise ValueError("`registry` must be a URL that starts with https:// or http://")
        if self.tx not in (None, "off") and not _is_web_address(self.tx or ""):
            raise ValueError("`tx` must be `off`, or a URL that starts with https:// or http://")


@dataclass(frozen=True, slots=True)
class Guides:
    definitions: Definitions
    digest: str = ""
    """A hash of the content of all that was loaded, or empty if nothing was. It ignores `tx`."""
    missing: tuple[str, ...] = ()
    """The dependencies that could not be had, each as `NAME#VERSION`."""
    notes: tuple[Evidence, ...] = ()
    """What the user should know: each missing dependency, and each file that was left out."""
    faulty: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Why each definition could not be compiled, by its canonical URL."""


class _Loaded(NamedTuple):
    guides: Guides
    paths: list[Path]
    state: object


_remembered: dict[object, _Loaded] = {}
_lock = threading.Lock()


def source_from(folder: Path, source: str) -> str:
    """Return a source that a file in this folder names, so that it holds in any other folder."""
    path = folder / Path(source).expanduser()
    return source if PACKAGE_ID.fullmatch(source) and not path.exists() else str(path.absolute())


def load_guides(sources: Sequence[str], setup: FhirSetup = FhirSetup()) -> Guides:
    """Return R4 with these sources and those of the setup on top. Raise PackageError.

    The same call gives the same object until a file changes. To tell, it looks at each file's
    size and times, which for a large package takes some hundredths of a second.
    """
    if not (given := sorted({*setup.guides, *sources})):
        return Guides(base_r4().with_tx(setup.tx))
    key = (*given, setup, Path.cwd(), Path.home())
    with _lock:
        loaded = _remembered.pop(key, None)
        if loaded is None or loaded.state != _state(loaded.paths, loaded.guides):
            loaded = _load(given, setup)
        _remembered[key] = loaded
        if len(_remembered) > MAX_REMEMBERED:
            del _remembered[next(iter(_remembered))]
    return loaded.guides


def _load(sources: Sequence[str], setup: FhirSetup) -> _Loaded:
    from clinsuite.validators.fhir.packages.dependencies import Resolution
    from clinsuite.validators.fhir.packages.layering import layered

    # A file that is written twice within one tick of the clock keeps its time, so it is read again.
    started = time.time_ns() - _CLOCK_TICK_NS
    resolution = Resolution(sources, setup.registry)
    layers = layered(ordered := resolution.in_order())
    missing = dict(sorted(resolution.missing.items()))
    problems = [f"{source.place}: {problem}" for source in ordered for problem in source.problems]
    notes = (
        *(evidence("guides.missing", name=name, reason=why) for name, why in missing.items()),
        *(evidence("guides.left-out", problem=p) for p in (*problems, *layers.faulty.values())),
        *(evidence("guides.doubled", name=url) for url in layers.doubled),
    )
    definitions = layers.definitions.with_tx(setup.tx)
    guides = Guides(definitions, layers.digest, tuple(missing), notes, layers.faulty)
    state = _state(resolution.paths, guides)
    has_changed = any(started < changed <= time.time_ns() for *_, changed in state or ())
    return _Loaded(guides, resolution.paths, ... if has_changed else state)


def _state(paths: Sequence[Path], guides: Guides) -> list[tuple[str, int, int, int]] | None:
    """Return what changes when a file does, or when a missing package may have arrived."""
    from clinsuite.validators.fhir.packages import files, resources, sources, standard_cache

    try:
        names = list(map(str, standard_cache.cached_packages())) if guides.missing else []
        state = [(name, 0, 0, 0) for name in names]
        for path in paths:
            found = [str(path)]
            if path.is_dir():
                found = list(files.folder_files(resources.package_root(path)).values())
                found += map(str, sources.archives_in(path))
            stats = zip(found, map(os.stat, found), strict=True)
            state += [(name, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for name, s in stats]
    except (OSError, files.PackageError):
        return None
    return state
