"""Checks on an answer's text."""

import unicodedata
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from clinsuite.validators.answer import Answer
from clinsuite.validators.checks import statements
from clinsuite.validators.checks.short_answer import Texts, plain, plain_text, readings
from clinsuite.validators.evidence import Finding, evidence, unclear
from clinsuite.validators.registry import NoResult, check

REGEX_SECONDS = 1


def _finding(holds: bool, entry: str, **args: object) -> Finding:
    return Finding(holds, (evidence(f"text.{entry}", line=None, path="", **args),))


def _unclear(entry: str, **args: object) -> Finding:
    return unclear(*_finding(False, entry, **args).evidence)


def _cased(text: str, ignore_case: bool) -> str:
    return text.casefold() if ignore_case else text


@check("equals")
def equals(answer: Answer, value: Texts, ignore_case: bool = False) -> Finding:
    """The answer is `value` and nothing else. A list accepts any one of its entries.

    Decoration around the answer does not count: a code fence, Markdown, quotation marks, a label
    such as "Answer:" and a closing full stop. Full-width characters equal their plain forms.
    Letter case counts unless `ignore_case` is true.
    """
    layers = answer.derived(readings)
    accepted = {_cased(plain(text).strip(), ignore_case) for text in value}
    if any(_cased(layer, ignore_case) in accepted for layer in layers):
        return _finding(True, "is", found=layers[-1])
    return _finding(False, "differs", found=layers[-1], expected=" | ".join(value))


@check("contains")
def contains(
    answer: Answer, text: Texts, mode: Literal["all", "any"] = "all", ignore_case: bool = False
) -> Finding:
    """The answer contains `text`: of a list all entries, or with `mode: any` at least one.

    Parts of words count, and so does text that bold or backticks interrupt. Full-width characters
    equal their plain forms. Letter case counts unless `ignore_case` is true. To tell "A" from
    "not A" or "A or B", use `equals` or `choice`.
    """
    whole = _cased(answer.derived(plain_text), ignore_case)
    forms = (whole, whole.replace("**", "").replace("`", ""))
    found = [part for part in text if any(_cased(plain(part), ignore_case) in f for f in forms)]
    missing = [part for part in text if part not in found]
    holds = bool(found) if mode == "any" else not missing
    key, parts = ("text.contains", found) if holds else ("text.lacks", missing)
    return Finding(holds, tuple(evidence(key, text=part) for part in parts))


def _valid_pattern(pattern: str) -> str:
    import regex  # type: ignore[import-untyped]

    pattern = unicodedata.normalize("NFC", pattern)
    try:
        regex.compile(pattern)
    except (regex.error, RecursionError) as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


@check("regex")
def matches(
    answer: Answer,
    pattern: Annotated[str, Field(min_length=1), AfterValidator(_valid_pattern)],
    whole: bool = False,
    ignore_case: bool = False,
) -> Finding:
    """The regular expression `pattern`, in Python's syntax, matches somewhere in the answer.

    It sees the answer as written, trimmed and in NFC. With `whole: true` it must match the entire
    answer, which is then read as `equals` reads it, without decoration. A search that takes more
    than a second is stopped, and the answer gets no score.
    """
    import regex

    compiled = regex.compile(pattern, regex.IGNORECASE if ignore_case else 0)
    find = compiled.fullmatch if whole else compiled.search
    written = unicodedata.normalize("NFC", answer.text).strip()
    try:
        for text in dict.fromkeys([written, *(answer.derived(readings) if whole else ())]):
            if match := find(text, timeout=REGEX_SECONDS):
                return _finding(True, "matches", found=match[0], pattern=pattern)
    except TimeoutError:
        raise NoResult(f"the search for {pattern} took more than {REGEX_SECONDS} s") from None
    return _finding(False, "no_match", pattern=pattern)


@check("number")
def number(
    answer: Answer,
    value: Decimal,
    tolerance: Annotated[Decimal, Field(ge=0)] = Decimal(0),
    unit: Texts | None = None,
    decimal_mark: Literal[".", ","] = ".",
) -> Finding:
    """The answer states one number in digits, and it is at most `tolerance` away from `value`.

    Words may stand around it. Two different numbers, a range, a bound ("< 5") and a denial do not
    hold. Where `value` is among them, the unit is another, or there is no number, it is unclear.
    Digits in a name, as in HbA1c, are no number. 2.5 and 2,5 are the same; `decimal_mark` only
    settles forms such as 1,500 and 1.500, so set it to "," for German. With `unit`, a spelling
    or a list of them, the number must bear that unit or none, and digits in the unit are skipped.
    """
    text = answer.derived(statements.prose)
    stated: dict[Decimal | None, str] = {}
    units = [plain(spelling) for spelling in unit or ()]

    def not_stated(entry: str, **args: object) -> Finding:
        for written, _, _, unit_fits in statements.numbers(text, units):
            named = statements.value_of(written, decimal_mark)
            if named is None or not unit_fits or value - tolerance <= named <= value + tolerance:
                return _unclear(entry, **args)
        return _finding(False, entry, **args)

    for written, start, end, unit_fits in statements.numbers(text, units):
        stated.setdefault(statements.value_of(written, decimal_mark), written)
        if len(stated) > 1:
            return not_stated("several", found=" | ".join(stated.values()))
        if statements.is_doubted(text, start, end) or statements.is_bound(text, start, end):
            return not_stated("uncommitted", found=written)
        if not unit_fits:
            return _unclear("other_unit", found=text[start : end + 20], unit=units[0])
    found = next(iter(stated), None)
    if found is None:
        return _unclear("no_number")
    if value - tolerance <= found <= value + tolerance:
        return _finding(True, "is", found=found)
    expected = f"{value} ± {tolerance}" if tolerance else value
    return _finding(False, "differs", found=found, expected=expected)


@check("choice")
def choice(answer: Answer, correct: Texts, wrong: Texts) -> Finding:
    """The answer picks the `correct` option and names none of the `wrong` ones.

    Both take a text or a list: `correct` the spellings of the right option, `wrong` those of all
    others. The option must stand as a statement of its own, as in "B", "**B)** Condition" or
    "The answer is B.", and an explanation may follow. An answer that names only wrong options
    fails. "A or B", "not B", "B?", an explanation that names a wrong option and an answer without
    any option are unclear. Letter case does not count.
    """
    text = answer.derived(statements.prose)
    right = [plain(spelling) for spelling in correct]
    picked = named = ""
    first = last = 0
    mentions = statements.mentions(text, [*right, *map(plain, wrong)])
    for spelling, start, end in mentions:
        if spelling not in right:
            if named or any(later in right for later, _, _ in mentions):
                return _unclear("wrong_option", found=spelling, expected=correct[0])
            return _finding(False, "wrong_option", found=spelling, expected=correct[0])
        # In "B Condition", two spellings make one statement.
        first = first if named and not text[last:start].strip(" ") else start
        named, last = spelling, end
        if not picked and statements.stands_alone(text, first, end):
            if statements.is_doubted(text, first, end):
                return _unclear("uncommitted", found=spelling)
            picked = spelling
    if picked:
        return _finding(True, "is", found=picked)
    if named:
        return _unclear("uncommitted", found=named)
    return _unclear("no_option", expected=correct[0])
