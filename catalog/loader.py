"""Loads a catalogue folder and selects cases from it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError

from clinsuite.catalog.base import Language, Series
from clinsuite.catalog.case_files import SERIES_DEFAULTS, CaseFiles
from clinsuite.catalog.cases import Case
from clinsuite.catalog.collector import collector_paused
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import prompt_hash
from clinsuite.catalog.kind_registry import PACKAGES, current_name, part_of
from clinsuite.catalog.listing import BUNDLED, SERIES_FILE, list_files
from clinsuite.catalog.selection import Selection
from clinsuite.catalog.yaml_file import place_of

MAX_SHOWN_FAULTS = 10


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
        alike = [case for known, case in self.cases.items() if known.casefold() == id.casefold()]
        if not alike:
            raise _unknown("case", id, self.cases)
        return alike[0]

    def select(self, selection: Selection) -> list[Case]:
        cases = list(self.cases.values())
        ids = {self.case(id).id for id in selection.cases}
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


def case_paths(root: Path) -> list[Path]:
    """Return the YAML file of each case in the catalogue."""
    return list_files(root).cases


def load_catalog(root: Path | None = None) -> Catalog:
    """Return the catalogue in `root`, or the bundled one."""
    root = root or BUNDLED
    files = CaseFiles(root)
    loaded = read_cases(root, files)
    if strays := files.stray_files():
        raise InputError("\n".join(list(strays.values())[:MAX_SHOWN_FAULTS]))
    series: dict[int, Series] = {}
    for path, case, faults in with_faults(loaded):
        if faults:
            raise InputError(faults[0])
        if case.series not in series:
            series[case.series] = _load_series(case.series, path.parent, files)
    _check_defaults_are_used(loaded, files)
    return Catalog(
        {case.id: case for case in loaded.values()},
        series,
        {case.id: path for path, case in loaded.items()},
    )


def read_cases(root: Path | None, files: CaseFiles | None = None) -> dict[Path, Case]:
    """Return each file's case, in the order of series and id, whatever its hash and id."""
    root = root or BUNDLED
    if not root.is_dir():
        raise InputError(f"{root}: no such catalogue folder. `suite init` starts one.")
    files = files or CaseFiles(root)
    with collector_paused():
        loaded = [(path, load_case(path, files)) for path in files.listing.cases]
    return dict(sorted(loaded, key=lambda item: (item[1].series, item[1].id)))


def with_faults(loaded: dict[Path, Case]) -> Iterator[tuple[Path, Case, list[str]]]:
    """Yield each case with what keeps it out of a catalogue: a changed prompt or a taken id."""
    taken: dict[str, Path] = {}
    for path, case in loaded.items():
        faults = []
        if not case.prompt_sha256:
            faults.append(f"{path}: there is no prompt_sha256 yet. `suite lock` writes it.")
        elif not is_locked(case):
            faults.append(
                f"{path.with_suffix('.txt')}: the prompt does not match the prompt_sha256 in "
                f"{path.name}. If the change is meant, accept it with `suite lock`; earlier "
                "answers to it then count as stale."
            )
        # Pages are named after ids, and some file systems ignore letter case.
        if (other := taken.setdefault(case.id.casefold(), path)) is not path:
            faults.append(f"{path}: the id {case.id} is taken by {other}")
        yield path, case, faults


def is_locked(case: Case) -> bool:
    return case.prompt_sha256.lower() == prompt_hash(case.prompt)


def select_from(cases: Iterable[Case], selection: Selection) -> list[Case]:
    """Select as `Catalog.select` does, but allow an empty catalogue if no filter is set."""
    by_id = {case.id: case for case in cases}
    filters = (selection.series, selection.cases, selection.categories, selection.languages)
    return Catalog(by_id).select(selection) if by_id or any(filters) else []


def load_case(path: Path, files: CaseFiles, series: int | None = None) -> Case:
    """Return the case, whether or not its prompt matches its hash. A draft needs its `series`."""
    fields = files.fields(path)
    if series is not None:
        fields.setdefault("series", series)
    fields.setdefault("prompt_sha256", "")
    return case_of(fields, path)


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


def _check_defaults_are_used(loaded: dict[Path, Case], files: CaseFiles) -> None:
    kinds = {(path.parent, type(case)) for path, case in loaded.items()}
    used = {folder for folder, model in kinds if "profile" in model.model_fields}
    for folder in sorted({folder for folder, _ in kinds} - used):
        if defaults := files.series_defaults(folder):
            where = place_of(defaults, [key := min(defaults)], folder)
            raise InputError(f"{where}: {key}: no case of this series is of a kind that takes it")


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
        raise _unknown(what, missing[0], known)
    return names


def _unknown(what: str, name: str, known: Collection[str]) -> InputError:
    if len(known) <= 8:
        return InputError(f"Unknown {what} {name!r}. Known: {', '.join(sorted(known)) or 'none'}.")
    import difflib

    nearest = difflib.get_close_matches(name, known, n=1)
    hint = f" Did you mean {nearest[0]}?" if nearest else ""
    return InputError(f"Unknown {what} {name!r}.{hint} `suite list` shows the cases.")
