"""Puts facts into words, in a form that a case can state again."""

from collections.abc import Iterable
from typing import Any

from clinsuite.validators.facts.expected import DETAILS, Expected, parse_concept
from clinsuite.validators.facts.lexicon import lexicon
from clinsuite.validators.facts.model import Concept, Fact, FactKind, FreeText
from clinsuite.validators.facts.schedules import ONCE, Schedule
from clinsuite.validators.facts.words import key_of, keys_by_word, word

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
    """Return a stated fact as the fields with which a case would expect it."""
    found = {word("kind", fact.kind, language): _as_written(fact.kind, fact.concept, language)}
    for detail in DETAILS[fact.kind]:
        value = fact.value("every" if detail == "times" else detail)
        if isinstance(value, Schedule):
            value = value.every if detail == "every" else value.times != ONCE and value.times
            value = value or None
        elif isinstance(value, Concept):
            value = _as_written("condition", value, language)
        elif detail == "id" and value:
            value = " | ".join(sorted(value))
        is_derived = detail == "for" and fact.value("date") and fact.value("until")
        if value is not None and not is_derived:
            found[word("detail", detail, language)] = shown(detail, value, language)
    return found


def _as_written(kind: FactKind, concept: Concept, language: str) -> str:
    if kind in ("relative", "encounter"):
        return name_of(kind, concept, language).replace(", ", " | ")
    codes = [c if parse_concept(c).codes == [c] else f"#{c}" for c in concept.codes[:1]]
    label = "".join(concept.labels[:1]).translate(str.maketrans("|;；\n", "/,， "))
    return " ".join([*codes, label]).strip()
