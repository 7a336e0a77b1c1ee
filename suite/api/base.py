"""Holds what all methods of `Suite` share: the settings and the catalogue."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clinsuite.catalog.arguments import checked
from clinsuite.catalog.combining import Catalogs
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.selection import Selection
from clinsuite.catalog.urls import check_server_url

if TYPE_CHECKING:
    from clinsuite.settings import Settings

ALL = Selection()


class Base:
    @checked
    def __init__(
        self,
        config: Path | str | None = None,
        *,
        catalog: Path | str | None = None,
        store: Path | str | None = None,
        out: Path | str | None = None,
        api_base: str | None = None,
        api_key_env: str | None = None,
        judge_api_base: str | None = None,
        judge_api_key_env: str | None = None,
        concurrency: int | None = None,
        timeout: float | None = None,
        fhir_server: str | None = None,
        sandbox_model: str | None = None,
        tx: str | None = None,
        models: Mapping[str, Any] | None = None,
    ) -> None:
        check_server_url("--tx, unless it is `off`,", None if tx == "off" else tx)
        self._config = path_or_none(config)
        self._catalog = None if catalog is None else Path(catalog)
        self._given: dict[str, Any] = {
            "store": store,
            "out": out,
            "api_base": api_base,
            "api_key_env": api_key_env,
            "judge_api_base": judge_api_base,
            "judge_api_key_env": judge_api_key_env,
            "concurrency": concurrency,
            "timeout": timeout,
            "fhir_server": fhir_server,
            "sandbox_model": sandbox_model,
            "tx": tx,
            "models": models,
        }
        self._read_settings()

    @property
    def store(self) -> Path:
        """Return the file of the results store."""
        return self._settings.store

    @staticmethod
    def version() -> str:
        """Return the release of clinsuite."""
        from importlib.metadata import version

        return version("clinsuite")

    @property
    def lang(self) -> str | None:
        """Return the `lang` of `suite.toml`, if it has one."""
        return self._read.lang if self._read else None

    def _report_lang(self, lang: str | None) -> str:
        return (self.lang or "de") if lang is None else lang

    def _read_settings(self) -> None:
        self._read: Settings | None = None
        # Importing the settings takes a tenth of the time of `suite list`, so only if any is set.
        is_given = any(value is not None for value in self._given.values())
        if self._config or is_given or Path("suite.toml").is_file():
            from clinsuite.settings import load_settings

            self._read = load_settings(self._config, catalog=self._catalog, **self._given)

    @property
    def _settings(self) -> "Settings":
        from clinsuite.settings import Settings

        return self._read or Settings(catalog=self._catalog)

    @cached_property
    def _catalogs(self) -> Catalogs:
        if self._read:
            return Catalogs(self._read.catalog, self._read.include)
        return Catalogs(self._catalog)

    def _forget_catalogs(self) -> None:
        vars(self).pop("_catalogs", None)

    def _with_runs(self, selection: Selection = ALL) -> Catalog:
        from clinsuite.stores import catalog_with_runs

        return catalog_with_runs(self._settings, selection, self._catalogs)


def path_or_none(name: Path | str | None) -> Path | None:
    return Path(name) if name else None
