"""Reads one cell as a list, a yes or no, a number or a structured value."""

import ast
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.yaml_file import parse_yaml
from clinsuite.importing.drafts import Unconvertible
from clinsuite.importing.templates import as_text

_YES = {"yes", "y", "true", "1", "x", "ja", "j", "wahr", "是", "✓", "✔", "√"}
_NO = {"no", "n", "false", "0", "-", "nein", "falsch", "否"}
# Word pastes its bullets as private characters of the Symbol and Wingdings fonts.
_BULLET = re.compile(r"(?:[•·▪▫◦●○■□☐✓✔➢➤►▶‣⁃・\uf0a7\uf0b7\uf0d8\uf0fc]\s*|[-*+–—]\s+|o\t)")
_ORDINAL = re.compile(r"[(（]?(\d{1,3}|[a-z])(?:[.．](?!\d)|[)）、])\s*")


class ShownNumber(str):
    """Holds a workbook's number as Excel shows it, together with its exact value."""

    value: float


def texts_of(cell: object) -> list[str]:
    return [as_text(item) for item in cell] if isinstance(cell, list) else [as_text(cell)]


def lines_of(cell: object) -> list[str]:
    """Return a list's entries or a text's lines, without pasted bullets and numbering."""
    if isinstance(cell, list):
        return [text.strip() for text in texts_of(cell) if text.strip()]
    lines = [line.strip() for line in as_text(cell).splitlines() if line.strip()]
    lines = [line[bullet.end() :] if (bullet := _BULLET.match(line)) else line for line in lines]
    # "3. Trimenon" is no numbering: that takes several lines which count up from the start.
    marks = [mark for line in lines if (mark := _ORDINAL.match(line))]
    counted = [mark[1] for mark in marks]
    digits, letters = zip(*((str(n + 1), chr(97 + n)) for n in range(len(lines) + 1)), strict=True)
    if len(lines) > 1 and tuple(counted) in (digits[:-1], letters[:-1]):
        lines = [line[mark.end() :] for line, mark in zip(lines, marks, strict=True)]
    return [line for line in lines if line]


def names_of(cell: object) -> list[str]:
    if isinstance(cell, list):
        return lines_of(cell)
    parts = (part for line in lines_of(cell) for part in re.split("[,;，；、]", line))
    return [part.strip() for part in parts if part.strip()]


def yes_or_no(cell: object) -> bool | None:
    text = as_text(cell).strip().casefold()
    return True if text in _YES else False if text in _NO else None


def structured(cell: object, column: str) -> Any:
    """Return a JSON value as it is, and read text as YAML, of which JSON is a part."""
    if not isinstance(cell, str):
        return cell
    try:
        return parse_yaml(cell, Path(f"`{column}`"))
    except InputError as error:
        raise Unconvertible(str(error)) from None


def literal(cell: object) -> Any:
    """Return the list or mapping that JSON or pandas has written into a cell, or the cell."""
    if isinstance(cell, str) and cell[:1] + cell[-1:] in ("[]", "{}"):
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
        # numpy prints an array without commas, which Python would read as one text.
        with suppress(ValueError, SyntaxError, RecursionError, MemoryError, TypeError):
            if not re.search(r"""['"]\s+['"]""", cell):
                return ast.literal_eval(cell)
    return cell


class Numbers(NamedTuple):
    """Reads numbers in the way that one row writes them."""

    language: str | None
    """It is None where nothing states it, and the case then counts as German."""

    @property
    def mark(self) -> str:
        return "," if self.language in (None, "de") else "."

    def read(self, cell: object) -> str:
        """Return the number with a point as its decimal mark."""
        text = as_text(cell).strip()
        if isinstance(cell, ShownNumber):
            text = _plain(cell, "," if self.language == "de" else ".")
        if not re.fullmatch(r"[-+]?\d+(?:[.,]\d+)?(?:[eE][-+]?\d{1,3})?", text):
            raise Unconvertible(f"{text!r} is not a number such as 2.5; a unit goes under `unit`")
        if grouped := re.fullmatch(r"[-+]?[1-9]\d{0,2}([.,])\d{3}", text):
            typed = isinstance(cell, float | ShownNumber)
            if self.language is None or not (typed or grouped[1] == self.mark):
                raise Unconvertible(
                    f"{text} can be read two ways: state the case's language, and write the "
                    "number with that language's decimal mark and no thousands separator"
                )
        return text.replace(",", ".")

    def written(self, cell: object) -> str:
        return self.read(cell).replace(".", self.mark)


def _plain(cell: ShownNumber, mark: str) -> str:
    """Return the one number that the cell shows, without its unit and thousands separators."""
    numbers = re.findall(r"[-+]?\d[\d.,]*(?:E[-+]\d+)?", cell)
    if len(numbers) != 1:
        return f"{cell.value:.15g}"
    digits = numbers[0].rstrip(".,").replace("." if mark == "," else ",", "").replace(",", ".")
    return f"-{digits}" if cell.value < 0 and digits[0] != "-" else digits
