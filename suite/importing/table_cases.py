"""Cases from rows: CSV, xlsx, JSON Lines or a JSON list."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from clinsuite.importing.chats import with_conversation
from clinsuite.importing.drafts import Draft, Imported, Unconvertible, judged, stated_language
from clinsuite.importing.rows import Entry, cells_of
from clinsuite.importing.templates import as_text
from clinsuite.judges.defects.contest_files import some

PROMPT_COLUMNS = ("prompt", "input", "question", "frage", "问题", "messages")
CHECKS = ("equals", "contains", "regex", "number", "judge")
LONG_FOR_EQUALS = 80

_ALIASES = {
    **dict.fromkeys(PROMPT_COLUMNS[1:], "prompt"),
    **dict.fromkeys(("target", "ideal", "expected_output", "expected_answer"), "expected"),
    **dict.fromkeys(("answer", "antwort", "erwartet", "答案"), "expected"),
    **dict.fromkeys(("category", "kategorie", "tags"), "categories"),
    **dict.fromkeys(("rubric", "criteria"), "must"),
    "sprache": "language",
    "titel": "title",
}
_COPIED = ("title", "description", "origin", "language", "system", "reference")
_KNOWN = {
    *("id", "prompt", "expected", "check", "categories", "must", "fail", "tolerance", "unit"),
    *_COPIED,
    *CHECKS[:-1],
}


class _Numbers(NamedTuple):
    """How one row writes numbers."""

    language: str | None
    """None where nothing states it: the case then counts as German."""
    in_workbook: bool

    @property
    def mark(self) -> str:
        return "," if self.language in (None, "de") else "."

    def read(self, value: object) -> str:
        text = as_text(value).strip()
        if not re.fullmatch(r"[-+]?\d+(?:[.,]\d+)?(?:[eE][-+]?\d{1,3})?", text):
            raise Unconvertible(f"{text!r} is not a number such as 2.5; a unit goes under `unit`")
        if grouped := re.fullmatch(r"[-+]?[1-9]\d{0,2}([.,])\d{3}", text):
            # A number of JSON or of a workbook arrives with a point and no closing zero.
            typed = isinstance(value, float) or (
                self.in_workbook and grouped[1] == "." and text[-1] != "0"
            )
            if self.language is None or not (typed or grouped[1] == self.mark):
                raise Unconvertible(
                    f"{text} can be read two ways: state the case's language, and write the "
                    "number with that language's decimal mark and no thousands separator"
                )
        return text.replace(",", ".")

    def written(self, value: object) -> str:
        return self.read(value).replace(".", self.mark)


def table_drafts(
    path: Path, rows: Sequence[Entry], check: str | None, language: str | None, result: Imported
) -> Iterator[Draft]:
    unused: dict[str, None] = {}
    for number, (place, value) in enumerate(rows, start=1):
        with result.converting(place):
            cells = {
                name: cell
                for name, cell in cells_of(value, _ALIASES).items()
                if as_text(cell).strip()
            }
            unused |= dict.fromkeys(name for name in cells if name not in _KNOWN)
            id = as_text(cells.get("id"))
            stated = stated_language(cells.get("language"), id.strip(), language)
            numbers = _Numbers(stated, in_workbook=path.suffix.lower().startswith(".xls"))
            prompt, fields = _case(cells, check, numbers, result)
            yield Draft(place, id, f"{number:03}", prompt, fields)
    if unused:
        result.remark(f"{path}: a case has no such columns, so these were not read: {some(unused)}")


def _case(
    cells: dict[str, Any], check: str | None, numbers: _Numbers, result: Imported
) -> tuple[str, dict[str, Any]]:
    if "prompt" not in cells:
        raise Unconvertible("no prompt")
    fields: dict[str, Any] = {name: as_text(cells.get(name)) for name in _COPIED}
    if isinstance(cells["prompt"], list | dict):
        prompt, conversation = with_conversation(cells["prompt"])
        if fields["system"] and conversation["system"]:
            raise Unconvertible("a system prompt is given twice")
        fields |= {name: value for name, value in conversation.items() if value}
    else:
        prompt = as_text(cells["prompt"])
    must = [_criterion(name, cells[name], cells, numbers) for name in CHECKS[:-1] if name in cells]
    must += [{"text": text} for text in _listed(cells.get("must"))]
    fail = [{"text": text} for text in _listed(cells.get("fail"))]
    if "expected" in cells:
        expected = cells["expected"]
        fields["expected"] = " | ".join(_texts(expected))
        check = as_text(cells.get("check")).lower() or check or (None if must else "equals")
        if check:
            must.insert(0, _criterion(check, expected, cells, numbers))
        if check == "equals" and len(_texts(expected)[0]) > LONG_FOR_EQUALS:
            result.remark(
                "Some expected answers are long, and a model must repeat them word for word. "
                "`--check judge` has a judge compare their meaning instead."
            )
        if check in ("equals", "number", "judge"):
            right = numbers.written(expected) if check == "number" else _texts(expected)[0]
            fields["reference"] = fields["reference"] or right
    if numbers.language is None and ("number" in cells or check == "number"):
        result.remark("`number` reads 1.500 in an answer as 1500 where a case counts as German.")
    if not must and not fail:
        raise Unconvertible("nothing to grade by: fill `expected`, `must` or a check's column")
    fields["categories"] = _listed(cells.get("categories"), "[\n,;，；]")
    return prompt, {**fields, **judged(must + fail), "must": must, "fail": fail}


def _criterion(
    check: str, value: object, cells: dict[str, Any], numbers: _Numbers
) -> dict[str, Any]:
    texts = _texts(value)
    shown = " | ".join(texts)
    spec: dict[str, Any]
    match check:
        case "judge":
            return {"text": f"The answer agrees in substance with: {shown}"}
        case "equals":
            text, spec = f"The answer is: {shown}", {"equals": texts if texts[1:] else texts[0]}
        case "contains":
            parts = _listed(value)
            text, spec = f"The answer contains: {', '.join(parts)}", {"contains": parts}
        case "regex":
            text, spec = f"The answer matches: {shown}", {"any": [{"regex": t} for t in texts]}
            spec = spec if texts[1:] else spec["any"][0]
        case "number":
            given = {"value": numbers.read(value)}
            if "tolerance" in cells:
                given["tolerance"] = numbers.read(cells["tolerance"])
            given |= {"unit": as_text(cells["unit"])} if "unit" in cells else {}
            given |= {"decimal_mark": ","} if numbers.mark == "," else {}
            text, spec = f"The answer is the number {numbers.written(value)}", {"number": given}
        case _:
            raise Unconvertible(f"the check `{check}` is not one of {', '.join(CHECKS)}")
    return {"text": text, "checks": [spec]}


def _texts(value: object) -> list[str]:
    return [as_text(item) for item in value] if isinstance(value, list) else [as_text(value)]


def _listed(value: object, separator: str = "\n") -> list[str]:
    parts = _texts(value) if isinstance(value, list) else re.split(separator, as_text(value))
    return [part.strip() for part in parts if part.strip()]
