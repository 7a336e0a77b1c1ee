"""promptfoo's prompts: text or chat templates, written in place or in files."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from clinsuite.importing.chats import with_conversation
from clinsuite.importing.drafts import Unconvertible
from clinsuite.importing.promptfoo.files import DATA, Folder, is_reference, read_data
from clinsuite.importing.templates import as_json, render

_BARE_PATH = re.compile(
    r"(?:\w+://|exec:)\S+|[^\s{]+\.(?:txt|md|j2|json|ya?ml|py|[cm]?[jt]s)(?::\w+)?"
)
_SEPARATOR = re.compile(r"^[ \t]*---[ \t]*$", re.MULTILINE)


def templates_of(entry: object, folder: Folder) -> Iterator[str]:
    if isinstance(entry, dict):
        if entry.get("raw"):
            yield str(entry["raw"])
            return
        entry = entry.get("id")
    if not isinstance(entry, str):
        raise Unconvertible("a prompt must be text, a file or have `raw`")
    if not (is_reference(entry) or _BARE_PATH.fullmatch(entry)):
        yield entry
        return
    for path in folder.paths(entry):
        suffix, text = path.suffix.lower(), folder.text(path)
        if suffix == ".txt":
            yield from filter(None, map(str.strip, _SEPARATOR.split(text)))
        elif suffix in DATA - {".json"}:
            yield as_json(read_data(path))
        elif suffix in {".csv", ".jsonl"}:
            raise Unconvertible(f"{path}: a table of prompts is not supported")
        else:
            yield text


def filled(template: str, variables: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """The prompt, and for a chat the fields `system` and `turns`."""
    if (messages := _messages(template)) is not None:
        # Filled message by message, so that a quote in a variable cannot break the JSON.
        return with_conversation(
            [
                {
                    key: render(part, variables) if isinstance(part, str) else part
                    for key, part in message.items()
                }
                for message in messages
            ]
        )
    text = render(template, variables)
    if (messages := _messages(text)) is not None:
        return with_conversation(messages)
    if re.match(r'\s*(?:- role:|\[\s*\{\s*"(?:role|content)")', text):
        raise Unconvertible("a chat prompt must be valid JSON, or a YAML file of its own")
    return text, {}


def _messages(text: str) -> list[dict[str, Any]] | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    is_chat = isinstance(value, list) and all(isinstance(m, dict) and "role" in m for m in value)
    return value if is_chat and value else None
