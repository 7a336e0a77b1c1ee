"""Reads a user's text files, with errors that name the file and the place."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.output_files import whole_file

MAX_FILE_BYTES = 256 * 2**20


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb", buffering=0) as file:
            if os.fstat(file.fileno()).st_size > limit:
                raise InputError(f"{path}: larger than the limit of {limit // 2**20} MiB")
            return file.readall()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def read_text(path: Path, limit: int = MAX_FILE_BYTES, encoding: str | None = None) -> str:
    """Return the text without a BOM and with LF line ends. The default encoding is UTF-8."""
    try:
        text = read_bytes(path, limit).decode(encoding or "utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}, line {line}: not {encoding or 'UTF-8'} text. Save the file as UTF-8 (in "
            'Excel, as "CSV UTF-8"). For a table or an import, --encoding can name another '
            "encoding, such as cp1252 or gbk."
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            f"--encoding: {encoding!r} is not a text encoding. Try cp1252, gbk or utf-16."
        ) from None
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def replace_file(path: Path, content: bytes) -> None:
    """Write a file of the catalogue or the settings whole, and keep its permissions."""
    with whole_file(path, private=False) as file:
        file.write(content)


def read_json(path: Path, encoding: str | None = None) -> Any:
    return _parse_json(read_text(path, encoding=encoding), path, first_line=1)


def read_json_lines(path: Path, encoding: str | None = None) -> Iterator[tuple[int, Any]]:
    """Yield the number and the value of each line that is not empty."""
    for number, line in enumerate(read_text(path, encoding=encoding).split("\n"), start=1):
        if line.strip():
            yield number, _parse_json(line, path, first_line=number)


def _parse_json(text: str, path: Path, first_line: int) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1}, column {error.colno}"
        raise InputError(f"{path}, {place}: not valid JSON ({_cause(error)})") from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}: JSON nested too deeply, or a number too long") from None


def _cause(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    if not error.doc.strip():
        return "the file is empty"
    if not rest:
        return "it ends too early"
    if rest.startswith(("```", "~~~")):
        return "a Markdown code fence; remove the lines that open and close it"
    if rest.startswith(("'", "None", "True", "False")):
        return "Python's notation; JSON has double quotes, null, true and false"
    if rest.startswith(("//", "/*", "#")):
        return "a comment, which JSON does not allow"
    if rest.startswith(("]", "}")) and error.doc[: error.pos].rstrip().endswith(","):
        return "a comma after the last entry"
    if error.msg == "Extra data" and rest.startswith(("{", "[")):
        return "a second value; a file with one value a line must be named .jsonl"
    return error.msg
