"""Accepts changed prompts: writes their hashes, and leaves every other byte as it is."""

import re
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_bytes, replace_file
from clinsuite.catalog.hashing import prompt_hash
from clinsuite.catalog.loader import is_locked, read_cases, select_from
from clinsuite.catalog.selection import Selection
from clinsuite.catalog.yaml_file import parse_yaml

_ENTRY = re.compile(r"""(?m)(?:^|(?<=^\ufeff))( *["']?prompt_sha256["']? *:)(?:[ \t]*[^\s#]+)?""")
_HEAD = re.compile(r"\ufeff?(?:(?:[ \t]*(?:#.*)?|---.*|%.*)\r?\n)*")


def lock_catalog(root: Path | None = None, selection: Selection | None = None) -> list[str]:
    """Write the hashes of changed prompts, and return the ids of their cases."""
    loaded = read_cases(root)
    chosen = {case.id for case in select_from(loaded.values(), selection or Selection())}
    changed = {
        path: case for path, case in loaded.items() if case.id in chosen and not is_locked(case)
    }
    texts = {path: _locked(path, prompt_hash(case.prompt)) for path, case in changed.items()}
    for path, text in texts.items():
        replace_file(path, text.encode())
    return [case.id for case in changed.values()]


def _locked(path: Path, sha256: str) -> str:
    text = read_bytes(path).decode()
    wanted = {**parse_yaml(text, path), "prompt_sha256": sha256}
    edited = [f"{text[: m.end(1)]} {sha256}{text[m.end() :]}" for m in _ENTRY.finditer(text)]
    top = head.end() if (head := _HEAD.match(text)) else 0
    line_end = "\r\n" if "\r\n" in text else "\n"
    edited.append(f"{text[:top]}prompt_sha256: {sha256}{line_end}{text[top:]}")
    for candidate in edited:
        try:
            if parse_yaml(candidate, path) == wanted:
                return candidate
        except InputError:
            continue
    raise InputError(f"{path}: cannot edit this layout. Write `prompt_sha256: {sha256}` yourself.")
