"""Numbers with their decimals, separators, exponents, fractions and units."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from clinsuite.catalog.number_formats.codes import Token
from clinsuite.catalog.number_formats.locales import Locale

_GENERAL_WIDTH = 11
_EXACT = Context(prec=2000, rounding=ROUND_HALF_UP)
_PADDING = {"0": "0", "?": " ", "#": ""}
# In a section's shape, each token is one character. See `_shape`.
_FRACTION = re.compile(r"(#+) */ *([1-9][#1-9]*|#+)")

Tokens = Sequence[Token]


def number_text(value: Decimal, tokens: Tokens, locale: Locale) -> str:
    shape = _shape(tokens)
    size = abs(value).scaleb(2 * shape.count("%"))
    is_zero = not size
    if "#" not in shape:
        text = "".join(_general(size, locale) if k == "general" else t for k, t in tokens)
    elif fraction := _FRACTION.search(shape):
        text = _fraction(size, tokens, fraction, locale)
    elif "E" in shape:
        text = _scientific(size, tokens, shape.index("E"), locale)
    else:
        # Each comma after the last digit, or before the point, divides by a thousand.
        size = size.scaleb(-3 * sum(map(len, re.findall(r"(?<=[#.]),+(?![,#])", shape))))
        is_zero = not _rounded(size, shape.partition(".")[2].count("#"))
        text = _decimal(size, tokens, locale)
    return f"-{text.lstrip()}" if value < 0 and not is_zero and text.strip() else text


def _shape(tokens: Tokens) -> str:
    signs = {"digit": "#", "exponent": "E", **{sign: sign for sign in ".,%/"}}
    return "".join(
        text
        if kind == "literal" and text.isdigit()
        else signs.get(kind, " " if text == " " else "x")
        for kind, text in tokens
    )


def _rounded(size: Decimal, places: int) -> Decimal:
    return size.quantize(Decimal(1).scaleb(-places), context=_EXACT)


def _general(size: Decimal, locale: Locale) -> str:
    """Fill 11 characters as Excel does, but keep all digits of a whole number, such as an id."""
    power = size.adjusted()
    short = _rounded(size, max(0, _GENERAL_WIDTH - 2 - max(power, 0)))
    if power < 15 and (power >= -4 or short == size):
        return f"{short.normalize():f}".replace(".", locale.point)
    size = _rounded(size, 5 - power)
    digits = f"{size.scaleb(-size.adjusted()).normalize():f}".replace(".", locale.point)
    return f"{digits}E{size.adjusted():+03}"


def _decimal(size: Decimal, tokens: Tokens, locale: Locale) -> str:
    before, point, after = _shape(tokens).partition(".")
    whole, _, decimals = f"{_rounded(size, after.count('#')):f}".partition(".")
    text = _whole(whole.lstrip("0"), tokens[: len(before)], locale)
    if not point:
        return text
    digits = iter(decimals.rstrip("0"))
    return (text + locale.point) + "".join(
        next(digits, _PADDING[token.text]) if token.kind == "digit" else token.text
        for token in _without_commas(tokens[len(before) + 1 :])
    )


def _whole(digits: str, tokens: Tokens, locale: Locale) -> str:
    """Fill the placeholders from the right. The first one takes all digits that are left."""
    is_grouped = bool(re.search("#,+#", _shape(tokens)))
    tokens = _without_commas(tokens)
    places = [index for index, token in enumerate(tokens) if token.kind == "digit"]
    if not places:
        return "".join(token.text for token in tokens) + digits
    texts = [token.text for token in tokens]
    for index in places:
        texts[index] = ""
    for power in range(max(len(digits), len(places))):
        index = places[max(0, len(places) - 1 - power)]
        digit = digits[-1 - power] if power < len(digits) else _PADDING[tokens[index].text]
        if is_grouped and power and power % 3 == 0:
            digit += locale.thousands if digit.isdigit() else digit
        texts[index] = digit + texts[index]
    return "".join(texts)


def _without_commas(tokens: Tokens) -> Tokens:
    """A comma is text only where it follows no digit."""
    shape = re.sub(r"(?<=[#.]),+", lambda commas: "_" * len(commas[0]), "." + _shape(tokens))
    return [token for token, sign in zip(tokens, shape[1:], strict=True) if sign != "_"]


def _scientific(size: Decimal, tokens: Tokens, at: int, locale: Locale) -> str:
    before, _, after = _shape(tokens[:at]).partition(".")
    step = max(1, before.count("#"))

    def power_of(number: Decimal) -> int:
        return number.adjusted() // step * step if number else 0

    power = power_of(_rounded(size, after.count("#") - power_of(size)))
    letter, plus = tokens[at].text[0], tokens[at].text[1]
    sign = "-" if power < 0 else plus.strip("-")
    exponent = _whole(str(abs(power)), tokens[at + 1 :], locale)
    return _decimal(size.scaleb(-power), tokens[:at], locale) + letter + sign + exponent


def _fraction(size: Decimal, tokens: Tokens, found: re.Match[str], locale: Locale) -> str:
    before, above = tokens[: found.start()], tokens[found.start() : found.end(1)]
    below = "".join(token.text for token in tokens[found.start(2) : found.end()])
    after = "".join(token.text for token in tokens[found.end() :])
    if below[0] in _PADDING or not below.isdecimal():
        numerator, denominator = _convergent(Fraction(float(size)), 10 ** len(below) - 1)
    else:
        numerator, denominator = int(_rounded(size * int(below), 0)), int(below)
    whole = 0
    if has_whole := "#" in _shape(before):
        whole, numerator = divmod(numerator, denominator)
    if has_whole and not numerator:
        return _whole(str(whole), before, locale).rstrip() + after
    start = _whole(str(whole or ""), before, locale)
    slash = "".join(token.text for token in tokens[found.end(1) : found.start(2)])
    return f"{start}{_whole(str(numerator), above, locale).lstrip()}{slash}{denominator}{after}"


def _convergent(rest: Fraction, limit: int) -> tuple[int, int]:
    """Excel cuts the continued fraction short, although a nearer fraction may fit the limit."""
    earlier, last = (0, 1), (1, 0)
    while True:
        whole, rest = divmod(rest, 1)
        following = (whole * last[0] + earlier[0], whole * last[1] + earlier[1])
        if following[1] > limit:
            return last
        if not rest:
            return following
        earlier, last, rest = last, following, 1 / rest
