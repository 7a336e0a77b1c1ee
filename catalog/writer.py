"""Writes cases to a catalogue folder, so that any text reads back unchanged."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from clinsuite.catalog.adding import add_files, discard_unfinished
from clinsuite.catalog.case_files import SERIES_FILE, CaseFiles
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import prompt_hash
from clinsuite.catalog.loader import case_of, load_case, read_cases

SCHEMA_FILE = "case.schema.json"

# YAML folds or drops these outside double quotes.
_NEEDS_ESCAPES = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff]")


def write_case(root: Path, fields: Mapping[str, Any]) -> Path:
    """Writes one case as `write_cases` does, and returns its YAML file."""
    return write_cases(root, [fields])[0]


def write_cases(root: Path, cases: Iterable[Mapping[str, Any]]) -> list[Path]:
    """Writes `series-N/ID.yaml` and `ID.txt` for all of the cases or, on an InputError, for none.

    The fields are those of a case file, with `id`, `series` and `prompt`. Nothing is overwritten.
    """
    discard_unfinished(root)
    known = read_cases(root) if root.is_dir() else {}
    taken = {case.id.casefold(): path for path, case in known.items()}
    has_schema = (root / SCHEMA_FILE).is_file()
    new: dict[Path, Case] = {}
    texts: dict[Path, str] = {}
    for fields in cases:
        case = checked_case(fields)
        path = root / f"series-{case.series}" / f"{case.id}.yaml"
        if (other := taken.setdefault(case.id.casefold(), path)) is not path:
            raise InputError(f"The id {case.id} is taken by {other}. Nothing was written.")
        new[path] = case
        texts[path.with_suffix(".txt")] = case.prompt + "\n"
        texts[path] = _yaml(case, has_schema)
    files_in = cache(CaseFiles)

    def read_back(path: Path, draft: Path) -> None:
        case = new.get(path)
        if case and load_case(draft, files_in(draft.parent)).model_dump() != case.model_dump():
            raise InputError(f"{case.id}: this case would not read back as it was given")

    add_files(root, texts, read_back)
    return list(new)


def checked_case(fields: Mapping[str, Any]) -> Case:
    """The case that these fields would be written as. Raises InputError where they make none."""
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
    return case.model_copy(update={"prompt_sha256": prompt_hash(case.prompt)})


def _plain(value: Any) -> Any:
    """As the YAML reader gives it: mappings, lists and text."""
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


def _yaml(case: Case, has_schema: bool) -> str:
    fields = case.model_dump(exclude={"id", "series", "prompt"}, exclude_defaults=True)
    for side in ("must", "fail"):
        for number, criterion in enumerate(fields.get(side, ()), start=1):
            if criterion["id"] == f"{side}-{number}":
                del criterion["id"]
    first = {"prompt_sha256": case.prompt_sha256, "language": case.language}
    header = f"# yaml-language-server: $schema=../{SCHEMA_FILE}\n" if has_schema else ""
    return header + yaml.dump(
        first | fields, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30
    )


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
