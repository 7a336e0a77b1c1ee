"""`suite.toml`, and what the command line sets over it."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from clinsuite.catalog.base import Model
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_text
from clinsuite.catalog.loader import field_error
from clinsuite.judges.protocols import GradingOptions
from clinsuite.runners.model_settings import ModelSettings
from clinsuite.runners.model_spec import ModelSpec, resolve_model

DEFAULT_FILE = Path("suite.toml")


class Settings(Model):
    catalog: Path | None = None
    store: Path = Path("results/results.sqlite")
    out: Path = Path("results/report")
    checks: tuple[Path, ...] = ()
    """Python files with the user's own checks."""
    default_models: tuple[str, ...] = ()
    default_judges: tuple[str, ...] = ()
    api_base: str | None = None
    api_key_env: str | None = None
    judge_api_base: str | None = None
    judge_api_key_env: str | None = None
    concurrency: int | None = Field(default=None, ge=1, le=4096)
    timeout: float | None = Field(default=None, gt=0)
    fhir_server: str | None = None
    sandbox_model: str | None = None
    models: dict[str, ModelSettings] = {}

    @property
    def grading(self) -> GradingOptions:
        return GradingOptions(self.checks, self.fhir_server, self.sandbox_model)

    def resolve(self, names: Iterable[str]) -> list[ModelSpec]:
        return [
            resolve_model(name, self.models, self.api_base, self.concurrency, self.timeout)
            for name in dict.fromkeys(names)
        ]

    def resolve_judges(self, names: Iterable[str]) -> list[ModelSpec]:
        return self.resolve(names)


def load_settings(config: Path | None = None, **given: Any) -> Settings:
    """The file's settings under those `given` that are not None."""
    path = config or DEFAULT_FILE
    fields = _read(path) if config or path.is_file() else {}
    fields |= {name: value for name, value in given.items() if value is not None}
    try:
        return Settings.model_validate(fields)
    except ValidationError as error:
        raise field_error(error, fields, path) from None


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
    return fields
