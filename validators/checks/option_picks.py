"""Tells which of the options that an answer names it picks, and which it rules out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Literal

from clinsuite.validators.answer import Answer
from clinsuite.validators.checks.option_mentions import Mention, mentions
from clinsuite.validators.checks.statements import NOUN_AFTER, REACH, first_doubted, prose

MAX_MENTIONS = 10_000

_BOX = re.compile(r"\\boxed|<answer>|<\|begin_of_box\|>")
_BOX_ON_ITS_LINE = re.compile(rf"^(?=[ $*\\\[(]{{0,8}}(?:{_BOX.pattern}))", re.MULTILINE)
_THEREFORE = r"\b(?:so|therefore|thus|hence|daher|deshalb|somit|folglich|damit|also)\b"
_DECLARATION = re.compile(
    rf"(?:(?:^|(?<=[\n.,;!。#>\[【✅])|{_THEREFORE})[ -]{{0,3}}"
    r"(?:(?:(?:final )?answer|antwort|conclusion|summary|fazit|ergebnis): ?)?"
    r"(?:(?:ist|lautet|sind) (?=die ))?(?:(?:the|my|die|meine) )?"
    r"(?:(?:(?:final|correct|right|best|most (?:likely|appropriate)|richtigen?|korrekten?|beste"
    r"|endgültige|finale) ){1,2}(?:answers?|options?|choices?|antwort(?:en)?|option(?:en)?|lösung)"
    r"(?: (?:is|are|ist|lautet|sind|lauten)\b)?"
    r"|(?:answers?|antwort(?:en)?|lösung)(?: ?[:\n]| (?:is|are|ist|lautet|sind|lauten)\b)"
    r"|richtig (?:ist|sind)\b|(?:correct|richtig):)"
    r"|(?:^|(?<=[\s.,;:!。#>\[【✅])|所以|因此|故|综上)(?:本题|此题|该题|我)?的?"
    r"(?:(?:正确|最终|最佳|参考|标准)的?(?:答案|选项)|答案(?! ?[A-Z]:)|答(?=:))"
    r"[】\]]?(?:应该?|应当)?[是为选]?"
    r"|(?:所以|因此|故|本题|此题)(?:应该?|应当)?选择?)"
    rf"(?: {_THEREFORE})?"
    r"[\s:]{0,8}(?:[-•] )?(?:(?:options?|choice|option(?:en)?|antwort) |选项)?[(\[【]?",
    re.IGNORECASE,
)
_CONDITION = re.compile(
    r"(?:\b(?:if|unless|otherwise|else|wenn|falls|sonst|andernfalls)\b|如果|假如|若|否则)[^.。\n]*\Z",
    re.IGNORECASE,
)
_OPENS_STATEMENT = re.compile(
    r"(?:^|[\n.,;:!。(\[\]【】#>•–—]|(?<!\w)-|[是为选用]|选项|选择|答案|正确的有"
    r"|\b(?:is|are|be|use|choose|options?|answers?|both|ist|sind|lautet|wähle|antwort(?:en)?"
    r"|optionen)) *\Z",
    re.IGNORECASE,
)
_CLOSES_STATEMENT = re.compile(
    rf"{NOUN_AFTER}"
    r" *+(?:$|[\n.,;:!。、()\]】–—✅✓]|- |[均都]?(?:[是为]?(?:正确|最佳)|是对的|符合题意)"
    r"|(?:(?:is|are) (?:the |both |all )?(?:correct|right|best|true)|because"
    r"|(?:ist|sind) (?:die )?(?:richtig|korrekt)(?:en?)?)\b)",
    re.IGNORECASE,
)
_CAPTION = re.compile(r" (?:[A-ZÄÖÜ][a-zäöü]{3}|[\u3400-\u9fff])")
_BEFORE_CAPTION = re.compile(r"[ ).:、】\]–—-]{0,4}\(?")
_AND = re.compile(
    r"(?:选?项)?[)\]】]? ?[,;、/+&]? ?(?:(?:and|und|sowie|as well as|和|与|及|以及) ?)?"
    r"(?:option |选项)?[(\[【]?",
    re.IGNORECASE,
)
_RANGE = re.compile(r" ?(?:[-–~至到]|to|through|bis) ?")
_WRONG = r"wrong|incorrect|not correct|falsch|nicht (?:richtig|korrekt)|错误|不正确|不对"
_RULED_OUT_BEFORE = re.compile(
    r"(?:^|[\n.,;(。] ?)(?:(?:and |but |und )?(?:not|nicht) |而?不[是选]|排除"
    rf"|(?:{_WRONG})(?:e| ?答案| ?选项)?(?: (?:answers?|options?|antwort(?:en)?))?: ?)"
    r"(?:option |选项)?\(?\Z",
    re.IGNORECASE,
)
_RULED_OUT_AFTER = (
    rf"{NOUN_AFTER}\)?(?: ?\([^()\n]{{1,80}}\))?"
    rf"(?: (?:is|are|ist|sind) (?:{_WRONG}|false)| ?[均都]?是?(?:错误|不正确|不对)的?"
    # A verdict after the option's text, as in "C) Cetirizine – wrong".
    r"|(?:[.)、]? ?[^\n.,;:。]{1,80}?)?? ?[:(–—-] ?(?:%s))"
    r"(?: *+(?:$|[\n.,;:!。)–—])| (?:because|as|since|weil|da)\b)"
)
_RULED_OUT_IN = {
    # Where one option is asked for, "False" may well be its text.
    False: re.compile(_RULED_OUT_AFTER % _WRONG, re.IGNORECASE),
    True: re.compile(_RULED_OUT_AFTER % f"{_WRONG}|false", re.IGNORECASE),
}
_HEADING_OF_WRONG_ONES = re.compile(
    r"^[# ]{0,8}(?:why not the other[^\n]{0,20}"
    r"|[^\n]{0,25}(?:\bother|\banderen|übrigen|其[他余它])[^\n]{0,30}"
    rf"(?:{_WRONG}|\bnot\b|\bnicht\b)[^\n.。]{{0,20}}"
    rf"|(?:{_WRONG})e? ?(?:answers|options|antworten|optionen|选项):?) *$",
    re.IGNORECASE | re.MULTILINE,
)
_OPENS_ITEM = re.compile(r"\n[ •-]{0,8}(?:option |选项)?\(?\Z", re.IGNORECASE)
_ITEM_GOES_ON = re.compile(r"(?:选?项)?(?:[).:、]| ?[(–—-])")
_SMALL_LETTERS = re.compile(
    r"(?:^|(?<=[:是为选]))[ (\[]{0,3}[a-z](?:[ ,;、/+&()]{1,4}(?:(?:and|und) )?[a-z]){1,25}"
    r"[)\].。]{0,2}$",
    re.MULTILINE,
)


@dataclass(frozen=True, slots=True)
class Statement:
    """Holds options that an answer names together, as in "A and C" or "B) Adrenaline"."""

    options: tuple[str, ...]
    stance: Literal["picks", "doubts", "rules out", "names"]
    by_text: bool
    """It names them only by their texts in `options`."""


def _text(answer: Answer) -> str:
    body = answer.body
    if len(_BOX.findall(body)) == 1:
        body = _BOX_ON_ITS_LINE.sub("Answer: ", body)
    return prose(body)


def read_statements(
    answer: Answer, names: Sequence[str], texts: Mapping[str, str], several: bool
) -> list[Statement] | None:
    """Return the statements from the last line such as "Answer: B" on, or all without one.

    None stands for an answer that names options more than MAX_MENTIONS times.
    """
    text = answer.derived(_text)
    letters = {name.upper(): name for name in names if len(name) == 1} if several else {}
    if letters:
        text = _SMALL_LETTERS.sub(_as_capitals, text)
    candidates = list(islice(mentions(text, names, texts), MAX_MENTIONS + 1))
    if len(candidates) > MAX_MENTIONS:
        return None
    found = [mention for mention in candidates if mention]
    labels = {match.end(): match.start() for match in _DECLARATION.finditer(text)}
    if letters:
        found += _run_together(text, letters, found, {0, *labels})
        found.sort(key=lambda mention: mention.start)
    declared = max((m.start for m in found if _is_declared(text, m, labels)), default=None)
    groups = _groups(text, [m for m in found if m.start >= (declared or 0)], letters)
    heading = _HEADING_OF_WRONG_ONES.search(text, declared or 0) if len(groups) > 1 else None
    statements: list[Statement] = []
    for group in groups:
        start, end = group[0].start, group[-1].end
        stance: Literal["picks", "doubts", "rules out", "names"] = "names"
        is_listed = heading and start > heading.end() and _is_item(text, group)
        if is_listed or _is_ruled_out(text, start, end, several):
            stance = "rules out"
        elif _is_doubted(text, group, labels[start] if start == declared else None):
            stance = "doubts" if several or _stands_alone(text, start, end) else "names"
        elif (
            _stands_alone(text, start, end)
            or (start == declared and _completes_label(text, group[-1]))
            or (not several and _is_labelled(text, start))
            or (several and bool(statements) and _ITEM_GOES_ON.match(text, end))
        ):
            stance = "picks"
        options = tuple(dict.fromkeys(mention.option for mention in group))
        statements.append(Statement(options, stance, all(m.by_text for m in group)))
    return statements


def _as_capitals(line: re.Match[str]) -> str:
    return re.sub(r"\b[a-z]\b", lambda letter: letter[0].upper(), line[0])


def _run_together(
    text: str, letters: Mapping[str, str], found: list[Mention], declared: set[int]
) -> list[Mention]:
    """Return the options in a word such as "AC". In "ACE inhibitor" there are none."""
    known = "".join(map(re.escape, letters))
    taken = {index for mention in found for index in range(mention.start, mention.end)}
    more = []
    words = re.finditer(rf"(?<![a-z0-9])[{known}]{{2,26}}(?![a-z0-9])", text, re.IGNORECASE)
    for match in islice(words, MAX_MENTIONS):
        word, (start, end) = match[0].upper(), match.span()
        if start in taken or len(set(word)) < len(word) or not _stands_alone(text, start, end):
            continue
        in_order = list(match[0]) == sorted(word)
        if in_order or (start in declared and (word == match[0] or end >= len(text) - 1)):
            more += [Mention(letters[one], at, at + 1) for at, one in enumerate(word, start)]
    return more


def _is_declared(text: str, mention: Mention, labels: Mapping[int, int]) -> bool:
    label = labels.get(mention.start)
    return label is not None and not _CONDITION.search(text, max(0, label - 3 * REACH), label)


def _groups(text: str, found: list[Mention], letters: Mapping[str, str]) -> list[list[Mention]]:
    groups = [found[:1]] if found else []
    for last, mention in pairwise(found):
        gap = text[last.end : mention.start]
        ends = last.option.upper(), mention.option.upper()
        if _RANGE.fullmatch(gap) and set(ends) <= letters.keys() and not mention.by_text:
            groups[-1] += [*_between(letters, *ends, last.end), mention]
        elif _AND.fullmatch(gap) or (mention.by_text and _BEFORE_CAPTION.fullmatch(gap)):
            groups[-1].append(mention)
        else:
            groups.append([mention])
    return groups


def _between(letters: Mapping[str, str], first: str, last: str, at: int) -> Iterator[Mention]:
    return (Mention(name, at, at) for letter, name in letters.items() if first < letter < last)


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Return whether the words at this place are a statement, as in `B) …` or `It is B.`"""
    opened = _OPENS_STATEMENT.search(text, max(0, start - REACH), start)
    return bool(opened and _CLOSES_STATEMENT.match(text, end))


