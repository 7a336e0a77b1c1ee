"""Loads a catalogue folder and selects cases from it."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError

from clinsuite.catalog.base import Language, Series
from clinsuite.catalog.case_files import SERIES_DEFAULTS, CaseFiles
from clinsuite.catalog.cases import Case
from clinsuite.catalog.collector import collector_paused
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.kind_registry import PACKAGES, current_name, part_of
from clinsuite.catalog.listing import BUNDLED, SERIES_FILE, Listing, list_files
from clinsuite.catalog.locks import HASHES, MAX_SHOWN_FAULTS, NO_CONTEXT, hashes_of, lock_fault
from clinsuite.catalog.selection import Selection
from clinsuite.catalog.yaml_values import Mapping, place_of


@dataclass(frozen=True)
class Catalog:
    cases: dict[str, Case]
    """The cases are keyed by id, in the order of series and id."""
    series: dict[int, Series] = field(default_factory=dict)
    paths: dict[str, Path] = field(default_factory=dict)
    """This maps each case's id to its YAML file."""

    def case(self, id: str) -> Case:
        if id in self.cases:
            return self.cases[id]
        if (case := self.named(id)[0]).id.casefold() != id.casefold():
            raise InputError(f"{id} is a template. Name one of its rows, such as {case.id}.")
        return case

    def has(self, name: str) -> bool:
        """Return whether this is a case's id or a template's name, in any letter case."""
        return name.casefold() in self._by_name

    def named(self, name: str) -> list[Case]:
        """Return the case with this id, or else the rows of the template with this name."""
        if not self.has(name):
            templates = {case.row.template for case in self.cases.values() if case.row}
            raise unknown("case", name, {*self.cases, *templates})
        return self._by_name[name.casefold()]

    def select(self, selection: Selection) -> list[Case]:
        cases = list(self.cases.values())
        ids = {case.id for name in selection.cases for case in self.named(name)}
        series = _known("series", selection.series, (case.series for case in cases))
        languages = _known("language", selection.languages, get_args(Language))
        categories = _known(
            "category", selection.categories, (name for case in cases for name in case.categories)
        )
        chosen = [
            case
            for case in cases
            if (not ids or case.id in ids)
            and (not series or str(case.series) in series)
            and (not languages or case.language in languages)
            and (not categories or categories & {name.casefold() for name in case.categories})
        ]
        if not cases:
            raise InputError("The catalogue has no cases yet. `suite new` writes one.")
        if not chosen:
            raise InputError("No case fits all of these filters. `suite list` shows the cases.")
        return chosen[: selection.limit]

    def only(self, is_kept: Callable[[Case], bool]) -> "Catalog":
        cases = {id: case for id, case in self.cases.items() if is_kept(case)}
        return Catalog(
            cases,
            {case.series: self.series[case.series] for case in cases.values()},
            {id: self.paths[id] for id in cases},
        )

    @cached_property
    def _by_name(self) -> dict[str, list[Case]]:
        templates: dict[str, list[Case]] = {}
        for case in self.cases.values():
            if case.row:
                templates.setdefault(case.row.template.casefold(), []).append(case)
        return templates | {id.casefold(): [case] for id, case in self.cases.items()}


@dataclass(frozen=True)
class Source:
    """Holds what one YAML file gives: a case, or as a template one for each row."""

    path: Path
    cases: list[Case]
    hashes: dict[str, str]
    """These are the hashes of its texts as they are now."""
    needs_lock: bool
    """This says whether a hash is wrong or missing, even one without which the cases run."""

    @property
    def name(self) -> str:
        return self.path.stem if self.cases[0].row else self.cases[0].id


def merged(catalogs: Iterable[Catalog]) -> Catalog:
    parts = list(catalogs)
    cases = sorted((case for part in parts for case in part.cases.values()), key=_order)
    return Catalog(
        {case.id: case for case in cases},
        {number: series for part in parts for number, series in part.series.items()},
        {id: path for part in parts for id, path in part.paths.items()},
    )


def case_paths(root: Path) -> list[Path]:
    """Return the YAML file of each case in the catalogue."""
    return list_files(root).cases


def load_catalog(root: Path | None = None, part: Listing | None = None) -> Catalog:
    """Return the catalogue in `root`, or the bundled one. A case may have a `lock_fault`."""
    root = root or BUNDLED
    files = CaseFiles(root, part)
    sources = read_sources(root, files)
    if strays := files.stray_files():
        raise InputError("\n".join(list(strays.values())[:MAX_SHOWN_FAULTS]))
    series: dict[int, Series] = {}
    cases, paths = {}, {}
    for path, case, clash in with_clashes(sources):
        if clash:
            raise InputError(clash)
        if case.series not in series:
            series[case.series] = _load_series(case.series, path.parent, files)
        cases[case.id], paths[case.id] = case, path
    _check_defaults_are_used(sources, files)
    return Catalog(cases, series, paths)


def read_sources(root: Path | None, files: CaseFiles | None = None) -> list[Source]:
    """Return what each file gives, in the order of series and id, whether or not ids clash."""
    root = root or BUNDLED
    if not root.is_dir():
        raise InputError(f"{root}: no such catalogue folder. `suite init` starts one.")
    files = files or CaseFiles(root)
    with collector_paused():
        sources = [load_source(path, files) for path in files.listing.cases]
    return sorted(sources, key=lambda source: _order(source.cases[0]))


def taken_ids(sources: Iterable[Source]) -> dict[str, Path]:
    """Return the file of each case's id and each template's name, in folded letter case."""
    return {
        name.casefold(): source.path
        for source in sources
        for name in (source.name, *(case.id for case in source.cases))
    }


