"""Reads the facts that a row's cells state, one on each line."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, cast

from clinsuite.importing.cells import lines_of, structured
from clinsuite.importing.drafts import Unconvertible
from clinsuite.importing.facts.shorthand import (
    NAMED_KINDS,
    Details,
    details_in,
    doses_of,
    is_recognised,
    name_and_details,
)
from clinsuite.importing.templates import as_text
from clinsuite.validators.facts.details import OVER
from clinsuite.validators.facts.expected import Expected, fields_of, parse_fact
from clinsuite.validators.facts.model import FactKind
from clinsuite.validators.facts.schedules import DAY
from clinsuite.validators.facts.words import LANGUAGES, key_of, word

Fields = dict[str, str]

_EXAMPLES = {
    "drug": (
        "Methotrexat; Dosis: 15 mg; alle: 1 Woche",
        "Methotrexate; dose: 15 mg; every: 1 week",
        "甲氨蝶呤；剂量：15 mg；每：1 周",
    ),
    "observation": (
        "Kalium; Wert: 5,8 mmol/l",
        "Potassium; value: 5.8 mmol/l",
        "钾；值：5.8 mmol/L",
    ),
    "condition": (
        "Lungenembolie; Sicherheit: ausgeschlossen",
        "Pulmonary embolism; certainty: refuted",
        "肺栓塞；确定性：已排除",
    ),
    "allergy": (
        "Penicillin; Reaktion: Urtikaria` or `Keine bekannte Allergie",
        "Penicillin; reaction: hives` or `No known allergy",
        "青霉素；反应：荨麻疹` or `无已知过敏",
    ),
    "procedure": (
        "Appendektomie; Datum: 2019",
        "Appendectomy; date: 2019",
        "阑尾切除术；日期：2019",
    ),
    "immunization": ("J07BB; Datum: 2024-10", "J07BB; date: 2024-10", "J07BB；日期：2024-10"),
    "patient": ("Anna Berg; geboren: 02.03.1957", "Anna Berg; born: 1957-03-02", "王芳；性别：女"),
    "relative": ("Vater; verstorben: ja", "father; died: yes", "父亲；死亡：是"),
    "encounter": ("stationär; ab: 2025-03", "inpatient; from: 2025-03", "住院；开始：2025-03"),
}
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\d.])")
_AMOUNTS = ("dose", "max", "value", "range")
_SETS = ("when", "days")


def facts_in_cell(cell: object, kind: FactKind | None, heading: str, language: str) -> list[Fields]:
    """Return a cell's facts. Its lines start with a name if its column is for one kind of fact."""
    entries: list[Any] = cell if isinstance(cell, list) else [cell]
    found: list[Fields] = []
    for entry in entries:
        for line in [entry] if isinstance(entry, dict) else lines_of(entry):
            if line in ("-", "–", "facts:"):
                continue
            own = kind
            try:
                if isinstance(line, dict) or line.startswith("{"):
                    found.append(_as_in_a_case(structured(line, heading), language))
                else:
                    own, rest = _kind_and_rest(line, kind)
                    found += _of_line(own, rest, language)
            except ValueError as error:
                start = "" if kind else f"{word('kind', own or 'drug', language)}: "
                example = _EXAMPLES[own or "drug"][LANGUAGES.index(language)]
                example = start + example.replace("` or `", f"` or `{start}")
                raise Unconvertible(
                    f"the column `{heading}`, at {as_text(line)[:120]!r}: {error}. "
                    f"Write one fact a line, as in `{example}`"
                ) from None
    return found


