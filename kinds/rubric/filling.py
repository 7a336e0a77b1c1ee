"""Fills a row's cells into checks and facts, so that a cell stays text in every syntax."""

import json
import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from urllib.parse import quote

from clinsuite.catalog.placeholders import Fill, Several, Slotted
from clinsuite.catalog.tables import Row

_SLOT = "\0"
_COMBINATORS = ("all", "any", "not")
_NUMBER = r"-?[0-9]+(?:\.[0-9]+)?"
_MOMENT = r"[0-9T][0-9T:.+Z-]*"
_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_CALLS = r"|\w+\s*\(|[()]|@?\0"
_TOKENS = {
    "fhir.path": re.compile(rf"//[^\n]*|/\*.*?\*/|`(?:[^`\\]|\\.)*`|{_QUOTED}{_CALLS}", re.DOTALL),
    "json.path": re.compile(f"{_QUOTED}{_CALLS}", re.DOTALL),
    "xpath": re.compile(r"""'[^']*'|"[^"]*"|\0"""),
}
# Each of these functions takes a regular expression, as the argument at this position.
_PATTERN_ARGUMENT = {"matches": 0, "matchesFull": 0, "replaceMatches": 0, "match": 1, "search": 1}
_CODE_PARAMETER = {"fhir.path": "expression", "json.path": "path", "xpath": "path"}
_PATTERN_TOKEN = re.compile(r"\\.|\[\^?\]?(?:[^\]\\]|\\.)*\]|\{[0-9,]*\0", re.DOTALL)
_NUMERALS = {
    mark: re.compile(
        rf"[+-]?(?:[1-9][0-9]{{0,2}}(?:[{other}][0-9]{{3}})+(?:[{mark}][0-9]+)?"
        rf"|[0-9]*(?:[{mark}][0-9]+)?(?<=[0-9])(?:[eE][+-]?[0-9]{{1,3}})?)"
    )
    for mark, other in (".,", ",.")
}
_PLAIN_DIGITS = str.maketrans("０１２３４５６７８９．，－−", "0123456789.,--")
_DIGIT_GAP = re.compile(r"(?<=[0-9])[ \xa0\u202f'’](?=[0-9]{3}(?![0-9]))")

_Escape = Callable[[str], str]


def fill_for(keys: Sequence[str | int], text: Slotted, language: str) -> Fill | None:
    """Return what fills the text under these keys, or None where plain text is right.

    Raise ValueError for a place where no cell can stand.
    """
    names = [key for key in keys if isinstance(key, str)]
    if names == ["facts"]:
        return partial(_facts if text.is_one_cell else _fact_line, text)
    if names[0] not in ("must", "fail") or names[1:2] not in (["checks"], ["unless"], ["requires"]):
        return None
    inner = names[2:]
    while inner and inner[0] in _COMBINATORS:
        del inner[0]
    if not inner:
        raise ValueError("a cell can fill a check's parameter, but cannot name the check")
    check, parameter = inner[0], inner[1] if inner[1:] else None
    if any(_SLOT in piece for piece in text.pieces):
        raise ValueError("a parameter with a cell cannot hold a NUL character")
    if check == "regex" and parameter in (None, "pattern"):
        _check_pattern(_SLOT.join(text.pieces))
        return partial(_escaped, text, [_as_pattern] * len(text.columns))
    if check in _CODE_PARAMETER and parameter in (None, _CODE_PARAMETER[check]):
        return _xpath(text) if check == "xpath" else partial(_escaped, text, _escapes(check, text))
    if check in ("json.schema", "xml.schema"):
        raise ValueError("a schema takes no cell. Compare it with `equals` of json.path or xpath")
    if check == "search_url" and not text.is_one_cell:
        return partial(_escaped, text, [partial(quote, safe="")] * len(text.columns))
    if check == "number" and parameter in (None, "value", "tolerance") and text.is_one_cell:
        return partial(_number, text.columns[0], language)
    return None


def _escaped(text: Slotted, escapes: Sequence[_Escape], row: Row) -> str:
    cells = zip(escapes, text.columns, strict=True)
    return text.joined([escape(row.cells[name]) for escape, name in cells])


def _check_pattern(pattern: str) -> None:
    if any(_SLOT in token for token in _PATTERN_TOKEN.findall(pattern)):
        raise ValueError(
            "in a regular expression, a cell is text to be found. It cannot stand in [...], "
            "in a count or after a backslash"
        )


def _as_pattern(cell: str) -> str:
    return f"(?:{re.escape(unicodedata.normalize('NFC', cell))})"