def _is_labelled(text: str, start: int) -> bool:
    """Return whether a statement opens with a letter's mark, as in `D) Nausea since Monday`."""
    return text.startswith((")", ". ", "、"), start + 1) and _stands_alone(text, start, start + 1)


def _completes_label(text: str, mention: Mention) -> bool:
    """Return whether a declared option ends its statement, or is a letter before its own text."""
    is_captioned = mention.end - mention.start == 1 and _CAPTION.match(text, mention.end)
    return bool(is_captioned or _CLOSES_STATEMENT.match(text, mention.end))


def _is_doubted(text: str, group: list[Mention], label: int | None) -> bool:
    start, end = group[0].start, group[-1].end
    # In "C is not fast so the answer is B", the denial ends before the label.
    begin = max(0, start - REACH) if label is None else label
    return first_doubted(text[begin : end + REACH], [start - begin], [end - begin]) is not None


def _is_ruled_out(text: str, start: int, end: int, several: bool) -> bool:
    before = _RULED_OUT_BEFORE.search(text, max(0, start - REACH), start)
    return bool(before or _RULED_OUT_IN[several].match(text, end))


def _is_item(text: str, group: list[Mention]) -> bool:
    first, last = group[0], group[-1]
    opened = _OPENS_ITEM.search(text, max(0, first.start - REACH), first.start)
    return bool(opened and (last.end - last.start > 1 or _ITEM_GOES_ON.match(text, last.end)))
