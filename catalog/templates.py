"""Gives the fields of one case for each row of a template's table."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from clinsuite.catalog.base import Language
from clinsuite.catalog.case_files import CaseFiles
from clinsuite.catalog.cases import ID_PATTERN, MAX_ID_BYTES, RowOrigin
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest, prompt_hash
from clinsuite.catalog.kind_registry import PACKAGES, current_name, part_of
from clinsuite.catalog.locks import CONTEXT_FIELDS, HASHES, NO_CONTEXT
from clinsuite.catalog.placeholders import Fill, Several, Slotted, slotted
from clinsuite.catalog.row_files import read_rows
from clinsuite.catalog.tables import Row, column_name
from clinsuite.catalog.yaml_values import Mapping, place_of

MAX_FILLED_CHARACTERS = 1_000_000_000

_Keys = tuple[str | int, ...]
_LANGUAGES = get_args(Language)
_ID = re.compile(ID_PATTERN)
_VISIBLE = re.compile(r"[^\s\u00ad\u200b-\u200f\u2060\ufeff]")
_SEPARATOR = re.compile(r"[,;\n，；、]")
_SAME_FOR_ALL = {"kind", "series", "guides", "profile", "imported"}
# Any other field decides the grade, where an empty cell could let every answer pass.
_MAY_BE_EMPTY = {
    *("prompt", *CONTEXT_FIELDS, "title", "description", "categories", "scenario", "origin"),
    *("expected", "expectation", "judge", "reference", "examples"),
}


class Template:
    """Reads a case file with `rows`, and its table."""

    def __init__(self, written: Mapping, path: Path, files: CaseFiles) -> None:
        self._path = path
        self._characters = 0
        written = _as_template(written, path)
        named = slotted(str(written.get("language", "de")))
        default = "de" if named.columns else named.pieces[0].lower()
        self._table = files.table(written, default)
        encoding = written.pop("rows_encoding", None)
        del written["rows"]
        self._rows = read_rows(self._table, encoding and str(encoding), default)
        self._headings = self._rows[0].headings
        self._used = {"id", "scenario", "categories"} & self._headings.keys()
        column = "language"
        if named.columns:
            column = self._column(named.columns[0], place_of(written, ["language"], path))
        self._used |= {column} & self._headings.keys()
        self._languages = [self._language(row, column) or default for row in self._rows]
        self._fields: dict[str, Mapping] = {}
        self._fills: dict[str, Fill] = {}
        for language in sorted(set(self._languages)):
            fields = files.resolved(written, path, language)
            for key in HASHES:
                fields.pop(key, None)
            self._fields[language] = fields
            self._fills[language] = self._compiled(fields, (), fields) or _mapping_fill(fields, {})

    @property
    def hashes(self) -> dict[str, str]:
        """Return the hashes of the template's texts, and of the cells that it uses in any order."""
        variants = list(self._fields.values())
        context = [[fields.get(key) or None for key in CONTEXT_FIELDS] for fields in variants]
        for own, fields in zip(context, variants, strict=True):
            own += filter(None, [fields.get("tools")])
        used = sorted(self._used)
        return {
            "prompt_sha256": prompt_hash(variants[0]["prompt"]),
            "context_sha256": digest(context) if any(map(any, context)) else NO_CONTEXT,
            "rows_sha256": digest(used, sorted([r.cells[c] for c in used] for r in self._rows)),
        }

    def cases(self) -> Iterator[Mapping]:
        """Yield the fields of each row's case."""
        places: dict[str, Row] = {}
        table = str(self._table.resolve())
        for row, language in zip(self._rows, self._languages, strict=True):
            for name in row.unreadable.keys() & self._used:
                problem = f"the column {self._headings[name]} holds {row.unreadable[name]}"
                raise InputError(f"{row.place}: {problem}")
            if not (own_id := row.cells["id"]):
                raise InputError(f"{row.place}: the column {self._headings['id']} is empty")
            fields = self._fills[language](row)
            _check_id(fields["id"], row, places)
            fields["row"] = RowOrigin(self._path.stem, table, own_id, row.place)
            fields["prompt_sha256"] = prompt_hash(fields["prompt"].lstrip("\ufeff"))
            if "scenario" in self._used and row.cells["scenario"]:
                fields["scenario"] = row.cells["scenario"]
            if isinstance(categories := fields.get("categories", []), list):
                if "categories" in self._used:
                    categories = [*categories, *_SEPARATOR.split(row.cells["categories"])]
                names = (name.strip() if isinstance(name, str) else name for name in categories)
                fields["categories"] = _without_repeats([name for name in names if name])
            yield fields

    def _language(self, row: Row, column: str) -> str:
        cell = row.cells[column] if column in self._headings else ""
        language = re.split("[-_]", cell.lower())[0]
        if cell and language not in _LANGUAGES:
            raise InputError(
                f"{row.place}: the column {self._headings[column]} holds {cell[:40]!r}. Write de, "
                "en or zh, or rename the column if it is not the case's language."
            )
        return language

    def _column(self, written: str, place: str) -> str:
        if (name := column_name(written)) not in self._headings:
            raise InputError(
                f"{place}: {{{{{written[:80]}}}}} names no column of {self._table}, which has: "
                f"{', '.join(list(self._headings.values())[:50])}. "
                'For two opening braces as text, write {{"{{"}}.'
            )
        self._used.add(name)
        return name

    def _compiled(self, value: Any, keys: _Keys, root: Mapping) -> Fill | None:
        """Return what fills the value, or None if it is the same for every row."""
        if isinstance(value, str):
            return self._text(value, keys, root) if "{{" in value else None
        if not isinstance(value, dict | list):
            return None
        fills: dict[Any, Fill] = {}
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(key, str) and slotted(key).columns:
                place = place_of(root, (*keys, key), self._path)
                raise InputError(f"{place}: a cell can fill a value, but not the key {key}")
            if fill := self._compiled(item, (*keys, key), root):
                fills[key] = fill
        if not fills:
            return None
        return _mapping_fill(value, fills) if isinstance(value, dict) else _list_fill(value, fills)

    def _text(self, text: str, keys: _Keys, root: Mapping) -> Fill:
        pieces, written = slotted(text)
        place = place_of(root, keys, self._path)
        columns, line = [], 1
        for piece, name in zip(pieces, written, strict=False):
            line += piece.count("\n")
            if keys == ("prompt",):
                place = f"{self._path.with_suffix('.txt')}, line {line}"
            columns.append(self._column(name, place))
        if columns and keys[0] in _SAME_FOR_ALL:
            raise InputError(f"{place}: `{keys[0]}` is the same for all rows, and takes no cell")
        parts = Slotted(pieces, columns)
        try:
            fill = _fill_of_kind(root, keys, parts) or parts.filled
        except ValueError as error:
            raise InputError(f"{place}: {error}") from None
        needed = [] if keys[0] in _MAY_BE_EMPTY else columns

        def filled(row: Row) -> Any:
            self._characters += len(text) + sum(len(row.cells[name]) for name in columns)
            if self._characters > MAX_FILLED_CHARACTERS:
                raise InputError(
                    f"{row.place}: the rows fill {self._path} to more than the limit of "
                    f"{MAX_FILLED_CHARACTERS:,} characters. Split the table."
                )
            for name in needed:
                if not _VISIBLE.search(row.cells[name]):
                    raise InputError(
                        f"{row.place}: the column {self._headings[name]} is empty, but {place} "
                        "needs it. Fill the cell, or give such rows a template of their own."
                    )
            try:
                return fill(row)
            except ValueError as error:
                raise InputError(f"{row.place}: {error} (for {place})") from None

        return filled


