"""Validates documents against FHIR R4, another FHIR version, or the user's own XML Schema."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, cast

from clinsuite.catalog.arguments import checked
from clinsuite.catalog.errors import InputError
from clinsuite.validators import fhir
from clinsuite.validators.evidence import evidence
from clinsuite.validators.fhir import Issue, reading
from clinsuite.validators.fhir.guides import FhirSetup, Guides, load_guides
from clinsuite.validators.fhir.ndjson import validate_lines
from clinsuite.validators.fhir.reading.common import MAX_BYTES
from clinsuite.validators.fhir.report import UnreadableError
from clinsuite.validators.fhir.validation import as_evidence

_Check = Callable[[Any], fhir.ValidationResult]

Sources = Sequence[Path] | Sequence[str] | Path

_VERDICTS = {
    True: "fhir.verdict-valid",
    False: "fhir.verdict-invalid",
    None: "guides.verdict-undecided",
}
_VERSIONS = {
    "R4": "R4", "4.0": "R4", "4.0.1": "R4",
    "R4B": "R4B", "4.3": "R4B", "4.3.0": "R4B",
    "R5": "R5", "5.0": "R5", "5.0.0": "R5",
    "STU3": "STU3", "R3": "STU3", "3.0": "STU3", "3.0.2": "STU3",
}  # fmt: skip


class ValidationResult(fhir.ValidationResult):
    """Holds the issues that were found in one document."""

    def verdict(self, language: str = "en") -> str:
        """Return a sentence that says whether the document is valid."""
        return evidence(_VERDICTS[self.valid], errors=len(self.errors)).message(language)


class Validator:
    """Validates any number of documents against FHIR and its profiles, or against an XML Schema."""

    @checked
    def __init__(
        self,
        *,
        ig: Sources = (),
        profile: Sequence[str] = (),
        base_only: bool = False,
        tx: str | None = None,
        registry: str | None = None,
        config: Path | str | None = None,
        fhir_version: str | None = None,
        xsd: Path | str | None = None,
    ) -> None:
        self._guides: Guides | None = None
        if xsd and fhir_version:
            raise InputError("--xsd checks against that schema alone: leave out --fhir-version.")
        if (version := _VERSIONS.get((fhir_version or "R4").upper())) is None:
            raise InputError(f"--fhir-version {fhir_version}: choose R4, R4B, R5 or STU3.")
        if xsd or version != "R4":
            if ig or profile:
                other = "--xsd" if xsd else "--fhir-version"
                raise InputError(f"--ig and --profile are for FHIR R4: leave out {other}.")
            self._check = _schema_validator(Path(xsd)) if xsd else _structure_validator(version)
            return
        if base_only and profile:
            raise InputError("--base-only asks about plain R4 alone: leave out --profile.")
        setup = _setup(config, tx=tx, registry=registry)
        sources = [] if base_only else list(map(str, cast(Sequence[Path], ig)))
        self._guides = _load(sources, replace(setup, guides=()) if base_only else setup)
        for url in profile:
            if ":" not in url and not self._guides.definitions.profile(url):
                raise InputError(
                    f"--profile {url}: give the profile's canonical URL, and its file with --ig."
                )
        self._check = partial(
            fhir.validate, definitions=self._guides, profiles=profile, base_only=base_only
        )

    @property
    def missing(self) -> tuple[str, ...]:
        """Return the dependencies of the guides that could not be had, as `NAME#VERSION`."""
        return self._guides.missing if self._guides else ()

    def notes(self, language: str = "en") -> list[str]:
        """Return a sentence for each missing dependency, and for each definition left out."""
        return [note.message(language) for note in self._guides.notes] if self._guides else []

    @checked
    def __call__(self, document: str | bytes | dict[str, Any] | Path) -> ValidationResult:
        """Return the document's issues. A `Path` is read as a file, and a dict is JSON."""
        content = _read(document) if isinstance(document, Path) else document
        return ValidationResult(self._check(content).issues)


def validate(
    document: str | bytes | dict[str, Any] | Path,
    *,
    ig: Sources = (),
    profile: Sequence[str] = (),
    base_only: bool = False,
    tx: str | None = None,
    registry: str | None = None,
    config: Path | str | None = None,
    fhir_version: str | None = None,
    xsd: Path | str | None = None,
) -> ValidationResult:
    """Check XML, JSON or NDJSON against FHIR R4 and profiles, another version, or an XML Schema."""
    return Validator(
        ig=ig,
        profile=profile,
        base_only=base_only,
        tx=tx,
        registry=registry,
        config=config,
        fhir_version=fhir_version,
        xsd=xsd,
    )(document)


def _setup(config: Path | str | None, **options: Any) -> FhirSetup:
    setup = FhirSetup()
    # Importing the settings takes longer than validating, so only if there are any.
    if config or Path("suite.toml").is_file():
        from clinsuite.settings import load_settings

        setup = load_settings(Path(config) if config else None).fhir
    try:
        return replace(setup, **{name: v for name, v in options.items() if v is not None})
    except ValueError as error:
        raise InputError(f"{error}.") from None


def _load(sources: Sequence[str], setup: FhirSetup) -> Guides:
    from clinsuite.validators.fhir.packages import PackageError

    try:
        return load_guides(sources, setup)
    except PackageError as error:
        raise InputError(str(error)) from None


def _structure_validator(version: str) -> _Check:
    from clinsuite.validators.fhir.other_versions import check_structure

    check = partial(check_structure, version=version)
    return lambda document: validate_lines(_as_text(document), check)


def _as_text(document: str | bytes | dict[str, Any]) -> str | bytes:
    if not isinstance(document, dict):
        return document
    try:
        return json.dumps(document, default=float)  # for a Decimal
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"The dict is not JSON: {error}") from None


def _read(path: Path) -> bytes:
    """Read the file, or of one that is too large, just enough for the validator to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _schema_validator(xsd: Path) -> _Check:
    from clinsuite.validators.xsd import load_schema, schema_faults

    if not xsd.is_file():
        raise InputError(f"{xsd}: no such file")
    try:
        schema = load_schema(xsd)
    except ValueError as error:
        raise InputError(f"{xsd}: {error}") from None

    def run(document: str | bytes | dict[str, Any]) -> fhir.ValidationResult:
        try:
            faults = schema_faults(schema, reading.decode(_as_text(document)))
        except UnreadableError as error:
            faults = [as_evidence(error.fault)]
        return fhir.ValidationResult(tuple(Issue("error", fault) for fault in faults))

    return run