def with_clashes(sources: Iterable[Source]) -> Iterator[tuple[Path, Case, str]]:
    """Yield each case in order, with its file, and with a message if its id is taken."""
    taken: dict[str, Path] = {}
    loaded = ((source.path, case) for source in sources for case in source.cases)
    for path, case in sorted(loaded, key=lambda item: _order(item[1])):
        clash = ""
        # Pages are named after ids, and some file systems ignore letter case.
        if (other := taken.setdefault(case.id.casefold(), path)) is not path:
            clash = f"{path}: the id {case.id} is taken by {other}"
            if case.row:
                clash += f'. Give these rows ids of their own: add id: "{path.stem}_{{{{id}}}}"'
        yield path, case, clash


def select_from(cases: Iterable[Case], selection: Selection) -> list[Case]:
    """Select as `Catalog.select` does, but allow an empty catalogue if no filter is set."""
    by_id = {case.id: case for case in cases}
    filters = (selection.series, selection.cases, selection.categories, selection.languages)
    return Catalog(by_id).select(selection) if by_id or any(filters) else []


def load_source(path: Path, files: CaseFiles, series: int | None = None) -> Source:
    """Return the file's cases, whether or not they match its hashes. A draft needs its `series`."""
    fields = files.written(path)
    if series is not None:
        fields.setdefault("series", series)
    written = {key: str(fields.get(key, "")).lower() for key in HASHES}
    if "rows" in fields:
        from clinsuite.catalog.templates import Template

        template = Template(fields, path, files)
        hashes = template.hashes
        fault = lock_fault(path, written, hashes)
        cases = [_row_case(own, path, fault) for own in template.cases()]
    else:
        fields.pop("rows_sha256", None)
        fields.setdefault("prompt_sha256", "")
        case = case_of(files.resolved(fields, path), path)
        hashes = hashes_of(case)
        fault = lock_fault(path, written, hashes)
        # Exports and imports take the hash for that of the text, so it never stays an old one.
        cases = [case.model_copy(update={**hashes, "lock_fault": fault})]
    lacks_hash = not written["context_sha256"] and hashes["context_sha256"] != NO_CONTEXT
    return Source(path, cases, hashes, needs_lock=bool(fault) or lacks_hash)


def _row_case(fields: Mapping, path: Path, fault: str) -> Case:
    fields["lock_fault"] = fault
    try:
        return case_of(fields, path)
    except InputError as error:
        raise InputError(f"{error} (filled from {fields['row'].place})") from None


def case_of(fields: Any, path: Path) -> Case:
    """Return the case with these plain fields. Errors name `path`."""
    kind = current_name(str(fields["kind"]))
    if kind not in PACKAGES:
        known = ", ".join(map(repr, PACKAGES))
        raise InputError(f"{place_of(fields, ['kind'], path)}: kind: expected one of {known}")
    model: type[Case] = part_of(kind, "case", "CASE")
    try:
        return model.model_validate({**fields, "kind": kind})
    except ValidationError as error:
        raise field_error(error, fields, path) from None


def field_error(error: ValidationError, fields: Any, path: Path) -> InputError:
    """Return an error that gives the first fault as `file, line, field: problem`."""
    faults = error.errors()
    fault = next((fault for fault in faults if fault["type"] == "extra_forbidden"), faults[0])
    keys = fault["loc"]
    name = ".".join(str(key + 1) if isinstance(key, int) else key for key in keys)
    problem = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "extra_forbidden":
        problem = "unknown field. Check its spelling, or put quotes around text that holds ': '"
    elif fault["type"] == "string_type":
        problem = "expected text. Put quotes around text that holds ': ' or starts with { or ["
    elif fault["type"] == "string_pattern_mismatch" and name == "id":
        problem = (
            "expected up to 120 letters, digits, `_`, `.` and `-`, the first a letter or digit"
        )
    elif fault["type"] == "tuple_type":
        problem = "expected a list, such as [a, b]"
    return InputError(f"{place_of(fields, keys, path)}: {f'{name}: ' if name else ''}{problem}")


def _check_defaults_are_used(sources: list[Source], files: CaseFiles) -> None:
    kinds = {(source.path.parent, type(source.cases[0])) for source in sources}
    used = {folder for folder, model in kinds if "profile" in model.model_fields}
    for folder in sorted({folder for folder, _ in kinds} - used):
        if defaults := files.series_defaults(folder):
            where = place_of(defaults, [key := min(defaults)], folder)
            raise InputError(f"{where}: {key}: no case of this series is of a kind that takes it")


def _order(case: Case) -> tuple[int, str]:
    return case.series, case.id


def _load_series(number: int, folder: Path, files: CaseFiles) -> Series:
    fields = files.series_fields(folder)
    texts = {
        key: dict.fromkeys(get_args(Language), text) if isinstance(text, str) else text
        for key, text in fields.items()
        if key not in {"criteria", "examples", *SERIES_DEFAULTS}
    }
    try:
        return Series.model_validate({**texts, "number": number})
    except ValidationError as error:
        raise field_error(error, fields, folder / SERIES_FILE) from None


def _known(what: str, wanted: Iterable[object], present: Iterable[object]) -> set[str]:
    names = {str(name).casefold() for name in wanted}
    known = {str(name).casefold() for name in present} if names else set()
    if missing := sorted(names - known):
        raise unknown(what, missing[0], known)
    return names


def unknown(what: str, name: str, known: Collection[str]) -> InputError:
    if len(known) <= 8:
        return InputError(f"Unknown {what} {name!r}. Known: {', '.join(sorted(known)) or 'none'}.")
    import difflib

    nearest = difflib.get_close_matches(name, known, n=1)
    hint = f" Did you mean {nearest[0]}?" if nearest else ""
    return InputError(f"Unknown {what} {name!r}.{hint} `suite list` shows the cases.")
