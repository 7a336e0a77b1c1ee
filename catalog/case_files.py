"""Turns a case's YAML and text files into the plain fields of a case."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from clinsuite.catalog.base import Language, Place
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_text
from clinsuite.catalog.kind_registry import PACKAGES, current_name, part_of
from clinsuite.catalog.listing import (
    BUNDLED,
    SERIES_FILE,
    YAML_SUFFIXES,
    Listing,
    list_files,
    series_number,
)
from clinsuite.catalog.yaml_values import Mapping, place_of

BUNDLED_PREFIX = "bundled:"
MAX_TEXT_BYTES = 16 * 2**20
SERIES_DEFAULTS = ("guides", "profile")
"""A series gives these fields to those of its cases that do not set them."""
_NAMING_FILES = (*SERIES_DEFAULTS, "records")
_LANGUAGES = frozenset(get_args(Language))
_SET_BY_LOADER = ("named_at", "row", "lock_fault")
# These are true of one file alone. An update must not take a case for the sheet's, for example.
_NOT_INHERITED = ("imported", "context_sha256", "rows_sha256")


class CaseFiles:
    """Reads the files of one catalogue, shared ones once, and none outside it."""

    def __init__(self, root: Path, listing: Listing | None = None) -> None:
        """Take a listing to read only a part of the catalogue."""
        self._root, self._part = root, listing
        self._texts: dict[tuple[str, str], str] = {}
        self._shared: dict[Path, Mapping] = {}
        self._bases: dict[Path, Path] = {}
        self._inside: dict[str, bool] = {}
        self._named: set[Path] = set()

    @cached_property
    def listing(self) -> Listing:
        return self._part or list_files(self._root)

    @cached_property
    def _folders(self) -> set[Path]:
        return {self._root.resolve(), BUNDLED, *self.listing.linked_folders}

    def stray_files(self) -> dict[Path, str]:
        """Return the fault of each broken link and each prompt without a case.

        Call it after the cases are read, since a text that one of them names is no prompt.
        """
        faults = {
            link: f"{link}: the link leads to {link.readlink()}, which cannot be found"
            for link in self.listing.broken_links
        }
        for path in self._prompts_without_case():
            faults[path] = (
                f"{path}: there is no {path.stem}.yaml for this prompt. Add it or, if the file "
                f"is no prompt, rename it to _{path.name}."
            )
        return faults

    def _prompts_without_case(self) -> list[Path]:
        lone = [path for path in self.listing.lone_texts if path not in self._named]
        if not lone:
            return []
        # A file may be named where no case reads it, as for a language that has no case yet.
        beside = (path for folder in {path.parent for path in lone} for path in folder.iterdir())
        shared = {path for path in beside if path.name.endswith(YAML_SUFFIXES)}
        named = set()
        for path in {*self.listing.cases, *self._shared, *shared}:
            with suppress(InputError):
                for name in _text_names(self._read(path)):
                    named.add(os.path.realpath(path.parent / name))
        # `_ID.yaml` is a case that was set aside, unless another one extends it.
        aside = {path.with_name(path.stem.removeprefix("_")) for path in shared - self._named}
        return [
            path
            for path in lone
            if os.path.realpath(path) not in named and path.with_suffix("") not in aside
        ]

    def written(self, path: Path) -> Mapping:
        """Return the fields with those that `extends` and the series give, but unresolved."""
        fields = self._extended(self._mapping(path), path, seen=())
        fields.setdefault("kind", "rubric")
        if "rows" not in fields:
            fields.setdefault("id", path.stem)
        if number := series_number(path.parent):
            fields.setdefault("series", number)
        if "prompt" in fields:
            where = place_of(fields, ["prompt"], path)
            raise InputError(f"{where}: the prompt belongs in {path.stem}.txt")
        for key in fields.keys() & _SET_BY_LOADER:
            raise InputError(f"{place_of(fields, [key], path)}: {key}: unknown field")
        return self._with_defaults(fields, path)

    def table(self, written: Mapping, language: str) -> Path:
        """Return the file that `rows` names."""
        return self._named_file(*_in_language(written["rows"], language, written.places["rows"]))

    def resolved(self, written: Mapping, path: Path, language: Any = None) -> Mapping:
        """Return the fields with the prompt, and with `use`, `{file: …}` and languages resolved."""
        fields, top = written.over(Mapping()), (path, 1)
        language = language or fields.get("language", "de")
        fields["language"] = language = language.lower() if isinstance(language, str) else language
        for key in ("must", "fail", "examples"):
            if key in fields:
                fields[key] = self._entries(fields, key, str(language), path)
        resolved: Mapping = self._resolve(fields, str(language), top)
        if isinstance(names := resolved.get("attachments"), list):
            place = resolved.places["attachments"]
            resolved["attachments"] = [self._attachment(name, place) for name in names]
        resolved["prompt"] = read_text(self._confined(path.with_suffix(".txt")), MAX_TEXT_BYTES)
        return resolved

    def series_fields(self, folder: Path) -> Mapping:
        path = folder / SERIES_FILE
        if path not in self._shared:
            self._shared[path] = self._mapping(path) if path.is_file() else Mapping()
        return self._shared[path]

    def series_defaults(self, folder: Path) -> Mapping:
        fields, defaults = self.series_fields(folder), Mapping()
        for key in fields.keys() & SERIES_DEFAULTS:
            defaults.put(key, fields[key], fields.places[key])
        return defaults

    def _with_defaults(self, fields: Mapping, path: Path) -> Mapping:
        """Add the series' guides and profile, and note where each was written."""
        files = [path]
        while files[-1] in self._bases:
            files.append(self._bases[files[-1]])
        # A case that is extended keeps what its series gave it. A shared file is in no series.
        for file in reversed([path, *(f for f in files[1:] if not f.name.startswith("_"))]):
            if (defaults := self.series_defaults(file.parent)) and _takes_defaults(fields):
                fields = fields.over(defaults)
        if places := {key: fields.places[key] for key in _NAMING_FILES if key in fields}:
            fields["named_at"] = {
                key: Place(f"{file}, line {line}", file.absolute())
                for key, (file, line) in places.items()
            }
        return fields

    def _read(self, path: Path) -> Any:
        from clinsuite.catalog.yaml_file import read_yaml

        return read_yaml(self._confined(path))

    def _mapping(self, path: Path) -> Mapping:
        value = self._read(path)
        if not isinstance(value, Mapping):
            raise InputError(f"{path}: expected lines of `field: value`")
        return value

    def _confined(self, path: Path, place: tuple[Path, int] | None = None) -> Path:
        folder, name = os.path.split(path)
        if folder not in self._inside:
            self._inside[folder] = self._holds(path.parent)
        linked = name == ".." or os.path.islink(path)  # noqa: PTH114 (Path's raises on long names)
        if self._holds(path) if linked else self._inside[folder]:
            return path
        where = "{}, line {}: ".format(*place) if place else ""
        raise InputError(f"{where}{path} is outside the catalogue {self._root.resolve()}")

    def _holds(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        return not self._folders.isdisjoint([real, *real.parents])

    def _named_file(self, name: Any, place: tuple[Path, int]) -> Path:
        """Return the named file, whose path is relative to the file that names it."""
        if isinstance(name, str) and "\0" not in name:
            path = self._confined(place[0].parent / name.replace("\\", "/"), place)
            if os.path.isfile(path):  # noqa: PTH113
                self._named.add(path)
                return path
        raise InputError("{}, line {}: there is no file {!r}".format(*place, name))

    def _text(self, name: Any, place: tuple[Path, int]) -> str:
        key = (os.path.split(place[0])[0], str(name))
        if key not in self._texts:
            self._texts[key] = read_text(self._named_file(name, place), MAX_TEXT_BYTES).rstrip("\n")
        return self._texts[key]

    def _attachment(self, entry: Any, place: tuple[Path, int]) -> Any:
        if not isinstance(entry, str):
            return entry
        return {"name": Path(entry).name, "text": self._text(entry, place)}

    def _extended(self, fields: Mapping, path: Path, seen: tuple[Path, ...]) -> Mapping:
        if "extends" not in fields:
            return fields
        name, place = fields.pop("extends"), fields.places["extends"]
        is_bundled = isinstance(name, str) and name.startswith(BUNDLED_PREFIX)
        base = _bundled_case(name, place) if is_bundled else self._named_file(name, place)
        if base not in self._shared:
            if base.resolve() in seen:
                raise InputError(f"{path}: `extends` runs in a circle")
            chain = (*seen, base.resolve())
            self._shared[base] = self._extended(self._mapping(base), base, chain)
        self._bases[path] = base
        merged = fields.over(self._shared[base])
        for key in _NOT_INHERITED:
            if key not in fields:
                merged.pop(key, None)
        return merged

    def _entries(self, fields: Mapping, key: str, language: str, path: Path) -> Any:
        """Return the criteria or examples, each written out in full."""
        entries, place = _in_language(fields[key], language, fields.places[key])
        if not isinstance(entries, list):
            return entries
        section = "examples" if key == "examples" else "criteria"
        complete = []
        for number, written in enumerate(entries, start=1):
            entry = _spelled_out(written, section, language, place)
            if isinstance(entry, Mapping):
                entry = self._used(entry, section, language, path)
                if section == "criteria":
                    entry = entry.over(_only("id", f"{key}-{number}", place))
            complete.append(entry)
        return complete

    def _used(self, entry: Mapping, section: str, language: str, path: Path) -> Mapping:
        """Return the entry merged over the one in series.yaml that its `use` names."""
        if "use" not in entry:
            return entry
        name, used = str(entry["use"]), None
        for folder in self._folders_for_use(path, entry.places["use"][0]):
            shared = self.series_fields(folder).get(section)
            if isinstance(shared, Mapping) and name in shared:
                used = _spelled_out(shared[name], section, language, shared.places[name])
                break
        if not isinstance(used, Mapping):
            raise InputError(
                f"{place_of(entry, ['use'], path)}: {path.parent / SERIES_FILE} has no "
                f"entry {entry['use']!r} under `{section}`"
            )
        merged = entry.over(used)
        del merged["use"]
        return merged

    def _folders_for_use(self, path: Path, written_in: Path) -> Iterator[Path]:
        """Yield the case's folder, then those of the files that it extends."""
        if written_in.parent.parent == BUNDLED:
            yield written_in.parent  # A bundled case keeps its meaning wherever it is extended.
        yield path.parent
        while path in self._bases:
            path = self._bases[path]
            yield path.parent

    def _resolve(self, value: Any, language: str, place: tuple[Path, int]) -> Any:
        if isinstance(value, list):
            return [v if isinstance(v, str) else self._resolve(v, language, place) for v in value]
        if not isinstance(value, Mapping):
            return value
        if len(value) == 1 and "file" in value:
            place = value.places["file"]
            names = self._resolve(value["file"], language, place)
            parts = names if isinstance(names, list) else [names]
            return "\n\n\n".join(self._text(name, place) for name in parts)
        if value and _LANGUAGES.issuperset(value):
            value, place = _in_language(value, language, place)
            return self._resolve(value, language, place)
        resolved = Mapping()
        resolved.places = value.places
        resolved.update(value)
        for key, item in value.items():
            if not isinstance(item, str):
                resolved[key] = self._resolve(item, language, value.places.get(key, place))
        return resolved


def _takes_defaults(fields: Mapping) -> bool:
    kind = current_name(str(fields["kind"]))
    return kind in PACKAGES and "profile" in part_of(kind, "case", "CASE").model_fields


def _bundled_case(name: str, place: tuple[Path, int]) -> Path:
    wanted = f"{name.removeprefix(BUNDLED_PREFIX).strip()}.yaml".casefold()
    for path in BUNDLED.glob("series-*/*.yaml"):
        if path.name.casefold() == wanted:
            return path
    raise InputError("{}, line {}: {!r} names no bundled case".format(*place, name))


def _text_names(value: Any) -> Iterator[str]:
    """Yield each text in a YAML value that may name a text file."""
    if isinstance(value, Mapping | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _text_names(item)
    elif isinstance(value, str) and value.lower().endswith(".txt") and "\0" not in value:
        yield value.replace("\\", "/")


def _in_language(
    value: Any, language: str, place: tuple[Path, int]
) -> tuple[Any, tuple[Path, int]]:
    """Return the language's entry of a `{de: …, en: …, zh: …}`, or the value, with its place."""
    if not (isinstance(value, Mapping) and value and _LANGUAGES.issuperset(value)):
        return value, place
    if language not in value:
        first = min(value.places.values())
        raise InputError("{}, line {}: no entry for {!r}".format(*first, language))
    return value[language], value.places[language]


def _spelled_out(entry: Any, section: str, language: str, place: tuple[Path, int]) -> Any:
    """Return the entry, and give a criterion that is only a text its key."""
    entry, place = _in_language(entry, language, place)
    is_text = isinstance(entry, str) or (isinstance(entry, Mapping) and entry.keys() == {"file"})
    return _only("text", entry, place) if is_text and section == "criteria" else entry


def _only(key: str, value: Any, place: tuple[Path, int]) -> Mapping:
    mapping = Mapping()
    mapping.put(key, value, place)
    return mapping