def _as_template(written: Mapping, path: Path) -> Mapping:
    """Return a copy, without the one id and scenario of a case that it extends."""
    fields = written.over(Mapping())
    for key in ("id", "scenario"):
        is_own = key in fields.places and fields.places[key][0] == path
        if not (is_own or "{{" in str(fields.get(key))):
            fields.pop(key, None)
    if not slotted(str(fields.setdefault("id", "{{id}}"))).columns:
        raise InputError(
            f"{place_of(fields, ['id'], path)}: each row needs an id of its own. Leave the line "
            f'out, or write id: "{fields["id"]}_{{{{id}}}}".'
        )
    return fields


def _fill_of_kind(root: Mapping, keys: _Keys, text: Slotted) -> Fill | None:
    kind = current_name(str(root["kind"]))
    fill_for = part_of(kind, "filling", "fill_for") if kind in PACKAGES and text.columns else None
    return fill_for(keys, text, root["language"]) if fill_for else None


def _mapping_fill(value: dict[str, Any], fills: dict[str, Fill]) -> Fill:
    places = value.places if isinstance(value, Mapping) else {}

    def fill(row: Row) -> Mapping:
        filled = Mapping()
        filled.update(value)
        filled.places = places
        for key, fill_item in fills.items():
            filled[key] = fill_item(row)
        return filled

    return fill


def _list_fill(value: list[Any], fills: dict[int, Fill]) -> Fill:
    def fill(row: Row) -> list[Any]:
        filled: list[Any] = []
        for index, item in enumerate(value):
            own = fills[index](row) if index in fills else item
            filled += own if isinstance(own, Several) else [own]
        return filled

    return fill


def _without_repeats(names: list[Any]) -> list[Any]:
    return list({str(name): name for name in names}.values())


def _check_id(id: object, row: Row, earlier: dict[str, Row]) -> None:
    if not (isinstance(id, str) and _ID.fullmatch(id) and len(id.encode()) <= MAX_ID_BYTES):
        raise InputError(
            f"{row.place}: {str(id)[:130]!r} cannot be an id, which becomes a file's name. Use up "
            "to 120 letters, digits, `_`, `.` and `-`, the first a letter or digit."
        )
    if (other := earlier.setdefault(id.casefold(), row)) is not row:
        raise InputError(
            f"{row.place}: the id {id} is taken by {other.place}. Letter case does not count."
        )
