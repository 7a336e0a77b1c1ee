"""Reads a short answer through the decoration that models put around it."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from clinsuite.validators.answer import Answer
from clinsuite.validators.cleaning import nfc

MAX_LAYERS = 8

Texts = Annotated[
    list[Annotated[str, Field(min_length=1)]],
    Field(min_length=1),
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
]
"""A parameter of this type takes one text or a list of them."""

# Not NFKC, which would turn 10⁹ into 109.
_PLAIN_FORMS: dict[int, str] = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"), ""),
    ord("\u00b5"): "\u03bc",
}
_PLAIN_QUOTES = {
    **dict.fromkeys(map(ord, "‘’‚‛‹›ʼ´′"), "'"),
    **dict.fromkeys(map(ord, "“”„‟«»「」『』〝〞″"), '"'),
}
_ALL_PLAIN_FORMS = _PLAIN_FORMS | _PLAIN_QUOTES
_APOSTROPHE = re.compile(r"(?<=\w)['’](?=\w)")
_PAIRS = (
    *((mark, mark) for mark in ("***", "**", "__", "```", "``", "`", "*", "_", "$$", "$")),
    *(tuple(pair) for pair in ('""', "''", "„“", '„"', "“”", "‚‘", "‘’", "»«", "«»", "「」")),
    *(tuple(pair) for pair in ("„”", "””", "›‹", "‹›", "『』", "【】")),
    ("<answer>", "</answer>"),
    ("<|begin_of_box|>", "<|end_of_box|>"),
    *((f"\\{command}{{", "}") for command in ("boxed", "text", "textbf", "texttt", "mathrm")),
    (r"\(", r"\)"),
    (r"\[", r"\]"),
)
_LABEL = re.compile(
    r"(\*\*|)(?:(?:final |correct |richtige )?(?:answer|antwort)|result|ergebnis|lösung"
    r"|(?:正确|最终)?答案|回答|结果|答) ?(?::\1|\1[:：]|：\1)"
    r"|(?:the (?:final |correct |right )?answer is"
    r"|die (?:richtige |korrekte )?antwort (?:ist|lautet)|(?:正确|最终)?答案[是为])"
    r"(?:[:：]| |(?<=[是为]))"
    r"|【(?:正确|最终|参考)?答案】:?"
    # A heading, a bullet or a quotation. Before a number, - and > are a sign and a bound.
    r"|#{1,6} |[*•] |[->] (?! *[0-9.])",
    re.IGNORECASE,
)
_INNER_MARKUP = re.compile(r"`([^`]+)`|\*\*([^*]+)\*\*|\\([][_&])")


def plain(text: str) -> str:
    """Return NFC, with one form for look-alikes: full-width, spaces, hyphens and quotes."""
    return nfc(text.translate(_ALL_PLAIN_FORMS))


def plain_text(answer: Answer) -> str:
    return plain(answer.text)


def readings(answer: Answer) -> list[str]:
    """Return the answer, and what is left after each layer of decoration, the barest last."""
    return [layer.translate(_PLAIN_QUOTES) for layer in answer.derived(readings_as_quoted)]


def readings_as_quoted(answer: Answer) -> list[str]:
    """Return `readings` with the answer's own quotation marks, which tell nested ones apart."""
    layers = [nfc(answer.text.translate(_PLAIN_FORMS)).strip()]
    text = nfc(answer.body.translate(_PLAIN_FORMS)).strip()
    while text and len(layers) <= MAX_LAYERS:
        if text != layers[-1]:
            layers.append(text)
        if (text := _peeled(text).strip()) == layers[-1]:
            break
    return layers


def _peeled(text: str) -> str:
    for opening, closing in _PAIRS:
        if text.startswith(opening) and text[len(opening) :].endswith(closing):
            inner = text[len(opening) : -len(closing)]
            # `"A" or "B"` is two quotations, not one.
            if closing not in _APOSTROPHE.sub("", inner) or closing == "}":
                return inner
    if label := _LABEL.match(text):
        return text[label.end() :]
    if text.endswith((".", "。", "!")) and not text.endswith(".."):
        return text[:-1]
    return _INNER_MARKUP.sub(lambda match: match[match.lastindex or 0], text)
