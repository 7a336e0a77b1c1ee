"""Puts facts into words, in a form that a case can state again."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from clinsuite.validators.facts.amounts import Amount, is_count
from clinsuite.validators.facts.details import NEGATED
from clinsuite.validators.facts.expected import DETAILS, Expected, parse_concept, parse_fact
from clinsuite.validators.facts.lexicon import lexicon
from clinsuite.validators.facts.model import Concept, Fact, FactKind, FreeText
from clinsuite.validators.facts.schedules import ONCE, Schedule
from clinsuite.validators.facts.words import LANGUAGES, key_of, keys_by_word, word

if TYPE_CHECKING:
    from clinsuite.validators.fhir.node import Node

_DOSAGE = {"de": "Dosierung als Text", "en": "dosage as text", "zh": "文字用法"}
_THREE_DECIMALS = re.compile(r"(?<![\d.])[1-9]\d{0,2}\.\d{3}(?!\d)")
# These would end a name or a value on a line of a sheet.
_SEPARATORS = str.maketrans('|;；"„“”', "/,，''''")
_TIMES = {"de": "{}-mal {}", "en": "{} times {}", "zh": "{1} {0} 次"}
_TABLES = {"value": "result"}
_WORDED = {"status", "certainty", "side", "route", "flag", "type", "category", "criticality"}
_WORDED |= {"severity", "sex", "whose", "value"}
# These read well without the detail's name.
_BARE = {"when", "days", "certainty", "side", "route", "sex", "every"}


def name_of(kind: FactKind, concept: Concept, language: str, own_words: bool = True) -> str:
    """Return a concept's name with its code. Without `own_words`, the code's usual name is used."""
    codes, labels = concept.codes, concept.labels
    if kind in ("relative", "encounter"):
        table = "whose" if kind == "relative" else kind
        return ", ".join(word(table, key_of(table, c) or c, language) for c in codes or labels[:1])
    entry = lexicon(kind).by_code(codes[0]) if codes else None
    is_chinese = language == "zh"
    fitting = [label for label in labels if (max(label) >= "\u2e80") == is_chinese]
    if entry:  # A name that is known from another language is translated.
        foreign = set(entry.all_names).difference(entry.names[LANGUAGES.index(language)])
        fitting = [label for label in fitting if label not in foreign]
    usual = [entry.name(language)] if entry else []
    name = next(iter([*fitting, *usual, *labels] if own_words else [*usual, *labels]), "")
    return f"{name} ({codes[0]})" if name and codes else name or "".join(codes[:1])


def shown(detail: str, value: Any, language: str) -> str:
    """Return a detail's value in words."""
    if value is None:
        return word("general", "none", language)
    if isinstance(value, bool):
        return word("flag_word", "yes" if value else "no", language)
    if isinstance(value, FreeText):
        return f"“{value.text[:100]}”"
    if isinstance(value, Concept):
        return name_of("condition", value, language)
    if isinstance(value, Schedule):
        every = f"{word('detail', 'every', language)} {value.every}"
        return every if value.times == ONCE else _TIMES[language].format(value.times, every)
    if isinstance(value, frozenset):
        if detail == "id":
            return ", ".join(sorted(value))
        order = dict.fromkeys(keys_by_word(detail).values())
        return ", ".join(word(detail, key, language) for key in order if key in value)
    if isinstance(value, str) and detail in _WORDED:
        return word(_TABLES.get(detail, detail), value, language)
    return str(value)


def phrase(detail: str, values: Iterable[Any], language: str) -> str:
    """Return a detail with its value or values, as in `dose 15 mg`."""
    values = list(values)
    text = f" {word('general', 'or', language)} ".join(shown(detail, v, language) for v in values)
    name = word("detail", detail, language)
    if values == [True]:
        return name
    is_bare = detail in _BARE and None not in values
    return text if is_bare else f"{name}: {text}" if False in values else f"{name} {text}"


def statement(fact: Expected, language: str) -> str:
    """Return an expected fact as the text of its criterion."""
    order = (*DETAILS[fact.kind], "resource")
    parts = [phrase(d, fact.details[d], language) for d in order if d in fact.details]
    kind = word("kind", fact.kind, language)
    subject = f"{kind[0].upper()}{kind[1:]} {name_of(fact.kind, fact.concept, language)}".strip()
    colon, comma = ("：", "，") if language == "zh" else (": ", "; ")
    return f"{subject}{colon}{comma.join(parts)}" if parts else subject


