"""Loads implementation guides, and layers them over FHIR R4."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from clinsuite.validators.fhir.definitions import Definitions, base_r4

PACKAGE_ID = re.compile(r"([A-Za-z0-9][\w.-]*)#([A-Za-z0-9*][\w.*+-]*)", re.ASCII)


@dataclass(frozen=True, slots=True)
class FhirSetup:
    """What the table `[fhir]` of `suite.toml` says."""

    registry: str = "https://packages.fhir.org"
    tx: str | None = None
    """A terminology server's URL, `off` for no code checks, or None for the offline ones."""
    guides: tuple[str, ...] = ()
    """These sources always apply, such as licensed code systems."""


@dataclass(frozen=True, slots=True)
class Guides:
    definitions: Definitions
    digest: str
    """A hash of the content of all that was loaded. It is empty if nothing was."""
    missing: tuple[str, ...] = ()
    """The dependencies that could not be had, each as `NAME#VERSION`."""


def source_from(folder: Path, source: str) -> str:
    """Return a source that a file in this folder names, so that it holds in any other folder."""
    path = folder / Path(source).expanduser()
    return source if PACKAGE_ID.fullmatch(source) and not path.exists() else str(path.absolute())


def load_guides(sources: Sequence[str], setup: FhirSetup = FhirSetup()) -> Guides:
    """Return R4 with these sources and those of the setup on top. Raise PackageError."""
    from clinsuite.validators.fhir.packages.files import read_package

    if not (paths := [Path(source) for source in (*setup.guides, *sources)]):
        return Guides(base_r4(), "")
    texts = {json.dumps(resource) for path in paths for resource in read_package(path)}
    return _compiled(f"[{','.join(sorted(texts))}]")


@lru_cache(maxsize=8)
def _compiled(resources: str) -> Guides:
    from clinsuite.validators.fhir.packages import compile_package

    table = compile_package(json.loads(resources), base_r4())
    return Guides(base_r4().with_package(table), hashlib.sha256(resources.encode()).hexdigest())
