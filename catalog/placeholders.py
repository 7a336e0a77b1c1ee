"""Finds each `{{column}}` in a text, and fills it once from a row.

A cell is filled once and as text, so braces, YAML or JSON in it mean nothing. An empty cell is an
error in a criterion, a check or a fact, where it could let any answer pass.
"""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from clinsuite.catalog.tables import Row

Fill = Callable[["Row"], Any]
"""Returns a field's value for a row, or raises ValueError if a cell does not fit there."""

_PLACEHOLDER = re.compile(r"""\{\{ *(?:"\{\{"|'\{\{') *\}\}|\{\{([^{}\n]*)\}\}""")


class Slotted(NamedTuple):
    """Holds a text in pieces. Between each two stands the cell of one column."""

    pieces: list[str]
    columns: list[str]

    @property
    def is_one_cell(self) -> bool:
        return len(self.columns) == 1 and not "".join(self.pieces).strip()

    def joined(self, cells: list[str]) -> str:
        parts = [self.pieces[0]]
        for cell, piece in zip(cells, self.pieces[1:], strict=True):
            parts += (cell, piece)
        return "".join(parts)

    def filled(self, row: "Row") -> str:
        return self.joined([row.cells[name] for name in self.columns])


class Several(list[Any]):
    """Holds values that together take the place of one entry of a list."""


def slotted(text: str) -> Slotted:
    """Split the text at its placeholders, whose columns are given as they are written."""
    pieces, columns, start = [""], [], 0
    for match in _PLACEHOLDER.finditer(text):
        pieces[-1] += text[start : match.start()]
        start = match.end()
        if match[1] is None:
            pieces[-1] += "{{"
        else:
            columns.append(match[1].strip())
            pieces.append("")
    pieces[-1] += text[start:]
    return Slotted(pieces, columns)
