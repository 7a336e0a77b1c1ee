"""Reads the bundled rules and task, and a user's own rule sheet."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from pydantic import Field, ValidationError

from clinsuite.catalog.base import Model
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.listing import BUNDLED
from clinsuite.catalog.loader import field_error
from clinsuite.catalog.tables import Row, read_table
from clinsuite.catalog.yaml_file import read_yaml
from clinsuite.kinds.qc.case import Rule

_SERIES = BUNDLED / "series-4"
_ISSUE_TYPES = {
    "IC": "INFO_COMPLETENESS",
    "CO": "CONSISTENCY",
    "DQ": "DIAGNOSIS_QUALITY",
    "EN": "EXAM_RECORD_NORM",
}
_CONTEST_HEADINGS = {
    "扣分": "deduction",
    "典型缺陷": "title",
    "质控逻辑（标注规范）": "definition",
    "质控逻辑": "definition",
    "质控字段_EN（field_EN）": "field",
    "质控字段_EN": "field",
    "field_EN": "field",
}
# Brackets are typed in either width, on the same line or the next.
_ALIASES = {
    spelling: name
    for heading, name in _CONTEST_HEADINGS.items()
    for spaced in (heading, heading.replace("（", " （"))
    for spelling in (spaced, unicodedata.normalize("NFKC", spaced))
}
_REQUIRED = ("rule_id", "deduction")
_OPTIONAL = ("field", "issue_type", "title", "definition", "定义")
_LATIN_WORD = re.compile("[A-Za-zÀ-ɏ][A-Za-zÀ-ɏ_]+")
_DEDUCTION = re.compile(r"[-扣]?\s*(\d{1,3}(?:[.,]\d{1,2}0*)?(?:[eE][+-]0?[0-2])?)\s*分?")


class _RuleFile(Model):
    rules: tuple[Rule, ...] = Field(min_length=1)


def task_prompt() -> str:
    return str(read_yaml(_SERIES / "_base.yaml")["system"])


def read_rules(path: Path | None = None, encoding: str | None = None) -> tuple[Rule, ...]:
    """Read rules from xlsx, CSV or a series' `_rules.yaml`. No path means the bundled ones."""
    if path is None:
        return _bundled()
    is_yaml = path.suffix.lower() in {".yaml", ".yml"}
    rules = _from_yaml(path) if is_yaml else _from_sheet(path, encoding)
    if len({rule.id.casefold() for rule in rules}) < len(rules):
        raise InputError(f"{path}: two rules have the same id")
    return rules


@cache
def _bundled() -> tuple[Rule, ...]:
    return _from_yaml(_SERIES / "_rules.yaml")


def _from_yaml(path: Path) -> tuple[Rule, ...]:
    fields = read_yaml(path)
    try:
        return _RuleFile.model_validate(fields).rules
    except ValidationError as error:
        raise field_error(error, fields, path) from None


def _from_sheet(path: Path, encoding: str | None) -> tuple[Rule, ...]:
    rules: dict[str, Rule] = {}
    for row in read_table(path, _REQUIRED, _ALIASES, encoding=encoding, optional=_OPTIONAL):
        if not (row.cells["rule_id"] or row.cells["deduction"]):
            continue
        rule = _rule(row)
        first = rules.setdefault(rule.id, rule)
        if (first.field, first.deduction) != (rule.field, rule.deduction):
            raise InputError(f"{row.place}: {rule.id} occurs again with another field or deduction")
        # A rule whose id is merged over several rows.
        rules[rule.id] = first.model_copy(
            update={
                name: f"{getattr(first, name)}\n{text}".strip()
                for name, text in (("title", rule.title), ("definition", rule.definition))
                if text not in getattr(first, name)
            }
        )
    if not rules:
        raise InputError(f"{path}: no rules below the header")
    return tuple(rules.values())


def _rule(row: Row) -> Rule:
    """Return the row's rule. What the row leaves out comes from the bundled rule of that id."""
    cells, id = row.cells, row.cells["rule_id"]
    if not id:
        raise InputError(f"{row.place}: a deduction without a rule_id")
    # A format may round 0.5 to 1, and the sheet's own sums go by the stored value.
    typed = f"{row.numbers['deduction']:.15g}" if "deduction" in row.numbers else cells["deduction"]
    number = _DEDUCTION.fullmatch(unicodedata.normalize("NFKC", typed))
    if not number or (deduction := float(number[1].replace(",", "."))) > 100:
        raise InputError(
            f"{row.place}: the deduction (扣分) of {id} is {typed!r}; expected a number up to 100"
        )
    known = next((rule for rule in _bundled() if rule.id == id.upper()), None)
    named_type = _LATIN_WORD.search(unicodedata.normalize("NFKC", cells.get("issue_type", "")))
    issue_type = named_type[0].upper() if named_type else _ISSUE_TYPES.get(id[:2].upper())
    field = cells.get("field", "").lower() or (known and known.field)
    if not (field and issue_type):
        missing = "issue_type" if field else "field (质控字段_EN)"
        raise InputError(f"{row.place}: {id} has no {missing}")
    texts = {"title": cells.get("title", ""), "definition": cells.get("definition", "")}
    texts["definition"] = texts["definition"] or cells.get("定义", "")
    if known and not any(texts.values()):
        texts = known.model_dump(include={"title", "title_de", "title_en", "definition"})
    id = known.id if known else id
    return Rule(id=id, field=field, issue_type=issue_type, deduction=deduction, **texts)
