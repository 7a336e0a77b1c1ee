"""Reads a dosage's text where it says nothing but a dose, how often, and by which route."""

import re
from typing import NamedTuple

from clinsuite.validators.facts.amounts import Amount, parse_amount
from clinsuite.validators.facts.lexicon import lexicon, plain
from clinsuite.validators.facts.schedules import DAY, Schedule, times_in
from clinsuite.validators.facts.words import folded

_LONGEST = 200
_DOSE = re.compile(r"(?<![\d.,])\d+(?:[.,]\d+)? ?(?:[mμu]?g|mcg|micrograms?|[毫微]?克)(?![a-z/])")
_PATTERN = re.compile(r"(?<![\d½-])[01](?:-[01]){2,3}(?![\d½/,.-]*[\d½])")
_A_DAY = r"(?: ?(?:daily|a day|per day|täglich|tgl|am tag|pro tag))"
_COUNTS = [
    re.compile(
        rf"\b(?:{words}|{count} ?(?:[x×]|-?mal|times)){_A_DAY}|\b(?:{short})\b"
        rf"|[每一][日天] ?[{chinese}{count}] ?次"
    )
    for count, (words, short, chinese) in enumerate(
        [
            ("once|einmal", "od|qd", "一"),
            ("twice|zweimal", "bd|bid", "两二"),
            ("three times|dreimal", "tds|tid", "三"),
            ("four times|viermal", "qds|qid", "四"),
        ],
        start=1,
    )
]
# These words cannot change what the dose is, as "half" or "formerly" can.
_NEUTRAL = re.compile(
    r"\d+ ?(?:days?|tagen?|tage|min(?:utes|uten)?|天|分钟)"
    r"|\b(?:take|give|given|in|the|at|on|for|over|every|each|once|a|by|mouth|oral(?:ly)?|p o|po"
    r"|i v|iv|intraven\w+|daily|week(?:ly)?|morning|mane|noon|evening|night|\w+days?"
    r"|einnehmen|für|über|am|jeden|einmal|täglich|wöchentlich|morgens|mittags|abends|nüchtern"
    r"|\w+tags?|mittwochs?)\b"
    r"|每[日天晨晚次]|每周[一二三四五六日]?|[一1]次|[早晚][晨上间]?|[口顿连]?服用?|静脉滴注|静滴"
)


class Instruction(NamedTuple):
    dose: Amount | None = None
    schedule: Schedule | None = None


def plain_instruction(text: str) -> Instruction:
    """Return what a text such as "400 mg three times daily" says. Any other says nothing."""
    if len(text) > _LONGEST or len(doses := _DOSE.findall(rest := folded(text))) != 1:
        return Instruction()
    rest = _DOSE.sub(" ", rest)
    counts = {pattern.count("1") for pattern in _PATTERN.findall(rest)}
    rest = _PATTERN.sub(" ", rest)
    for count, words in enumerate(_COUNTS, start=1):
        rest, found = words.subn(" ", rest)
        counts |= {count} if found else set()
    rest = plain(rest)
    for name in sorted({m.name for m in lexicon("drug").index.mentions(rest)}, key=len)[::-1]:
        rest = rest.replace(name, " ")
    if len(counts) > 1 or any(map(str.isalnum, _NEUTRAL.sub("", rest))):
        return Instruction()
    return Instruction(parse_amount(doses[0]), times_in(counts.pop(), DAY) if counts else None)
