"""Reads promptfoo's prompts: text or chat templates, written in place or in files."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from clinsuite.catalog.case_files import MAX_TEXT_BYTES
from clinsuite.catalog.errors import InputError
from clinsuite.importing.chats import with_conversation
from clinsuite.importing.drafts import Unconvertible
from clinsuite.importing.promptfoo.files import DATA, Folder, is_reference, parse_yaml
from clinsuite.importing.promptfoo.variables import Variables, rendered
from clinsuite.importing.templates import as_json, has_open_tag, is_template, names_in, render

_BARE_PATH = re.compile(
    r"(?:\w+://|exec:)\S+|[^\s{]+\.(?:txt|md|j2|jsonl?|csv|ya?ml|py|[cm]?[jt]s)(?::\w+)?"
)
_SEPARATOR = re.compile(r"^[ \t]*---[ \t]*$", re.MULTILINE)


class Prompt(NamedTuple):
    template: str
    names: tuple[str, ...] = ()
    """These are the prompt's label and id."""

    def is_named(self, reference: str) -> bool:
        start = reference[:-1] if reference.endswith("*") else f"{reference}:"
        return any(name == reference or name.startswith(start) for name in self.names)


def prompts_of(entry: object, folder: Folder) -> list[Prompt]:
    fields = entry if isinstance(entry, dict) else {"raw": entry}
    source = fields.get("raw") or fields.get("id")
    if not isinstance(source, str):
        raise Unconvertible("a prompt must be text, a file or have `raw`")
    names = tuple(str(fields[key]) for key in ("label", "id") if fields.get(key))
    if not (is_reference(source) or _BARE_PATH.fullmatch(source)):
        return [Prompt(source, names or (source,))]
    return [
        Prompt(template, names or (source.removeprefix("file://"),))
        for path in folder.paths(source)
        for template in _templates_in(path, folder)
    ]


def _templates_in(path: Path, folder: Folder) -> Iterator[str]:
    suffix, text = path.suffix.lower(), folder.text(path)
    if suffix == ".txt":
        yield from filter(None, map(str.strip, _SEPARATOR.split(text)))
    elif suffix == ".jsonl":
        yield from filter(str.strip, text.split("\n"))
    elif suffix == ".csv":
        raise Unconvertible(f"{path}: a table of prompts is not supported")
    elif suffix in DATA:
        try:
            data = folder.data(path)
        except InputError:
            if not is_template(text):
                raise
            # It becomes JSON or YAML only when it is filled.
            yield text
        else:
            yield as_json(
                _each_text(data, lambda t: _included(t, folder) if is_reference(t) else t)
            )
    else:
        yield text


def _included(reference: str, folder: Folder) -> Any:
    """Return a file's data, or its text untrimmed. A glob gives a list."""
    contents = [
        folder.data(path) if path.suffix.lower() in DATA else folder.text(path)
        for path in folder.paths(reference)
    ]
    if reference.lower().endswith(".csv"):
        raise Unconvertible(f"{reference}: a table inside a prompt is not supported")
    if contents[1:] or "*" in reference:
        return [item for each in contents for item in (each if isinstance(each, list) else [each])]
    return contents[0]


def filled(template: str, variables: Variables) -> tuple[str, dict[str, Any]]:
    """Return the prompt, and for a chat the fields `system` and `turns`."""
    text = _filled_text(template, variables)
    if text.lstrip().startswith("- role:"):
        return with_conversation(parse_yaml(text, "the filled chat prompt"))
    value = _json(text)
    if isinstance(value, list) and any(isinstance(m, dict) and "role" in m for m in value):
        return with_conversation(value)
    if value is None and re.match(r'\s*\[\s*\{\s*"(?:role|content)"', text):
        raise Unconvertible(
            "the filled chat prompt is not valid JSON. In a template that is not JSON itself, "
            "write a variable as {{ name | dump }}"
        )
    return text, {}


def _filled_text(template: str, variables: Variables) -> str:
    if (value := _json(template)) is not None:
        # Filled text by text, so that a quote in a variable is escaped.
        return as_json(_each_text(value, lambda text: render(text, variables)), indent=2)
    if not has_open_tag(template):
        return render(template, rendered(variables, names_in(template)))
    if names_in(template):
        raise Unconvertible(
            "promptfoo sends this prompt unfilled, because a tag or comment in it does not end "
            "on its line"
        )
    return template


def _each_text(data: Any, change: Callable[[str], Any]) -> Any:
    size = 0

    def changed(value: Any) -> Any:
        nonlocal size
        if isinstance(value, list):
            return list(map(changed, value))
        if isinstance(value, dict):
            return {key: changed(item) for key, item in value.items()}
        if isinstance(value, str):
            value = change(value)
            if (size := size + len(str(value))) > MAX_TEXT_BYTES:
                raise Unconvertible("the prompt is longer than the limit of 16 Mi")
        return value

    try:
        return changed(data)
    except RecursionError:
        raise Unconvertible("the prompt is nested too deeply") from None


def _json(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
