"""Reads a row's options, and which of them its answer names."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import Any, NamedTuple

from clinsuite.importing.case_rows import CaseRow
from clinsuite.importing.cells import lines_of, literal
from clinsuite.importing.drafts import Unconvertible
from clinsuite.importing.templates import as_text

_MARK = re.compile(
    r"(?<![^\s;；,，?？:：。])[(（\[]?([A-Za-z])(?:[)）\]、．：]|[.:](?=\s|[^\x00-\x7f]))\s*"
)
_SEPARATOR = re.compile(r"\s*(?:[,;/+&，；、和\n]|\b(?:and|und)\b)\s*|\s+")
_FROM_0, _FROM_1 = "counted from 0", "counted from 1"

Readings = dict[str, frozenset[str]]
"""It holds the letters that an answer names, under each notation that can read it."""


class Question(NamedTuple):
    options: dict[str, str]
    """It holds the options by letter."""
    is_inline: bool
    """The prompt holds the options already."""
    answers: list[Readings]
    """There is one for each column that names the right options."""
    is_json_index: bool


def question_of(row: CaseRow, prompt: str) -> Question | None:
    """Return the row as a question with options, or None if it is none."""
    given = [row.fields["expected"]] if "expected" in row.fields else []
    given += row.lists["right_option"]
    if options := _listed_options(row):
        numbers = dict(zip(_in_order(row.options), options, strict=False))
        answers = [_readings(cell, options, numbers) for cell in given]
        # Beside a column for the right option, `expected` may be an explanation.
        if given[1:] and "expected" in row.fields and not answers[0]:
            given, answers = given[1:], answers[1:]
        for cell, readings in zip(given, answers, strict=True):
            if not readings:
                raise Unconvertible(f"{as_text(cell)!r} names none of the options")
        in_array = isinstance(literal(row.fields.get("options")), list)
        is_index = all(re.fullmatch(r"[\d,\[\] ]+", as_text(cell)) for cell in given)
        is_inline = _marked_options(prompt) == options
        return Question(options, is_inline, answers, in_array and is_index)
    options = _marked_options(prompt)
    letters = [_letters(literal(cell), options) for cell in given]
    if options and letters and all(letters):
        return Question(options, True, [{"letter": each} for each in letters], False)
    if row.lists["right_option"]:
        raise Unconvertible("the row names a right option, and has no options")
    return None


def notations_shown(questions: Iterable[Question]) -> set[str]:
    """Return the notations that some answer in the file can only be read in."""
    shown: set[str] = set()
    for question in questions:
        for readings in question.answers:
            shown |= readings.keys() if len(readings) == 1 else set()
            shown |= {"index"} if readings.keys() <= {_FROM_0, _FROM_1} else set()
    return shown


def right_letters(question: Question, shown: set[str], first_option: int | None) -> list[str]:
    """Return the letters of the right options. An answer with two meanings is refused."""
    if first_option is not None:
        counting = {(_FROM_0, _FROM_1)[first_option]}
    else:
        counting = shown & {_FROM_0, _FROM_1}
        counting = counting or ({_FROM_0} if question.is_json_index else {_FROM_0, _FROM_1})
    is_mixed = first_option is None and shown >= {_FROM_0, _FROM_1}
    if is_mixed and any(each.keys() <= counting for each in question.answers):
        raise Unconvertible("the file counts options from 0 in one row and from 1 in another")
    counts = first_option is not None or "index" in shown or question.is_json_index
    preferred = (shown - {_FROM_0, _FROM_1}) | (counting if counts else set())
    meanings: list[set[frozenset[str]]] = []
    for readings in question.answers:
        fitting = {k: v for k, v in readings.items() if k in {*counting, "letter", "text"}}
        likely = {letters for notation, letters in fitting.items() if notation in preferred}
        meanings.append(
            set(fitting.values()) if question.answers[1:] else likely or set(fitting.values())
        )
    agreed = set.intersection(*meanings)
    if not agreed:
        raise Unconvertible("the row's answer fits no option, or its columns name different ones")
    if len(agreed) > 1:
        named = " or ".join(sorted("+".join(sorted(letters)) for letters in agreed))
        raise Unconvertible(
            f"the answer may mean option {named}. Write its letter as in `(B)`, or say with "
            "--first-option 0 or 1 how the file counts"
        )
    return sorted(agreed.pop())


def options_text(options: Mapping[str, str]) -> str:
    return "\n".join(f"{letter}. {text}" for letter, text in options.items())


def _in_order(labels: Iterable[str]) -> list[str]:
    return sorted(labels, key=lambda label: (len(label), label))


def _listed_options(row: CaseRow) -> dict[str, str]:
    if row.options and "options" in row.fields:
        raise Unconvertible("options are given twice, in a list and in columns")
    if row.options:
        return _lettered({label: row.options[label] for label in _in_order(row.options)})
    if (given := literal(row.fields.get("options"))) is None:
        return {}
    if isinstance(given, dict) and {"label", "text"} <= given.keys():
        given = dict(zip(given["label"], given["text"], strict=False))
    elif isinstance(given, list) and all(isinstance(entry, dict) for entry in given):
        given = {
            entry.get("label", entry.get("key", number)): entry.get("text", entry.get("value"))
            for number, entry in enumerate(given)
        }
    if isinstance(given, dict):
        return _lettered({str(label).upper(): text for label, text in given.items()})
    texts = [as_text(entry) for entry in given] if isinstance(given, list) else _split(given)
    marked = _marked_options("\n".join(texts))
    if len(marked) >= len(texts) and _MARK.match(texts[0]):
        return marked
    return _lettered(dict(enumerate(texts)))


def _split(cell: object) -> list[str]:
    text = as_text(cell)
    if "\n" not in text and not _marked_options(text):
        separator = next((mark for mark in "|;；" if mark in text), "\n")
        return [part.strip() for part in text.split(separator)]
    return text.splitlines() if _marked_options(text) else lines_of(text)


def _lettered(options: Mapping[Any, Any]) -> dict[str, str]:
    texts = [as_text(text).strip() for text in options.values()]
    if not 2 <= len(texts) <= len(ascii_uppercase) or not all(texts):
        raise Unconvertible("expected 2 to 26 options: one a line, separated by |, or as JSON")
    if all(str(label) in set(ascii_uppercase) for label in options):
        return dict(zip(options, texts, strict=True))
    return dict(zip(ascii_uppercase, texts, strict=False))


def _marked_options(text: str) -> dict[str, str]:
    """Return the last run of options that the text marks as A, B and so on."""
    runs: list[list[re.Match[str]]] = []
    for mark in _MARK.finditer(text):
        if mark[1].upper() == "A":
            runs.append([mark])
        elif runs and ord(mark[1]) == ord(runs[-1][-1][1]) + 1:
            runs[-1].append(mark)
    marks = next((run for run in reversed(runs) if len(run) > 1), [])
    ends = [*(mark.start() for mark in marks[1:]), len(text)]
    texts = (text[mark.end() : end] for mark, end in zip(marks, ends, strict=False))
    return {
        mark[1].upper(): own.partition("\n")[0].strip(" \t,;，；|")
        for mark, own in zip(marks, texts, strict=True)
    }


def _readings(cell: Any, options: Mapping[str, str], numbers: Mapping[str, str]) -> Readings:
    cell = literal(cell)
    found = {"letter": _letters(cell, options), "text": _by_text(cell, options)}
    parts = _parts(cell)
    if parts and all(re.fullmatch(r"\d\d?", part) for part in parts):
        if numbers and all(label.isdecimal() for label in numbers):
            found["letter"] = _named(parts, numbers)  # The headings say how options are counted.
        else:
            for notation, start in ((_FROM_0, 0), (_FROM_1, 1)):
                by_index = {str(ord(letter) - ord("A") + start): letter for letter in options}
                found[notation] = _named(parts, by_index)
    return {notation: letters for notation, letters in found.items() if letters}


def _parts(cell: Any) -> list[str]:
    if isinstance(cell, list):
        return [as_text(entry).strip() for entry in cell]
    return [part.removesuffix(".0") for part in _SEPARATOR.split(as_text(cell).strip()) if part]


def _named(keys: Sequence[str], letters: Mapping[str, str]) -> frozenset[str]:
    return frozenset(map(letters.__getitem__, keys) if set(keys) <= letters.keys() else ())


def _letters(cell: Any, options: Mapping[str, str]) -> frozenset[str]:
    text = unicodedata.normalize("NFKC", as_text(cell)).strip()
    mark = _MARK.match(text)
    if mark and _folded(text[mark.end() :]) == _folded(options.get(mark[1].upper(), "\0")):
        return frozenset(mark[1].upper())
    parts = [part.strip("()[].") for part in _parts(cell if isinstance(cell, list) else text)]
    if len(parts) == 1 and parts[0].isupper() and list(parts[0]) == sorted(set(parts[0])):
        parts = list(parts[0])
    return _named([part.upper() for part in parts], {letter: letter for letter in options})


def _by_text(cell: Any, options: Mapping[str, str]) -> frozenset[str]:
    by_text = {_folded(text): letter for letter, text in options.items()}
    exact = {text: letter for letter, text in options.items()}
    whole = _parts(cell) if isinstance(cell, list) else [as_text(cell).strip()]
    for texts in (whole, lines_of(cell), re.split(r"\s*[|;；]\s*", as_text(cell).strip())):
        letters = _named(texts, exact)
        if not letters and len(by_text) == len(exact):
            letters = _named([_folded(text) for text in texts], by_text)
        if letters:
            return letters
    return frozenset()


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split()).rstrip(".。")