def facts_of(kind: FactKind, head: str, details: Details, language: str) -> list[Fields]:
    """Return the fact with this name and these details, or one for each dose of its pattern."""
    name, jotted = name_and_details(kind, head)
    merged: Fields = {}
    for key, value in filter(any, (*jotted, *details)):
        if key in merged and key not in _SETS and merged[key] != value:
            raise ValueError(f"it gives both {merged[key]!r} and {value!r}")
        merged[key] = f"{merged[key]}, {value}" if key in merged and key in _SETS else value
    _refuse_grouping(merged, language)
    steps: list[Fields] = [{}]
    if scheme := merged.pop("scheme", None):
        steps = list(doses_of(scheme, merged.get("dose")))
        if "when" in merged or (steps[1:] and "times" in merged):
            raise ValueError(f"{scheme} says how often and when, and so does another part")
    facts = [{word("kind", kind, language): name} | _worded(merged | s, language) for s in steps]
    for fact in facts:
        _refuse_clashes(parse_fact(fact), {key for key, _ in jotted})
    return facts


def key_of_field(name: str) -> str | None:
    return key_of("mark", name) or key_of("detail", name)


def unrecognised_names(facts: Iterable[Fields]) -> Iterator[str]:
    """Yield the names that have no code, so that only an answer's own words can match them."""
    for fields in facts:
        heading, name = next(pair for pair in fields.items() if key_of("kind", pair[0]))
        kind = cast(FactKind, key_of("kind", heading))
        if kind in NAMED_KINDS and not is_recognised(kind, name):
            yield name


def _kind_and_rest(line: str, kind: FactKind | None) -> tuple[FactKind, str]:
    first, *rest = re.split("[:：]", line, maxsplit=1)
    if rest and (named := key_of("kind", first)):
        if kind not in (None, named):
            raise ValueError(f"this column is not for `{first}`")
        return cast(FactKind, named), rest[0]
    if kind is None:
        raise ValueError("the line does not start with the kind of fact")
    return kind, line


def _of_line(kind: FactKind, text: str, language: str) -> list[Fields]:
    head, *parts = re.split("[;；]", text)
    details: Details = []
    for part in filter(str.strip, parts):
        [(name, value)] = fields_of(part).items()
        if key := key_of_field(name):
            details.append((key, value))
        elif re.search("[:：]", part):
            details.append((name, value))  # `parse_fact` will list the known details.
        else:
            details += details_in(kind, part)
    return facts_of(kind, head, details, language)


def _as_in_a_case(written: Mapping[str, Any], language: str) -> Fields:
    fields = {str(name): as_text(value) for name, value in written.items()}
    fact = parse_fact(fields)
    _refuse_grouping({key_of_field(name) or name: text for name, text in fields.items()}, language)
    if fact.kind in ("drug", "observation") and not fact.details.keys() & {"dose", "value"}:
        for name in fact.concept.texts:
            if name_and_details(fact.kind, name)[1]:
                raise ValueError(f"{name!r} is more than a name")
    return fields


def _refuse_clashes(fact: Expected, jotted: set[str]) -> None:
    """Refuse jotted details that are each clear, and together are not."""
    first = {key: values[0] for key, values in fact.details.items()}
    if "date" in jotted and first.get("status") in (*OVER, "remission"):
        raise ValueError("the date may be the beginning or the end")
    if (schedule := first.get("every")) and not jotted.isdisjoint(["scheme", "times", *_SETS]):
        when, days = (len(first.get(key) or ()) for key in _SETS)
        is_daily = schedule.every == DAY
        is_miscounted = (when or days) and schedule.times.low != max(when, 1) * max(days, 1)
        if is_miscounted or (days and is_daily):
            raise ValueError("how often and when do not fit together")


def _refuse_grouping(details: Fields, language: str) -> None:
    for key in _AMOUNTS if language == "de" else ():
        if number := _GROUPED.search(details.get(key, "")):
            raise ValueError(
                f"{number[0]} can be read two ways in German: write "
                f"{number[0].replace('.', '')} or {number[0].replace('.', ',')}0"
            )


def _worded(details: Fields, language: str) -> Fields:
    return {
        word("mark" if key_of("mark", key) else "detail", key, language): value
        for key, value in details.items()
    }
