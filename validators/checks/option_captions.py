"""Finds a caption that is not its letter's text, as in "D) Vomiting" where D is nausea."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from clinsuite.validators.checks.statements import LETTER, prose

MAX_WORDS = 4
"""Longer words after a letter explain it, and a longer option may be put in other words."""

_WORD = re.compile(rf"[{LETTER}0-9]+|[\u3400-\u9fff]")
_EXPLAINS = re.compile(
    r"\b(?:it|this|that|is|are|was|as|because|since|see|only|correct|right|true|best|final|answer"
    r"|option|es|das|ist|sind|da|weil|siehe|nur|richtig|korrekt|antwort|explanation|erklärung"
    r"|begründung|refuted|excluded|ruled out|widerlegt|ausgeschlossen)\b"
    r"|[是为对]|正确|答案|选项|解析|排除",
    re.IGNORECASE,
)
_DENIED = r"(?:\b(?:no|without|kein\w*|ohne) |无|没有|否认)"
_JOINED = r"(?: (?:and|und|with|mit|plus) | ?[&+/、和与及伴] ?)"


def foreign_caption(text: str, letter: str, spellings: Sequence[str]) -> str:
    """Return the few words that stand as the letter's text, if they are none of `spellings`."""
    own = [prose(spelling).rstrip(".。").casefold() for spelling in spellings]
    if not own or _length(own[0]) > MAX_WORDS:
        return ""
    captions = re.finditer(
        rf"(?:^|(?<=[:是为选])|(?<=\bis )|(?<=\bist )|(?<=option )|(?<=lautet )) ?\(?"
        rf"(?-i:{re.escape(letter)})(?:(?:[):、]| ?[(–—]| -) ?(?P<marked>[^\n(),.;:。–—]{{2,60}}+)"
        r"|(?:\. ?| (?-i:(?![a-z]))|(?=[\u3400-\u9fff]))"
        r"(?P<loose>[^\n(),.;:。–—]{2,60}+)(?P<stop>[.。])?$)",
        text,
        re.IGNORECASE | re.MULTILINE,
    )
    for match in captions:
        caption = (match["marked"] or match["loose"]).strip()
        # With a full stop, three words may be a sentence.
        most = 2 if match["stop"] else MAX_WORDS
        is_caption = 0 < _length(caption) <= most and not _EXPLAINS.search(caption)
        if is_caption and not any(_means(caption.casefold(), spelling) for spelling in own):
            return caption
    return ""


def _length(text: str) -> float:
    return sum(0.5 if word >= "\u3400" else 1 for word in _WORD.findall(text))


def _means(caption: str, spelling: str) -> bool:
    """Return whether the caption has the spelling's words, some of them or their initials."""
    words, own = _WORD.findall(caption), _WORD.findall(spelling)
    if _are_among(words, own) or "".join(words) in ("".join(own), "".join(w[0] for w in own)):
        return True
    name = re.escape(spelling)
    changed = re.search(rf"{_DENIED}{name}|{name}{_JOINED}\w|\w{_JOINED}{name}", caption)
    # "Adrenaline IM" may be spelled out, but "vitamin K" is not "vitamin D".
    is_spelled_out = all(len(word) > 3 for word in words) and any(len(word) > 3 for word in own)
    needed = [word for word in own if len(word) > 3 or not is_spelled_out or word.isdigit()]
    return not changed and (spelling in caption or _are_among(needed, words))


def _are_among(words: Sequence[str], others: Sequence[str]) -> bool:
    """Return whether each word is among the others, be it as "anemia" for "anaemia"."""
    return all(get_close_matches(word, others, 1, 0.9) for word in words)