def _as_portable_pattern(cell: str) -> str:
    """Escape only what I-Regexp, the syntax of JSONPath's patterns, allows to be escaped."""
    escaped = re.sub(r"[\\.*+?()\[\]{}|^-]", r"\\\g<0>", cell)
    return escaped.replace("$", "[$]")


def _escapes(check: str, text: Slotted) -> list[_Escape]:
    """Return how each cell is written in a FHIRPath or JSONPath expression."""
    source = _SLOT.join(text.pieces)
    escapes: list[_Escape] = []
    calls: list[tuple[str, int]] = []
    for match in _TOKENS[check].finditer(source):
        token = match[0]
        if token.endswith("(") and token[0] not in "/":
            calls.append((token[:-1].strip(), match.end()))
        elif token == ")":
            del calls[-1:]
        elif token in (_SLOT, f"@{_SLOT}"):
            escapes.append(partial(_bare, _MOMENT if "@" in token else f"{_NUMBER}|true|false"))
        elif _SLOT in token:
            if token[0] not in "'\"" or re.search(r"(?<!\\)(?:\\\\)*\\\0", token):
                raise ValueError("a cell cannot stand in a name, a comment or after a backslash")
            is_pattern = any(
                _PATTERN_ARGUMENT.get(name) == _position(source[start : match.start()])
                for name, start in calls
            )
            if is_pattern:
                _check_pattern(token.replace("\\\\", "\\"))
            escapes += [partial(_in_string, token[0], is_pattern)] * token.count(_SLOT)
    return escapes


def _position(arguments: str) -> int:
    """Return the position of the argument that follows this start of a call's arguments."""
    depth = position = 0
    for mark in re.sub(_QUOTED, "", arguments):
        depth += (mark in "([") - (mark in ")]")
        position += mark == "," and depth == 0
    return position


def _in_string(mark: str, is_pattern: bool, cell: str) -> str:
    text = _as_portable_pattern(cell) if is_pattern else cell
    escaped = json.dumps(text, ensure_ascii=False)[1:-1].replace('\\"', '"')
    return escaped.replace(mark, f"\\{mark}")


def _bare(allowed: str, cell: str) -> str:
    if not re.fullmatch(allowed, cell):
        raise ValueError(
            f"outside quotes, a cell must be a number such as 5.8, or a date after @, but it is "
            f"{cell[:60]!r}. Put the placeholder in quotes"
        )
    return cell


def _xpath(text: Slotted) -> Fill:
    source = _SLOT.join(text.pieces)

    def fill(row: Row) -> str:
        cells = (row.cells[name] for name in text.columns)

        def token(match: re.Match[str]) -> str:
            if match[0] == _SLOT:
                return _bare(_NUMBER, next(cells))
            if _SLOT not in match[0]:
                return match[0]
            value = re.sub(_SLOT, lambda _: next(cells), match[0][1:-1])
            if "'" not in value:
                return f"'{value}'"
            # XPath 1.0 has no escapes.
            return "concat('" + value.replace("'", "', \"'\", '") + "')"

        return _TOKENS["xpath"].sub(token, source)

    return fill


def _number(column: str, language: str, row: Row) -> str:
    """Return the cell with a decimal point and without thousands separators."""
    cell = _DIGIT_GAP.sub("", row.cells[column].translate(_PLAIN_DIGITS))
    readings = {
        mark: cell.replace(other, "").replace(mark, ".")
        for mark, other in (".,", ",.")
        if _NUMERALS[mark].fullmatch(cell)
    }
    if not readings:
        raise ValueError(f"the column {row.headings[column]} holds {cell[:60]!r}, not a number")
    values = set(readings.values())
    values = {value for value in values if float(value) == row.numbers.get(column)} or values
    if len(values) == 1:
        return values.pop()
    # German is the default language, so it says nothing of how a table writes its numbers.
    if language != "de" and "." in cell:
        return readings["."]
    raise ValueError(
        f"{cell} in the column {row.headings[column]} may mean {' or '.join(sorted(values))}. "
        f"Write {max(values, key=float)}, or {cell}0 for the decimal"
    )


def _facts(text: Slotted, row: Row) -> Several:
    return Several(line for line in text.filled(row).split("\n") if line.strip())


def _fact_line(text: Slotted, row: Row) -> str:
    for name in text.columns:
        if re.search("[;；]", row.cells[name]):
            raise ValueError(
                f"the column {row.headings[name]} holds a semicolon, which would start another "
                'detail of the fact. Write the fact as a mapping, such as {drug: "{{drug}}"}'
            )
    return text.filled(row)
