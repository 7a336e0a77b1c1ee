"""Translates what the XML and JSON parsers say, which is always English."""

import re
import tomllib
from functools import cache
from pathlib import Path

FIELDS = {
    "xml.malformed": "problem",
    "structure.not_json": "problem",
    "fhir.xml-syntax": "detail",
    "fhir.json-syntax": "detail",
    "fhir.xhtml-syntax": "detail",
}
"""The messages that quote a parser, each with the field that does."""

_COLUMN = re.compile(r"(?:, line \d+, |: line \d+ )column (\d+)")


def translated(text: str, language: str) -> str:
    """Return the parser's message in this language, or as it is if it is a rare one."""
    if language == "en":
        return text
    for entry in _entries():
        if found := re.match(entry["pattern"], text):
            worded = entry[language].format(*found.groups())
            column = _COLUMN.search(text)
            place = {"de": ", Spalte {}", "zh": "，第 {} 列"}[language]
            return worded + (place.format(column[1]) if column else "")
    return text


@cache
def _entries() -> list[dict[str, str]]:
    with Path(__file__).with_suffix(".toml").open("rb") as source:
        entries: list[dict[str, str]] = tomllib.load(source)["message"]
    return entries