def fields(fact: Fact, language: str) -> dict[str, str]:
    """Return a stated fact as the fields with which a case would expect it.

    What a case could not state is left out, and a fact that has no name gives no fields.
    """
    found = {word("kind", fact.kind, language): _subject(fact, language)}
    if not _is_readable(found):
        return {}
    subject = dict(found)
    for detail, text in _texts(fact, language):
        if _is_readable(subject | (field := {word("detail", detail, language): text})):
            found |= field
    if word("detail", "every", language) not in found:
        found.pop(word("detail", "times", language), None)
    return found


def left_out(fact: Fact, language: str) -> Iterator[tuple["Node", str]]:
    """Yield the parts of a stated fact that its fields do not hold, each with its element."""
    if not (written := fields(fact, language)):
        name = name_of(fact.kind, fact.concept, language) or word("general", "none", language)
        yield fact.node, f"{word('kind', fact.kind, language)}: {name}"
        return
    for detail, text in _texts(fact, language):
        if (name := word("detail", detail, language)) not in written and detail != "times":
            yield fact.details[detail][0].node, f"{name}: {text[:100]}"
    for detail, readings in fact.details.items():
        for value, node in readings:
            if isinstance(value, FreeText) and value.text not in ("", fact.value("date")):
                # A dosage's text stands for all of its details.
                name = word("detail", detail, language)
                is_dosage = node.parent is not None and node.parent.field.name.startswith("dosage")
                is_text = is_dosage and node.field.name in ("text", "patientInstruction")
                name = _DOSAGE[language] if is_text else name
                yield node, f"{name}: {shown(detail, value, language)}"


def _texts(fact: Fact, language: str) -> Iterator[tuple[str, str]]:
    for detail in DETAILS[fact.kind]:
        value = _stated(fact, "every" if detail == "times" else detail)
        if isinstance(value, Schedule):
            # Beside times of day or weekdays, a case that gives no number implies one.
            is_implied = value.times == ONCE and not any(
                len(fact.value(name) or ()) > 1 for name in ("when", "days")
            )
            value = value.every if detail == "every" else None if is_implied else value.times
        if value is None or (detail == "for" and fact.value("date") and fact.value("until")):
            continue
        if isinstance(value, Concept):
            text = _as_written(value, is_value=detail == "value")
        elif detail == "id":
            text = " | ".join(sorted(_one_line(own) for own in value if own))
        elif isinstance(value, Amount):
            # In German, 1.025 could be a thousand and twenty-five.
            text = _one_line(_THREE_DECIMALS.sub(r"\g<0>0", str(value)))
        else:
            text = _one_line(shown(detail, value, language))
        yield detail, text


def _stated(fact: Fact, detail: str) -> Any:
    """Return a detail's value. Milligrams come before tablets, and a withdrawn result is none."""
    readings = [reading.value for reading in fact.details.get(detail, ())]
    if detail == "dose":
        measured = (own for own in readings if isinstance(own, Amount) and not is_count(own.unit))
        return next(measured, fact.value(detail))
    if detail == "whose" and readings and isinstance(readings[0], FreeText):
        return readings[0].guess
    return None if detail == "value" and fact.value("status") in NEGATED else fact.value(detail)


def _subject(fact: Fact, language: str) -> str:
    if fact.kind == "relative":
        return word("whose", _stated(fact, "whose") or "", language)
    if fact.kind == "encounter":
        return name_of(fact.kind, fact.concept, language)
    return _as_written(fact.concept)


def _as_written(concept: Concept, is_value: bool = False) -> str:
    """Return the codes of the common systems, or else the first code, with the first label."""
    codes = [code for code in dict.fromkeys(concept.codes) if not re.search(r"[\s|;；]", code)]
    usual = [code for code in codes if code.strip("#") and parse_concept(code).codes == [code]]
    # A result that starts with a digit would be a number.
    marked = [f"#{code}" if is_value and code[0].isdecimal() else code for code in usual]
    label = _one_line("".join(concept.labels[:1]))
    return f"{' | '.join(marked or [f'#{code}' for code in codes[:1]])} {label}".strip()


def _one_line(text: str) -> str:
    return " ".join(text.translate(_SEPARATORS).split())


def _is_readable(written: dict[str, str]) -> bool:
    try:
        parse_fact(written)
    except ValueError:
        return False
    return True
