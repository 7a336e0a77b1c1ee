"""Sorts a row's cells by what their headings mean."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from clinsuite.catalog.grids import Unreadable
from clinsuite.importing.drafts import Unconvertible
from clinsuite.importing.headings import SIDES, Column, column_of, may_be_context, meant_by, rank_of
from clinsuite.importing.rows import Entry, cells_of
from clinsuite.importing.templates import as_text

_LISTS = {*SIDES, "context", "checks", "counter_example", "right_option"}
_LISTS |= {"guides", "profile"}

FHIR = re.compile(
    r"(?i:fhir)|resourceType|\bBundle\b(?! [Bb]ranch)|AllergyIntolerance"
    r"|Medication(?:Request|Statement|Administration)"
)


@dataclass
class CaseRow:
    fields: dict[str, Any] = field(default_factory=dict)
    lists: dict[str, list[Any]] = field(default_factory=lambda: defaultdict(list))
    """It holds the cells of fields that may have several columns."""
    checks: list[tuple[Column, Any]] = field(default_factory=list)
    facts: list[tuple[str, str, Any]] = field(default_factory=list)
    """It holds the heading, the kind of fact if the column has one, and the cell."""
    options: dict[str, Any] = field(default_factory=dict)
    """It holds the options by the heading's letter or number."""

    def text(self, name: str) -> str:
        return as_text(self.fields.get(name))


def _is_prose(text: str) -> bool:
    return len(text.split()) > 4 or any(mark in text for mark in "，。")


class RowReader:
    """Reads the rows of one file, and notes the columns that no case has."""

    def __init__(self, checks: Collection[str]) -> None:
        self.unread: dict[str, None] = {}
        self._column = cache(partial(column_of, checks=checks))
        self._meant = cache(partial(meant_by, checks=checks))
        self._rank = cache(rank_of)

    def read(self, entry: Entry) -> CaseRow:
        cells, row = cells_of(entry.value, {}), CaseRow()
        of_fhir = any(FHIR.search(as_text(c)) for c in cells.values() if isinstance(c, str | list))
        columns = {name: self._column(name, of_fhir=of_fhir) for name in cells}
        labels = {column.name for column in columns.values() if column.kind == "option"}
        has_options = any(pair <= labels for pair in ({"A", "B"}, {"0", "1"}, {"1", "2"}))
        ranked = sorted(cells, key=self._rank)
        # The heading decides, so that an empty cell is not filled from a column of lower rank.
        first = {columns[name].name: name for name in reversed(ranked)}
        passed = {}
        for name, cell in cells.items():
            column = columns[name]
            is_read = column.kind != "unknown" and (has_options or column.kind != "option")
            if isinstance(cell, Unreadable) and is_read:
                raise Unconvertible(f"the column `{name}` holds {cell.cause}")
            if not as_text(cell).strip():
                continue
            if not is_read:
                self._pass_over(name, of_fhir)
                passed[name] = cell
            elif column.kind == "facts":
                row.facts.append((name, column.name, cell))
            elif column.kind == "option":
                row.options[column.name] = cell
            elif column.kind == "check":
                row.checks.append((column, cell))
            elif column.name == "id" and name != "id" and _is_prose(as_text(cell)):
                raise Unconvertible(f"is `{name}` an id or text? Name the column `id` or `context`")
            elif column.name in _LISTS:
                row.lists[column.name].append(cell)
            elif first[column.name] == name:
                row.fields[column.name] = cell
            elif column.name in ("prompt", "instruction"):
                row.lists["context"].append(cell)
            else:
                self.unread[name] = None
        # With a context of its own, the row's other texts are unlikely to be one.
        for name, cell in {} if row.lists.get("context") else passed.items():
            if isinstance(cell, str) and may_be_context(name, cell, row.text("prompt")):
                raise Unconvertible(
                    f"is `{name}` for the model to read? Then name the column `context`. "
                    "Start its heading with _ if it is only a comment"
                )
        return row

    def _pass_over(self, name: str, of_fhir: bool) -> None:
        if meant := self._meant(name, of_fhir=of_fhir):
            raise Unconvertible(
                f"the column `{name}` is unknown. Did you mean `{meant}`? "
                "Start its heading with _ if it is only a comment"
            )
        if not name.startswith(("_", "#")):
            self.unread[name] = None
