"""Finds the words beside a number that change what it means, as in "125 mg twice daily"."""

import re
from collections.abc import Iterator, Sequence

from clinsuite.validators.checks.statements import LETTER

_WINDOW = 160
_SHORT_SENTENCE = 40

_PER = r"(?:\b(?:per|pro|je|for (?:each|every)|each|every) |/ ?|每)"
_PER_BODY = re.compile(
    rf"{_PER}(?:kg|kilo|m\^?2|square met|quadratmeter|公斤|千克|平方米)", re.IGNORECASE
)
_TIME_OF_DAY = r"(?:morning|noon|evening|night|bedtime|morgens|früh|mittags|abends|nachts)s?"
_NOT_DAILY = re.compile(
    r"\b(?:twice|thrice|(?:two|three|four|five|six|[2-9])[ -]times|(?:zwei|drei|vier|[2-9])[ -]?mal"
    r"|[btq]\.?i\.?d|bd|tds|qds|q ?(?!24)[0-9]{1,2} ?h|(?:week|month|hour)ly|wöchentlich|monatlich"
    r"|stündlich|(?:single|individual) dose|einzel(?:dosis|gabe)|jeweils|each time"
    r"|every (?:other|second)|jeden zweiten|alternate days|[0-2]-[0-2]-[0-2]"
    r"|(?:every|alle) (?!24)\w+ (?:h|hours|hrs|stunden|std|days|tage)"
    rf"|{_TIME_OF_DAY}(?:,| and| und| &) (?:(?:in the|at|every) )?{_TIME_OF_DAY})\b"
    r"|\b[2-9] ?[x×] ?(?:/|a |per |pro |am )?(?:d\b|day|daily|tag|täglich|tgl)"
    rf"|(?:{_PER}|\ban? )(?:dose|dosis|gabe|einnahme|administration|intake|tablet|meal|mahlzeit"
    r"|week|woche|month|monat|hour|stunde|h\b)|\beach\W*$|\bje $|^ ?[x×] ?[2-9]\b"
    r"|[两二三四2-9] ?次|每次|单次|/次|每[片周月]|每 ?(?!24)[0-9]* ?小时|隔[日天]|早中?晚",
    re.IGNORECASE,
)
_DIVIDED = re.compile(r"divided|split|spread|verteilt|aufgeteilt|分 ?[为成]?\w ?次", re.IGNORECASE)
_AMOUNT = re.compile(
    r"(?<![A-Za-z0-9])[0-9½]|\b(?:one|half|a|eine|halbe) (?:a )?tablet|[一半两]片", re.IGNORECASE
)
_SENTENCE_END = re.compile(r"[.!?](?= [A-ZÄÖÜ])|[;。\n]")
_CLAUSE_END = re.compile(r", |[(),;。\n=+–—]|\. |\b(?:plus|but|aber)\b")
_UNIT = (
    r"(?:[kmμunpd]?(?:g|mol|l|eq|val)|i?[ue]|kpa|mmhg|cmh2o|bpm|%|毫?克|微克|[毫微]摩尔|千帕)"
    r"(?:/\w{1,4})?|/min"
)
_UNIT_BESIDE = re.compile(
    rf"(?:\(|\bin )(?P<before>{_UNIT})\)?: ?\0"
    rf"|\0 ?[(\[,] ?(?:in |unit: |einheit: |单位:?)?(?P<after>{_UNIT})(?:[)\].]|$)",
    re.IGNORECASE,
)


def changed_meaning(
    text: str,
    places: Sequence[tuple[int, int]],
    units: Sequence[str],
    per_day: bool,
    not_with: Sequence[str],
) -> str:
    """Return the words that make the number at one of these places another quantity, if any."""
    patterns = [_NOT_DAILY] if per_day else []
    if units and _PER_BODY.search(text) and not any(map(_PER_BODY.search, units)):
        patterns.append(_PER_BODY)
    if not_with:
        words = "|".join(map(re.escape, not_with))
        patterns.append(re.compile(rf"(?<![{LETTER}])(?:{words})", re.IGNORECASE))
    if not (patterns or units):
        return ""
    spellings = {unit.casefold() for unit in units}
    around = ((text[max(0, a - _WINDOW) : a], text[b : b + _WINDOW]) for a, b in places)
    for before, after in dict.fromkeys(around):
        beside = _UNIT_BESIDE.search(f"{before[-20:]}\0{after[:30]}") if units else None
        if beside and (unit := beside["before"] or beside["after"]).casefold() not in spellings:
            return unit
        for words in _said_of_it(before, after) if patterns else ():
            for pattern in patterns:
                found = pattern.search(words)
                if found and not (pattern is _NOT_DAILY and _DIVIDED.search(words)):
                    return found[0].strip()
    return ""


def _said_of_it(before: str, after: str) -> Iterator[str]:
    """Yield the words on each side of a number, short of those that belong to another amount."""
    sentence = _SENTENCE_END.split(before)[-1]
    yield _without_amount(sentence, _CLAUSE_END.split(sentence)[-1])
    sentence = _SENTENCE_END.split(after)[0]
    ending = after if len(after) - len(sentence) <= _SHORT_SENTENCE else sentence
    yield _without_amount(ending, sentence, _CLAUSE_END.split(sentence)[0])


def _without_amount(*spans: str) -> str:
    return next((span for span in spans if not _AMOUNT.search(_NOT_DAILY.sub("", span))), "")
