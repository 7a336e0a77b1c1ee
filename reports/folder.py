"""The report's folder. Only files that a report wrote are ever replaced or removed."""

import os
from collections.abc import Collection
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.reports.places import FOLDERS


class Folder:
    """Each file ends with a mark that holds its own name, so a copy of a page is the user's."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.written: set[str] = set()

    def claim(self, name: str) -> bytes | None:
        """What the file holds now. Raises InputError where it is someone else's."""
        path = self.root / name
        try:
            content = path.read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise _unwritable(path, error) from None
        if _mark(name) not in content:
            raise InputError(
                f"{path}: this file is not from a report, so it is left as it is. "
                "Move it, or choose another folder with --out."
            )
        return content

    def write(self, name: str, text: str) -> None:
        self.written.add(name)
        content = text.rstrip("\n").encode("utf-8", "replace") + b"\n\n" + _mark(name) + b"\n"
        before = self.claim(name)
        if before == content:
            return
        path = self.root / name
        # A page cut short by a crash would lack its mark, and block every later report.
        draft = path.with_name(f".clinsuite-{os.getpid()}.tmp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(content)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise _unwritable(path, error) from None

    def remove_outdated(self, suffixes: Collection[str]) -> None:
        for folder in FOLDERS:
            for path in (self.root / folder).glob("*"):
                name = f"{folder}/{path.name}"
                if name in self.written or path.suffix not in suffixes or not path.is_file():
                    continue
                try:
                    if _mark(name) in path.read_bytes():
                        path.unlink()
                except FileNotFoundError:
                    continue  # A report written at the same time was first.
                except OSError as error:
                    raise _unwritable(path, error) from None


def _mark(name: str) -> bytes:
    text = f"Written by clinsuite, and replaced by the next report: {name}"
    return (f"/* {text} */" if name.endswith((".css", ".js")) else f"<!-- {text} -->").encode()


def _unwritable(path: Path, error: OSError) -> InputError:
    return InputError(f"{path}: cannot write the report: {error.strerror}")
