"""Carries the guides that a sheet names over to the case files that are written from it."""

import os
from pathlib import Path
from typing import Any

from clinsuite.catalog.case_files import CaseFiles
from clinsuite.catalog.writer import case_path
from clinsuite.validators.fhir.guides import source_from


class SheetGuides:
    def __init__(self, sheet: Path, catalog: Path) -> None:
        self._sheet, self._catalog = sheet, catalog
        self._files = CaseFiles(catalog)

    def to_prove(self, fields: dict[str, Any]) -> dict[str, Any]:
        """Return the guides and the profile that will grade the case, its series' included."""
        folder = self._folder(fields)
        defaults = self._files.series_defaults(folder)
        named = fields.get("guides") or defaults.get("guides", [])
        start = self._sheet.parent if fields.get("guides") else folder
        names = named if isinstance(named, list) else [named]
        return {
            "guides": [source_from(start, str(name).replace("\\", "/")) for name in names],
            "profile": fields.get("profile") or defaults.get("profile", []),
        }

    def to_write(self, fields: dict[str, Any]) -> dict[str, Any]:
        """Return the row's own guides and profile, with paths from the case's folder."""
        guides = []
        for name in (name.replace("\\", "/") for name in fields.get("guides", ())):
            source = source_from(self._sheet.parent.resolve(), name)
            if source == name or Path(name).expanduser().is_absolute():
                guides.append(name)
            else:
                guides.append(
                    Path(os.path.relpath(source, self._folder(fields).resolve())).as_posix()
                )
        return {"guides": guides, "profile": fields.get("profile", [])}

    def _folder(self, fields: dict[str, Any]) -> Path:
        return case_path(self._catalog, fields["id"], fields["series"]).parent
