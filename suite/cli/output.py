"""Prints to the terminal so that text from users and models stays text."""

import json
import logging
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BufferedIOBase
from typing import cast

from clinsuite import InputError
from clinsuite.cli.wording import worded

# Escape sequences would move the cursor or recolour the terminal.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: object) -> str:
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], str(worded(text)))


def say(text: object = "") -> None:
    print(printable(text))


def note(text: object) -> None:
    """Print to standard error, which `--json` leaves free."""
    print(printable(text), file=sys.stderr)


class Notes(logging.Handler):
    """Prints what is logged as `note` does."""

    def emit(self, record: logging.LogRecord) -> None:
        note(self.format(record) if record.args or record.exc_info else record.msg)


@contextmanager
def standard_output() -> Iterator[BufferedIOBase]:
    """Yield standard output for bytes. A full disk behind it is an InputError."""
    try:
        yield cast(BufferedIOBase, sys.stdout.buffer)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        drop_output()
        raise InputError(f"The output is incomplete: {error.strerror}") from None


def drop_output() -> None:
    """Discard what could not be printed, or Python would complain again while closing."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_json(value: object) -> None:
    """Print a line of JSON in ASCII, so that it is valid in any terminal encoding."""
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
