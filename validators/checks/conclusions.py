"""Tells the result that an answer states from the working and explanation around it."""

import re
from collections.abc import Callable

from clinsuite.validators.answer import Answer
from clinsuite.validators.checks.short_answer import plain
from clinsuite.validators.checks.statements import LETTER, REACH, first_doubted, prose
from clinsuite.validators.evidence import Finding

MAX_CHARACTERS = 20_000
"""A longer answer is read as a whole."""

_CJK = re.compile("[\u3400-\u9fff]")
_FENCE = re.compile(r"^ *(?:```|~~~)\w* *$|^[-*_$ ]{2,}$|^\\[][]$", re.MULTILINE)
_NUMBERING = re.compile(r"^ *[0-9]{1,2}(?:[.)] |、)(?=\S)", re.MULTILINE)
# A single letter before a full stop is an option or an abbreviation.
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!bzw\.) +(?=[A-ZÄÖÜ*`])|(?<=。)|\n")
_LABEL = re.compile(
    r"[#*> ]*(?:(?:(?:the )?final |correct |richtige |endgültige )?(?:answer|antwort)"
    r"|(?:正确|最终)?答案|答)[* ]*(?::|$)",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"#.*|[* ]*(?:explanation|reasoning|working|calculation|steps|erklärung|erläuterung|begründung"
    r"|rechenweg|rechnung|解释|解析|说明|理由|计算过程)[* ]*|.*[:?][* ]*",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r" ?\((?=[^()]{3})(?![^()]{1,80}\) ?(?:[是为:=]|is |ist ))| [–—-] |——"
    r"|(?<=[0-9*]):(?![0-9]) ?|; |,? (?=(?:because|since|weil|da|denn) )|, ?(?=因为)"
)
_BARE = re.compile(r"(?:GET |[A-Z][).] )?\S+|[0-9][0-9.,]* [^\s\d]+(?: [^\s\d]+){0,2}")
_THEREFORE = re.compile(
    r"^\W*(?:so|also|result|ergebnis)\b|\b(?:therefore|thus|hence|total|rounded|daher|somit"
    r"|folglich|insgesamt|gesamt\w*|summe|gerundet)\b|所以|因此|综上|^故|合计|总计|共|四舍五入",
    re.IGNORECASE,
)
_EQUALS = re.compile(r"(?: =|(?<=[0-9])=|≈|\\approx)")
_COPULA = re.compile(
    rf"\b(?:is|be|are|ist|lautet|beträgt|sind|heißt)\b:?|[是为]:?|:(?=[ *`\u3400-\u9fff])"
    rf"|(?<=[\u3400-\u9fff]):|{_EQUALS.pattern}"
)
_EMPHASISED_END = re.compile(r"(?:\*\*|\})[^\d*]{0,12}$")
_HEDGE = re.compile(
    r"\b(?:actually|wait|correction|sorry|alternativ\w*|maybe|perhaps|possibly|probably|might|if"
    r"|unless|depending|unsure|not sure|on (?:second thought|reflection)|(?:can|could|may) also"
    r"|(?:could|may|should) be|also (?:be )?(?:possible|fine|valid|correct|acceptable|fits|works)"
    r"|eigentlich|moment|korrektur|vielleicht|eventuell|evtl|ggf|möglicherweise|falls|wenn"
    r"|je nach\w*|könnte|auch möglich|ebenfalls|ebenso)\b"
    r"|(?:^|[\n(,;.])\W{0,4}(?:or|oder|bzw|no,|nein,|或)(?![a-z])"
    r"|\b(?:this|that|it|das) (?:is|ist) (?:wrong|incorrect|falsch)"
    r"|更正|等等|其实|也许|也可|或者|如果|若|不确定|不对",
    re.IGNORECASE,
)
_OBJECTION = re.compile(
    r"\b(?:but|however|though|aber|jedoch|doch|now|jetzt)\b|但|不过|现为", re.IGNORECASE
)
_OTHER = re.compile(
    r"(?:\w+ )?(?:former|previous|old|other|frühere|alte|andere)[nrs]?\b|曾用|另一", re.IGNORECASE
)
_EXPLAINS = re.compile(
    r"[0-9][^\n]{0,12}[+×*÷=] ?[0-9(½]|\b(?:since|seit) [0-9]"
    r"|^\W*(?:formerly|previously|not|früher|ehemals|vormals|nicht|原|曾|不是)",
    re.IGNORECASE,
)
_WORD = re.compile(rf"(?<![{LETTER}/])[{LETTER}]{{2,}}(?![{LETTER}/])")


