"""Finds where an answer names an option. A letter in "°C" or "vitamin D" names none."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from clinsuite.validators.checks.statements import LETTER, REACH, prose

_CJK = "\u3400-\u9fff"
_NAME_BEFORE = re.compile(
    r"(?:[°º˚&] ?|\\circ ?|[0-9]{2}[.,][0-9] |\bz\. ?|[^\W\d_]{2}-"
    r"|(?:vitamin[es]?|\bvit\.?|hepatitis|\bhep\.?|influenza|ha?emophilia|hämophilie|proteine?"
    r"|globulin|ha?emoglobin|hämoglobin|troponin|cystatin|c[iy]closporine?|penicillin|amphotericin"
    r"|polymyxin|mitomycin|coenzyme?|koenzym|kinase|oxidase|streptococc(?:us|i)|streptokokken"
    r"|virus|\btyp(?:es?|en)?|groups?|gruppen?|\bclass|klasse|\bgrade?|degrees?|\bstage|stadium"
    r"|\bfa[ck]tor|category|kategorie|\bchild|pugh|stanford|dukes|binet|forrest|\bgold|\bzone"
    r"|\bpart|\bteil|appendix|anhang|\bward|\bstation|\bplan|\bpatient(?:in)?|\bmrs?\.?|\bfrau"
    r"|\bherr|维生素|维他命|蛋白|肝炎|血友病|流感|辅酶|胱抑素|霉素|孢素|菌素|血型|患者) ?)\Z",
    re.IGNORECASE,
)
_NAME_AFTER = re.compile(
    rf"[-&](?:[{LETTER}]{{2}}|[0-9{_CJK}])|&[A-Z]|\.[a-zA-Z]\.(?! ?[A-Z]\b)|\. h\."
    r"|\.? ?(?:coli|diff|difficile|albicans|auris|glabrata|faecalis|faecium|pylori|aureus|jejuni"
    r"|influenzae|pneumoniae|trachomatis|perfringens|botulinum|tetani|pertussis|burgdorferi"
    r"|fragilis|cereus|fumigatus|baumannii|cloacae)\b"
    r"| (?:cells?|lymphocytes?|waves?|symptoms|peptide|vitamins|reactive|dimer)\b"
    r"| ?(?:型|超|族|群|组|级|期|类|区|波|肽|链|细胞|淋巴|反应蛋白|二聚体|症状)"
)
# The first word of an option's own text, as in "(B) Saponin D".
_CAPTION_BEFORE = re.compile(
    # After a full stop, any sentence may follow, so there the word must end as a substance's does.
    r"(?<!\w)[A-Z](?:\)| \(|(?:[.:、]| [-–])(?= ?[\w-]{4,}(?:ine?|itis|ase|ol|en) )) ?"
    r"(?!(?i:or|and|but|not|nor|also|plus|maybe|perhaps|\w+ly|rather|else|then|no|wait|sorry|unless"
    r"|however|otherwise|versus|vs|with|both|all|either|option|choice|answer|oder|und|aber|nicht"
    r"|auch|sowie|eher|sonst|dann|nein|doch|bzw|evtl|ggf|vielleicht|eventuell|alternativ|besser"
    r"|\w+weise|\w+lich|\w+falls|außerdem|zudem|antwort) )"
    rf"[{LETTER}-]{{4,}} \Z"
)
_LIST_OF_NAMES = re.compile(r"(?:,|,? (?:and|und)) |[、和与及]")
_AS_LABEL = re.compile(r"\)|[.:、] ?[^\W\d_]| ?\(|选项|项| (?:is|ist|are|sind)\b")
# At the start of a sentence, "A patient" and "I think" name no option.
_ENGLISH_WORD = re.compile(
    r"[AI] (?!(?:or|and|is|oder|und|sowie|ist|would|could|may|might|because|to|through|bis"
    r"|as well)\b)[a-z]|I'[a-z]|(?<=[.!][ \n])A (?:[A-Z]{2,}|[0-9]+-)\S* [a-z]"
)
_SENTENCE_START = re.compile(r"(?:^|[\n.,;:!。(\[#>–—-]|\b(?:is|be)) *\Z", re.IGNORECASE)
_SMALL_LETTER_BEFORE = re.compile(
    r"(?:^|[\n:(\[【】是为选]|[-,] |\b(?:is|ist|lautet|option|answer|antwort) ) *\Z", re.IGNORECASE
)
_SMALL_LETTER_AFTER = re.compile(r"[)\]】]|[.。!]?(?:\n|\Z)")


class Mention(NamedTuple):
    option: str
    """The option is spelled as in `correct` or `wrong`."""
    start: int
    end: int
    by_text: bool = False
    """It names the option only by its text in `options`."""


def mentions(text: str, names: Sequence[str], texts: Mapping[str, str]) -> Iterator[Mention | None]:
    """Yield each whole word that names an option, and None for one that only looks so.

    Of spellings that overlap, the longest wins.
    """
    pattern, meanings = _spellings(tuple(names), tuple(texts.items()))
    name_end = None
    for match in pattern.finditer(text):
        option, by_text = meanings[(match.lastindex or 1) - 1]
        start, end = match.span()
        counts = True
        if end - start == 1 and match[0].isascii() and match[0].isalpha():
            before = max(0, start - REACH)
            in_caption = _CAPTION_BEFORE.search(text, before, start)
            # "Hepatitis B and C"
            in_list = name_end is not None and _LIST_OF_NAMES.fullmatch(text, name_end, start)
            if (
                _NAME_BEFORE.search(text, max(0, start - 20), start)
                or _NAME_AFTER.match(text, end)
                or ((in_list or in_caption) and not _AS_LABEL.match(text, end))
            ):
                counts, name_end = False, None if in_caption else end
            elif match[0].islower() and match[0] != option:
                # The b of "b.i.d." and the article "a" are no options.
                opened = _SMALL_LETTER_BEFORE.search(text, before, start)
                counts = bool(opened and _SMALL_LETTER_AFTER.match(text, end))
            elif _ENGLISH_WORD.match(text, start):
                counts = not _SENTENCE_START.search(text, before, start)
        yield Mention(option, start, end, by_text) if counts else None


@lru_cache(maxsize=1024)
def _spellings(
    names: tuple[str, ...], texts: tuple[tuple[str, str], ...]
) -> tuple[re.Pattern[str], list[tuple[str, bool]]]:
    forms = [(len(name), _whole_words(prose(name) or name), name, False) for name in names]
    bare = {name: prose(text).rstrip(".。") for name, text in texts}
    spelt = [text.casefold() for text in (*names, *bare.values())]
    for name, text in bare.items():
        if not text:
            continue
        words = _whole_words(text)
        labelled = rf"{_whole_words(name)}[ ).:、】\]–—-]{{0,4}}(?:\({words}\)|{words})"
        forms.append((len(name) + len(text) + 1, labelled, name, False))
        # A text that two options share, or that is another's letter, picks none.
        if spelt.count(text.casefold()) == 1:
            forms.append((len(text), words, name, True))
    forms.sort(key=lambda form: -form[0])
    pattern = re.compile("|".join(f"({form[1]})" for form in forms), re.IGNORECASE)
    return pattern, [form[2:] for form in forms]


def _whole_words(spelling: str) -> str:
    edge = f"[{LETTER}0-9]"
    left = f"(?<!{edge})" if re.match(edge, spelling[0]) else ""
    right = f"(?!{edge})" if re.match(edge, spelling[-1]) else ""
    # "5 mg" is no part of "2.5 mg".
    if spelling[0].isdigit():
        left += r"(?<![0-9][.,])" if len(spelling) > 1 else r"(?<![0-9]\.)"
    if spelling[-1].isdigit():
        right += r"(?!\.[0-9])"
    # Spaces are optional beside Chinese characters and after digits.
    gaps = rf"\s+|(?<=[{_CJK}])(?=[A-Za-z0-9])|(?<=[A-Za-z0-9])(?=[{_CJK}])|(?<=[0-9])(?=[a-z%])"
    return left + " ?".join(map(re.escape, re.split(gaps, spelling))) + right
