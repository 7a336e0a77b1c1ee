"""A workbook's value as Excel shows it, by the number formats of ECMA-376."""

from decimal import Decimal
from typing import NamedTuple

from clinsuite.catalog.grids import Formatted, Unreadable
from clinsuite.catalog.number_formats.codes import NotShown, Section, sections_of
from clinsuite.catalog.number_formats.dates import date_text
from clinsuite.catalog.number_formats.locales import Locale, locale_of
from clinsuite.catalog.number_formats.numerals import number_text


class Shown(NamedTuple):
    text: str
    is_number: bool = False


def shown(cell: Formatted, language: str | None) -> Shown | Unreadable:
    """Return the cell's text for a reader of this language, without padding."""
    locale = locale_of(language)
    if isinstance(cell.value, bool):
        return Shown(locale.true if cell.value else locale.false)
    code = locale.code_of(cell.format)
    if isinstance(cell.value, str):
        return Shown(_text(cell.value, code))
    try:
        return _number(cell.value, code, locale, cell.date1904)
    except NotShown as cause:
        return Unreadable(
            f"the value {cell.value:.15g}, which its format {code!r} {cause} "
            "(choose another format, or type it as text)"
        )


def _text(text: str, code: str) -> str:
    try:
        tokens = sections_of(code)[-1].tokens
    except NotShown:
        return text
    if not any(token.kind == "text" for token in tokens):
        return text
    return "".join(text if token.kind == "text" else token.text for token in tokens).strip()


def _number(value: float, code: str, locale: Locale, date1904: bool) -> Shown:
    section, signed = _section_for(value, sections_of(code))
    if not signed:
        value = abs(value)
    if section.is_date:
        text = date_text(value, section, locale, date1904)
    else:
        # Excel keeps 15 digits, so 1.005 rounds up although its binary value lies below.
        text = number_text(Decimal(f"{value:.15g}"), section.tokens, locale)
    if not text.strip():
        raise NotShown("hides")
    return Shown(text.strip(), not section.is_date)


def _section_for(value: float, sections: tuple[Section, ...]) -> tuple[Section, bool]:
    """Return the section that applies, and whether a minus is put before its text."""
    if any(token.kind == "text" for token in sections[-1].tokens):
        sections = sections[:-1] or sections_of("General")
    first, *others = sections[:3]
    if not first.condition and not (others and others[0].condition):
        if value < 0 and others:
            return others[0], False
        return others[1] if value == 0 and len(others) == 2 else first, True
    if first.holds_for(value):
        return first, not first.is_for_negatives
    if not others:
        return sections_of("General")[0], True
    second = others[0]
    if not second.condition:
        return second, not first.is_for_all_but_negatives
    if second.holds_for(value):
        return second, not second.is_for_negatives
    if len(others) == 1:
        raise NotShown("has no section for")
    return others[1], True