def by_conclusion(
    answer: Answer, check: Callable[[Answer], Finding], marker: str = r"\w"
) -> Finding:
    """Return the check's finding on the whole answer, or on its result if only that holds.

    A sentence can be the result only if the pattern `marker` is found in it.
    """
    whole = check(answer)
    if whole.holds or len(answer.text) > MAX_CHARACTERS:
        return whole
    found = [_finding(statement, check) for statement in _conclusions(answer.text, marker)]
    return found[0] if found and all(each.holds for each in found) else whole


def _finding(statement: str, check: Callable[[Answer], Finding]) -> Finding:
    """Return the finding on the statement, or on what follows its last "is" or "="."""
    found = check(Answer(statement))
    if found.holds or not (copulas := list(_COPULA.finditer(statement))):
        return found
    is_denied = _denies(statement[: copulas[-1].end()])
    return found if is_denied else check(Answer(_after(statement, copulas[-1])))


def _after(sentence: str, lead: re.Match[str] | None) -> str:
    """Return the sentence without its lead-in, and without emphasis that began there."""
    rest = sentence[lead.end() if lead else 0 :]
    return (rest.replace("**", "") if rest.count("**") % 2 else rest).strip()


def _denies(lead: str) -> bool:
    lead = prose(lead)[-REACH:]
    return first_doubted(lead, [len(lead)], [len(lead)]) is not None or bool(_OTHER.match(lead))


def _conclusions(text: str, marker: str) -> list[str]:
    """Return the statements that give the result, without regard to which result is right."""
    text = _FENCE.sub("", plain(text.replace("，", ", ")))
    if len(_NUMBERING.findall(text)) > 1:
        text = _NUMBERING.sub("- ", text)
    sentences = [part.strip() for part in _SENTENCE_END.split(text) if part.strip()]
    labels = [index for index, sentence in enumerate(sentences) if _LABEL.match(sentence)]
    if labels:
        first, *others = sentences[labels[-1] :]
        sentences = [part for part in (_after(first, _LABEL.match(first)), *others) if part]
    if _HEDGE.search("\n".join(sentences)):
        return []
    if any(each.endswith(":") and _denies(each) for each in sentences[:1]):
        return []
    parts = [_split(each) for each in sentences if not _HEADING.fullmatch(each)]
    parts = [(statement, remark) for statement, remark in parts if re.search(marker, statement)]
    chosen = _results([statement for statement, _ in parts], is_labelled=bool(labels))
    if any(_OBJECTION.search(remark) for statement, remark in parts if statement in chosen):
        return []
    rest = "\n".join(sentences)
    for statement in chosen:
        rest = rest.replace(statement, "", 1)
    # "4.6 (5.1)" explains nothing: it gives two answers.
    return chosen if not re.search(r"\w", rest) or _is_explanation(rest) else []


def _split(sentence: str) -> tuple[str, str]:
    """Return a sentence's statement, and the remark that follows it, such as one in brackets."""
    remark = _REMARK.search(sentence, 1)
    if remark and not _is_bare(sentence[: remark.start()]):
        # Brackets and dashes before the result belong to the working or the lead-in.
        sums = [match.end() for match in _EQUALS.finditer(sentence)]
        copula = _COPULA.search(sentence)
        is_stated = copula and copula.end() < remark.start() and not _EQUALS.match(copula[0])
        if not (is_stated and ":" not in sentence[: remark.start()]):
            remark = _REMARK.search(sentence, sums[-1] if sums else copula.end() if copula else 1)
    return (sentence[: remark.start()], sentence[remark.start() :]) if remark else (sentence, "")


def _results(statements: list[str], is_labelled: bool) -> list[str]:
    if not statements:
        return []
    first, last = statements[0], statements[-1]
    results = [each for each in statements if _is_bare(each)]
    if is_labelled:
        results.append(first)
    if _THEREFORE.search(last):
        results.append(last)
    if not results:
        is_stressed = _EMPHASISED_END.search(last) and not _EMPHASISED_END.search(first)
        is_working = _EQUALS.search(first) or first.startswith(("- ", "* ", "• "))
        results.append(last if is_stressed or (is_working and _EQUALS.search(last)) else first)
    return list(dict.fromkeys(results))


def _is_bare(statement: str) -> bool:
    words = prose(statement)
    is_short = len(_CJK.findall(words)) <= 4 and not (_CJK.search(words) and ":" in words)
    return is_short and not statement.startswith("* ") and bool(_BARE.fullmatch(words))


def _is_explanation(text: str) -> bool:
    return len(_WORD.findall(text)) + len(_CJK.findall(text)) / 2 >= 3 or bool(
        _EXPLAINS.search(text)
    )
