"""Writes cases to a catalogue folder, so that any text reads back unchanged."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from clinsuite.catalog.case_files import CaseFiles
from clinsuite.catalog.cases import MAX_ID_BYTES, Case
from clinsuite.catalog.changing import change_files
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.listing import SERIES_FILE
from clinsuite.catalog.loader import case_of, load_source, read_sources, taken_ids
from clinsuite.catalog.locks import hashes_of

SCHEMA_FILE = "case.schema.json"

# YAML folds or drops these outside double quotes.
_NEEDS_ESCAPES = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff]")


def write_case(root: Path, fields: Mapping[str, Any]) -> Path:
    """Write one case as `write_cases` does, and return its YAML file."""
    return write_cases(root, [fields])[0]


def write_cases(
    root: Path,
    cases: Iterable[Mapping[str, Any]],
    remove: Collection[Path] = (),
    set_aside: Collection[Path] = (),
) -> list[Path]:
    """Write `series-N/ID.yaml` and `ID.txt` for all of the cases or, on an InputError, for none.

    The fields are those of a case file, with `id`, `series` and `prompt`. The cases whose YAML
    files are in `remove` and `set_aside` leave in the same step. Nothing else is overwritten.
    """
    known, leaving = read_sources(root) if root.is_dir() else [], {*remove, *set_aside}
    taken = taken_ids(source for source in known if source.path not in leaving)
    new: dict[Path, Case] = {}
    texts: dict[Path, str] = {}
    header = schema_line(root)
    for fields in cases:
        case = checked_case(fields)
        path = case_path(root, case.id, case.series)
        if (other := taken.setdefault(case.id.casefold(), path)) is not path:
            raise InputError(f"The id {case.id} is taken by {other}. Nothing was written.")
        new[path] = case
        texts[path.with_suffix(".txt")] = case.prompt + "\n"
        texts[path] = header + _yaml(case)
    files_in = cache(CaseFiles)

    def read_back(path: Path, draft: Path) -> None:
        if case := new.get(path):
            (read,) = load_source(draft, files_in(draft.parent), series=case.series).cases
            if read.model_dump() != case.model_dump():
                raise InputError(f"{case.id}: this case would not read back as it was given")

    change_files(root, texts, read_back, _with_prompts(remove), _with_prompts(set_aside))
    return list(new)


def case_path(root: Path, id: str, series: int) -> Path:
    return root / f"series-{series}" / f"{id}.yaml"


def schema_line(root: Path) -> str:
    """Return the first line of a case file, which names the catalogue's schema for editors."""
    has_schema = (root / SCHEMA_FILE).is_file()
    return f"# yaml-language-server: $schema=../{SCHEMA_FILE}\n" if has_schema else ""


def yaml_text(fields: Mapping[str, Any]) -> str:
    return yaml.dump(fields, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)


def _with_prompts(paths: Iterable[Path]) -> list[Path]:
    return [file for path in paths for file in (path, path.with_suffix(".txt"))]


def checked_case(fields: Mapping[str, Any]) -> Case:
    """Return the case that these fields would be written as, or raise InputError."""
    plain = {"kind": "rubric", **_plain(fields), "prompt_sha256": ""}
    for side in ("must", "fail"):
        if isinstance(plain.get(side), list):
            plain[side] = [
                {
                    "id": f"{side}-{number}",
                    **(entry if isinstance(entry, dict) else {"text": entry}),
                }
                for number, entry in enumerate(plain[side], start=1)
            ]
    case = case_of(plain, Path(str(plain.get("id", "case"))))
    if case.id.startswith("_") or f"{case.id}.yaml".casefold() == SERIES_FILE:
        raise InputError(f"{case.id}: an id cannot be `series` or start with `_`")
    if len(case.id.encode()) > MAX_ID_BYTES:
        raise InputError(f"the id is too long for a file name (over {MAX_ID_BYTES} bytes)")
    return case.model_copy(update=hashes_of(case))


def _plain(value: Any) -> Any:
    """Return the value as the YAML reader would give it: as mappings, lists and text."""
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if value is None:
        return None
    text = str(value).lower() if isinstance(value, bool) else str(value)
    if re.search("[\ud800-\udfff]", text):
        raise InputError(f"{text[:60]!a} holds half of a surrogate pair, which is not text")
    return text


def _yaml(case: Case) -> str:
    fields = case.model_dump(exclude={"id", "series", "prompt"}, exclude_defaults=True)
    for side in ("must", "fail"):
        for number, criterion in enumerate(fields.get(side, ()), start=1):
            if criterion["id"] == f"{side}-{number}":
                del criterion["id"]
    first = {**hashes_of(case), "language": case.language}
    record = {"imported": fields.pop("imported")} if case.imported else {}
    return yaml_text(first | fields | record)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    style = '"' if _NEEDS_ESCAPES.search(text) else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_multi_representer(dict, yaml.SafeDumper.represent_dict)
