"""Terminal output in which text from users and models stays text."""

import json
import re
import sys
from collections.abc import Iterable, Sequence

# Escape sequences would move the cursor or recolour the terminal.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: object) -> str:
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], str(text))


def say(text: object = "") -> None:
    print(printable(text))


def note(text: object) -> None:
    """To standard error, which `--json` leaves free."""
    print(printable(text), file=sys.stderr)


def print_json(value: object) -> None:
    """ASCII, so that it is valid JSON in any terminal encoding."""
    print(json.dumps(value))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(title=Text(printable(title)) if title else None, box=box.SIMPLE_HEAD)
    for name in header:
        table.add_column(Text(printable(name)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 200).print(table)
