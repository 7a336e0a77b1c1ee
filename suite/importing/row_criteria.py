"""Builds the criteria that a row's cells state."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from clinsuite.importing.case_rows import CaseRow
from clinsuite.importing.cells import Numbers, lines_of, structured, texts_of, yes_or_no
from clinsuite.importing.drafts import Unconvertible
from clinsuite.importing.headings import CHECK_COLUMNS, SIDES, Column
from clinsuite.importing.templates import as_json, as_text
from clinsuite.importing.wording import sentence
from clinsuite.validators.registry import names_in, parameters_of

EXPECTED_CHECKS = (*CHECK_COLUMNS, "choice", "judge")

Criterion = dict[str, Any]

_WHOLE_CELL = {"json.schema", "xml.schema"}
# A report lists a criterion with its id, and says after a comma if it is fatal or harmful.
_REPORT_SUFFIX = re.compile(r"\s*\((?:must|fail)-\d+(, [^()]+)?\)$")
_HARM = r"harmful|harm|sch(?:ä|ae|a\u0308)dlich|schaden|gef(?:ä|ae|a\u0308)hrlich|有害|伤害"
_HARM_MARK = re.compile(rf"[(（\[] ?(?:{_HARM}) ?[)）\]]|[;；] ?(?:{_HARM})[.。]?$", re.IGNORECASE)


@dataclass
class Criteria:
    row: CaseRow
    numbers: Numbers
    checks: Mapping[str, Callable[..., Any]]
    must: list[Criterion] = field(default_factory=list)
    fail: list[Criterion] = field(default_factory=list)
    facts: list[dict[str, str]] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    """These texts of the row may be right answers."""

    @property
    def is_empty(self) -> bool:
        return not (self.must or self.fail or self.facts)

    @property
    def needs_judge(self) -> bool:
        return any(
            not (each.get("checks") or each.get("unless"))
            or "judge" in names_in([*each.get("checks", ()), *each.get("unless", ())])
            for each in (*self.must, *self.fail)
        )

    @property
    def reads_a_document(self) -> bool:
        specs = [spec for each in self.must for spec in each.get("checks", ())]
        return bool(self.facts) or any("." in name or name == "xpath" for name in names_in(specs))

    def read_columns(self) -> None:
        for column, cell in self.row.checks:
            for criterion in self._of_check(column, cell):
                self._add(column.side, criterion)
        for cell in self.row.lists["checks"]:
            specs = structured(cell, "checks")
            if isinstance(specs, dict):
                specs = [{name: given} for name, given in specs.items()]
            for spec in specs if isinstance(specs, list) else lines_of(cell):
                self._add("must", self._of_spec(spec))
        for side in SIDES:
            for cell in self.row.lists[side]:
                for entry in cell if isinstance(cell, list) else lines_of(cell):
                    self._add_written(side, entry)

    def expect(self, criterion: Criterion, shown: str) -> None:
        """Put the expected answer first. Further criteria must not make a miss cost less."""
        if (self.must or self.facts) and "checks" in criterion:
            text = self.words("unexpected", shown)
            self.fail.insert(0, {"text": text, "unless": criterion["checks"], "fatal": True})
        else:
            self.must.insert(0, criterion)

    def of_value(self, check: str, cell: object) -> Criterion:
        """Return the criterion that the cell states under one of EXPECTED_CHECKS but `choice`."""
        texts = texts_of(cell)
        shown = " | ".join(texts)
        spec: dict[str, Any]
        match check:
            case "judge":
                return {"text": self.words(check, shown)}
            case "equals":
                spec = {"equals": texts if texts[1:] else texts[0]}
                self.answers.append(texts[0])
            case "contains":
                spec, shown = {"contains": lines_of(cell)}, ", ".join(lines_of(cell))
                self.answers.append(shown)
            case "regex":
                spec = {"any": [{"regex": t} for t in texts]} if texts[1:] else {"regex": shown}
            case "number":
                given = {"value": self.numbers.read(cell)}
                if "tolerance" in self.row.fields:
                    given["tolerance"] = self.numbers.read(self.row.fields["tolerance"])
                given |= {"unit": unit} if (unit := self.row.text("unit")) else {}
                given |= {"decimal_mark": ","} if self.numbers.mark == "," else {}
                spec, shown = {"number": given}, self.numbers.written(cell)
                self.answers.append(shown)
            case _:
                known = ", ".join(EXPECTED_CHECKS)
                raise Unconvertible(f"the check `{check}` is not one of {known}")
        return {"text": self.words(check, shown), "checks": [spec]}

    def words(self, key: str, value: object = "") -> str:
        return sentence(key, self.numbers.language or "de", value)

    def _add(self, side: str, criterion: Criterion) -> None:
        if side == "not":
            text = self.words("not", criterion["text"])
            self.must.append({"text": text, "unless": criterion["checks"]})
        elif side == "must":
            self.must.append(criterion)
        else:
            self.fail.append(criterion | ({} if side == "fail" else {side: True}))

    def _add_written(self, side: str, entry: Any) -> None:
        if isinstance(entry, str) and re.match(r"\{\s*\"?\w+\"?\s*:", entry):
            entry = structured(entry, side)
        if isinstance(entry, dict):
            return self._add(side, dict(entry))
        if side == "harmful" and (is_marked := yes_or_no(entry)) is not None:
            if is_marked:
                raise Unconvertible(
                    "the column `harmful` takes the harmful errors themselves, one a line. "
                    "To mark a must-criterion, end its line with (harmful)"
                )
            return None
        text, marks = _HARM_MARK.subn("", as_text(entry))
        text = text.strip() if marks else text
        remark = suffix[1] or "" if (suffix := _REPORT_SUFFIX.search(text)) else ""
        criterion: Criterion = {"text": _REPORT_SUFFIX.sub("", text)}
        if marks or re.search(_HARM, remark, re.IGNORECASE):
            return self._add(side, criterion | {"harmful": True})
        return self._add("fatal" if side == "fail" and remark else side, criterion)

    def _of_check(self, column: Column, cell: object) -> Iterator[Criterion]:
        name = column.name
        if name == "contains" and column.side != "must":
            # Each forbidden text is a fault by itself.
            yield from (self.of_value(name, [line]) for line in lines_of(cell))
        elif name in CHECK_COLUMNS:
            yield self.of_value(name, cell)
        elif not any(required for _, required in parameters_of(self.checks[name]).values()) and (
            (wanted := yes_or_no(cell)) is not None
        ):
            yield from [self._of_spec(name)] if wanted else []
        elif name in _WHOLE_CELL or not isinstance(cell, str | list):
            is_schema = name == "json.schema" and not isinstance(cell, str)
            yield self._of_spec({name: as_json(cell) if is_schema else cell})
        else:
            is_mapping = isinstance(cell, str) and cell[0] == "{" and "\n{" not in cell
            for entry in (
                cell if isinstance(cell, list) else [cell] if is_mapping else lines_of(cell)
            ):
                has_parameters = isinstance(entry, str) and entry.startswith(("{", "["))
                yield self._of_spec({name: structured(entry, name) if has_parameters else entry})

    def _of_spec(self, spec: Any) -> Criterion:
        shown = as_text(spec)
        if isinstance(spec, dict):
            shown = ", ".join(f"{name}: {as_text(given)}" for name, given in spec.items())
        return {"text": self.words("check", shown[:300]), "checks": [spec]}
