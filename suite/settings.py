"""Reads `suite.toml`, and sets the caller's options over it."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field, ValidationError

from clinsuite.catalog.base import Language, Model
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_text
from clinsuite.catalog.loader import field_error
from clinsuite.judges.core import Context
from clinsuite.reports.letterhead import Letterhead
from clinsuite.reports.requirements import Requirements
from clinsuite.runners.endpoints import same_endpoint
from clinsuite.runners.model_settings import ModelSettings, VariableName, variable_name
from clinsuite.runners.model_spec import ModelSpec, resolve_model
from clinsuite.validators.fhir.guides import FhirSetup, source_from

DEFAULT_FILE = Path("suite.toml")
# A key is named for the first of these endpoints that is set.
_KEY_ENDPOINTS = {"api_key_env": ("api_base",), "judge_api_key_env": ("judge_api_base", "api_base")}


class Settings(Model):
    model_config = ConfigDict(hide_input_in_errors=True)

    catalog: Path | None = None
    """The folder of your own cases."""
    include: tuple[int, ...] = ()
    """These bundled series count as part of the catalogue."""
    store: Path = Path("results/results.sqlite")
    """The results store."""
    out: Path = Path("results/report")
    """The report's folder."""
    checks: tuple[Path, ...] = ()
    """These Python files hold the user's own checks."""
    default_models: tuple[str, ...] = ()
    """These are asked when there is no `--model`."""
    default_judges: tuple[str, ...] = ()
    """These judge when there is no `--judge`."""
    api_base: str | None = None
    """The OpenAI-style endpoint of models and judges."""
    api_key_env: VariableName | None = None
    """The variable that holds the key for `api_base`. It is not sent if an option names another
    endpoint."""
    judge_api_base: str | None = None
    """The judges' endpoint, if it is another."""
    judge_api_key_env: VariableName | None = None
    """The variable that holds the judges' key."""
    concurrency: int | None = Field(default=None, ge=1, le=4096)
    """Calls at a time for each endpoint, by default 8."""
    timeout: float | None = Field(default=None, gt=0)
    """Seconds for each call, by default 300."""
    fhir_server: str | None = None
    """The URL of your own FHIR server, for cohort code."""
    sandbox_model: str | None = None
    """An endpoint that cohort code may call."""
    fhir: FhirSetup = FhirSetup()
    """The table of the FHIR validator's settings."""
    tx: str | None = None
    """The option `--tx` stands over the `tx` of `[fhir]`."""
    models: dict[str, ModelSettings] = {}
    """A table for each alias."""
    lang: Language | None = None
    """It stands in for `--lang`."""
    title: str = Field(default="", max_length=200)
    """It stands at the top of the report."""
    institution: str = Field(default="", max_length=200)
    """It stands there too."""
    acceptance: Requirements = {}
    """A table of limits for each series."""

    @property
    def letterhead(self) -> Letterhead:
        return Letterhead(self.title.strip(), self.institution.strip())

    @property
    def grading(self) -> Context:
        fhir = replace(self.fhir, tx=self.tx) if self.tx else self.fhir
        return Context(self.checks, self.fhir_server, self.sandbox_model, fhir, self.tx)

    def resolve(self, names: Iterable[str]) -> list[ModelSpec]:
        return self._resolve(names, self.api_base, self.api_key_env, "--api-key-env")

    def resolve_judges(self, names: Iterable[str]) -> list[ModelSpec]:
        """Return the judges, which get the models' key only at the models' endpoint."""
        api_base = self.judge_api_base or self.api_base
        shared = same_endpoint(api_base or "", self.api_base or "")
        variable = self.judge_api_key_env or (self.api_key_env if shared else None)
        names = list(names)
        for name in names:
            if name in self.models and self.models[name].function is not None:
                raise InputError(f"{name} is a function, which can be a model but not a judge.")
        return self._resolve(names, api_base, variable, "--judge-api-key-env")

    def resolve_sandbox_model(self) -> ModelSpec | None:
        if self.sandbox_model is None:
            return None
        from clinsuite.runners.sandbox_model_spec import sandbox_model_spec

        return sandbox_model_spec(self.sandbox_model, self.models, self.concurrency, self.timeout)

    def _resolve(
        self, names: Iterable[str], api_base: str | None, variable: str | None, option: str
    ) -> list[ModelSpec]:
        specs = [
            resolve_model(name, self.models, api_base, self.concurrency, self.timeout, variable)
            for name in dict.fromkeys(names)
        ]
        if variable and not api_base:
            own_key = {name for name, entry in self.models.items() if entry.api_key_env}
            given = [s for s in specs if s.settings.api_key_env and s.name not in own_key]
            if len(places := sorted({spec.destination for spec in given})) > 1:
                raise InputError(
                    f"{option} names one key, which would go to {' and '.join(places)}. "
                    "Give each model its own `api_key_env` in suite.toml."
                )
        return specs


def load_settings(config: Path | None = None, **given: Any) -> Settings:
    """Return the file's settings, overridden by those `given` that are not None."""
    path = config or DEFAULT_FILE
    fields = _read(path) if config or path.is_file() else {}
    given = {name: value for name, value in given.items() if value is not None}
    for name in given.keys() & _KEY_ENDPOINTS.keys():
        try:
            variable_name(given[name])
        except ValueError as error:
            raise InputError(f"--{name.replace('_', '-')}: {error}.") from None
    entries = _given_entries(given.pop("models", {}))
    fields = _without_moved_keys(fields, given) | given
    try:
        settings = Settings.model_validate(fields, context={"folder": path.parent})
    except ValidationError as error:
        raise field_error(error, fields, path) from None
    return settings.model_copy(update={"models": settings.models | entries})


def _given_entries(models: Mapping[str, Any]) -> dict[str, ModelSettings]:
    """Return the entries that a program gives, each as a function or as a dict of fields."""
    fields = {"models": {n: {"function": e} if callable(e) else e for n, e in models.items()}}
    try:
        return Settings.model_validate(fields).models if models else {}
    except ValidationError as error:
        raise field_error(error, fields, Path("Suite()")) from None


def _without_moved_keys(fields: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    """Return the file's settings without the keys whose endpoint an option has replaced."""
    kept = dict(fields)
    for key, names in _KEY_ENDPOINTS.items():
        before, after = (
            str(next(filter(None, map(source.get, names)), ""))
            for source in (fields, fields | given)
        )
        if before and not same_endpoint(before, after):
            kept.pop(key, None)
    return kept


def _read(path: Path) -> dict[str, Any]:
    try:
        fields = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: not valid TOML: {error}") from None
    # Paths in the file start from the file's folder.
    for name in ("catalog", "store", "out"):
        if isinstance(fields.get(name), str):
            fields[name] = path.parent / Path(fields[name]).expanduser()
    if isinstance(fields.get("checks"), list):
        fields["checks"] = [path.parent / str(name) for name in fields["checks"]]
    if isinstance(fhir := fields.get("fhir"), dict) and isinstance(fhir.get("guides"), list):
        fhir["guides"] = [source_from(path.parent, str(source)) for source in fhir["guides"]]
    return fields
