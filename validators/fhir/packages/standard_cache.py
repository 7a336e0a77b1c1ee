"""The folder `~/.fhir/packages`, which all FHIR tools share: `NAME#VERSION/package/…`."""

import io
import json
import shutil
import uuid
from contextlib import suppress
from pathlib import Path

from clinsuite.validators.fhir.packages.files import MANIFEST, archive_members
from clinsuite.validators.fhir.packages.versions import best_version

_INDEXED = ("resourceType", "id", "url", "version", "kind", "type")


def cache_folder() -> Path:
    return Path.home() / ".fhir" / "packages"


def cached_packages() -> list[Path]:
    with suppress(OSError):
        return sorted(path.parents[1] for path in cache_folder().glob(f"*#*/package/{MANIFEST}"))
    return []


def find(name: str, wanted: str) -> Path | None:
    ids = ((*folder.name.partition("#"), folder) for folder in cached_packages())
    folders = {version: folder for own, _, version, folder in ids if own.lower() == name}
    return folders.get(best_version(wanted, folders) or "")


def install(package_id: str, archive: bytes) -> None:
    """Unpack an archive so that others see all of it or nothing. Raise OSError if that fails."""
    target = cache_folder() / package_id
    draft = cache_folder() / f".unpacking-{uuid.uuid4().hex}"
    try:
        for name, content in archive_members(io.BytesIO(archive), package_id):
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)
        _add_index(draft / "package")
        try:
            draft.rename(target)
        except OSError:
            if not (target / "package" / MANIFEST).is_file():  # Else another process was faster.
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _add_index(folder: Path) -> None:
    """Write the list of resources, which the cache's specification asks of whoever fills it."""
    if (index := folder / ".index.json").exists():
        return
    rows = []
    for path in sorted(folder.glob("*.json")):
        with suppress(ValueError, RecursionError):
            resource = json.loads(path.read_bytes())
            if isinstance(resource, dict) and "resourceType" in resource:
                stated = {k: resource[k] for k in _INDEXED if isinstance(resource.get(k), str)}
                rows.append({"filename": path.name} | stated)
    index.write_text(json.dumps({"index-version": 1, "files": rows}), "utf-8")
