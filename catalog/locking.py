"""Accepts changed prompts: writes their hashes, and leaves every other byte as it is."""

import re
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_bytes, replace_file
from clinsuite.catalog.loader import read_sources, select_from
from clinsuite.catalog.selection import Selection
from clinsuite.catalog.yaml_file import parse_yaml

_HEAD = re.compile(r"\ufeff?(?:(?:[ \t]*(?:#.*)?|---.*|%.*)\r?\n)*")


def lock_catalog(root: Path | None = None, selection: Selection | None = None) -> list[str]:
    """Write the hashes that are due, and return the id of each case, or a template's name."""
    sources = read_sources(root)
    cases = (case for source in sources for case in source.cases)
    chosen = {case.id for case in select_from(cases, selection or Selection())}
    due = [s for s in sources if s.needs_lock and any(case.id in chosen for case in s.cases)]
    texts = {source.path: _locked(source.path, source.hashes) for source in due}
    for path, text in texts.items():
        replace_file(path, text.encode())
    return [source.name for source in due]


def _locked(path: Path, hashes: dict[str, str]) -> str:
    text, previous = read_bytes(path).decode(), None
    for key, value in hashes.items():
        text, previous = _with_entry(text, path, key, value, previous), key
    return text


def _with_entry(text: str, path: Path, key: str, value: str, after: str | None) -> str:
    """Return the text with this value. A new line goes below the entry `after`, or on top."""
    fields = parse_yaml(text, path)
    if fields.get(key) == value:
        return text
    edited = [f"{text[: m.end(2)]} {value}{text[m.end() :]}" for m in _entries(key, text)]
    line_end = "\r\n" if "\r\n" in text else "\n"
    for match in _entries(after, text) if after else ():
        if end := text.find("\n", match.end()) + 1:
            edited.append(f"{text[:end]}{match[1]}{key}: {value}{line_end}{text[end:]}")
    top = head.end() if (head := _HEAD.match(text)) else 0
    edited.append(f"{text[:top]}{key}: {value}{line_end}{text[top:]}")
    # A mapping in braces takes its entries after the opening one.
    edited.append(f"{text[: top + 1]}{key}: {value}, {text[top + 1 :]}")
    for candidate in edited:
        try:
            if parse_yaml(candidate, path) == {**fields, key: value}:
                return candidate
        except InputError:
            continue
    raise InputError(f"{path}: cannot edit this layout. Write `{key}: {value}` yourself.")


def _entries(key: str, text: str) -> list[re.Match[str]]:
    entry = rf"""(?m)(?:^|(?<=^\ufeff))( *)(["']?{key}["']? *:)(?:[ \t]*[^\s#]+)?"""
    return list(re.finditer(entry, text))
