"""Checks an answer's text, and the number or option that it states."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import partial
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from clinsuite.validators.answer import Answer
from clinsuite.validators.checks.conclusions import by_conclusion
from clinsuite.validators.checks.numbers import MAX_NUMBERS, Number, notation, read_numbers
from clinsuite.validators.checks.option_captions import foreign_caption
from clinsuite.validators.checks.option_picks import MAX_MENTIONS, Statement, read_statements
from clinsuite.validators.checks.qualifiers import changed_meaning
from clinsuite.validators.checks.short_answer import (
    Texts,
    plain,
    plain_text,
    readings,
    readings_as_quoted,
)
from clinsuite.validators.checks.statements import prose
from clinsuite.validators.cleaning import nfc
from clinsuite.validators.evidence import Finding, evidence, unclear
from clinsuite.validators.registry import CONFLICT, check

_OUT_OF = re.compile(r"(?<=[0-9*]) (?:(?:out )?of(?: the)?|von(?: den)?|der) [0-9]+(?= [^\W\d])")


def _finding(holds: bool, entry: str, **args: object) -> Finding:
    return Finding(holds, (evidence(f"text.{entry}", line=None, path="", **args),))


def _unclear(entry: str, **args: object) -> Finding:
    return unclear(*_finding(False, entry, **args).evidence)


def _cased(text: str, ignore_case: bool) -> str:
    return text.casefold() if ignore_case else text


@check("equals")
def equals(
    answer: Answer, value: Texts, ignore_case: bool = False, explained: bool = False
) -> Finding:
    """The answer is `value` and nothing else. A list accepts any one of its entries.

    Decoration around the answer does not count: a code fence, Markdown, quotation marks, a label
    such as "Answer:" and a closing full stop. Full-width characters and typographic apostrophes
    and quotes equal their plain forms. Letter case counts unless `ignore_case` is true.

    With `explained: true`, working or an explanation may stand around the result. The result is
    the last line such as "Answer: …", else a line that holds only a value, a closing sentence with
    "therefore" or the end of a calculation, else the first sentence. Of a sentence, what follows
    "is" or "=" is enough. An answer that hedges, as with "maybe", "if" or "alternatively", or that
    has more than 20,000 characters, is read as a whole.
    """
    if explained:
        return by_conclusion(answer, partial(equals, value=value, ignore_case=ignore_case))
    layers = answer.derived(readings)
    accepted = {_cased(plain(text).strip(), ignore_case) for text in value}
    accepted |= {text[:-1] for text in accepted if text[1:].endswith((".", "。"))}
    if any(_cased(layer, ignore_case) in accepted for layer in layers):
        return _finding(True, "is", found=layers[-1])
    return _finding(False, "differs", found=layers[-1], expected=" | ".join(value))


@check("contains")
def contains(
    answer: Answer, text: Texts, mode: Literal["all", "any"] = "all", ignore_case: bool = False
) -> Finding:
    """The answer contains `text`: of a list all entries, or with `mode: any` at least one.

    Parts of words count, and so does text that bold or backticks interrupt. Full-width characters
    and typographic apostrophes and quotes equal their plain forms. Letter case counts unless
    `ignore_case` is true. To tell "A" from "not A" or "A or B", use `equals` or `choice`.
    """
    whole = _cased(answer.derived(plain_text), ignore_case)
    forms = (whole, whole.replace("**", "").replace("`", ""))
    found = [part for part in text if any(_cased(plain(part), ignore_case) in f for f in forms)]
    missing = [part for part in text if part not in found]
    holds = bool(found) if mode == "any" else not missing
    key, parts = ("text.contains", found) if holds else ("text.lacks", missing)
    return Finding(holds, tuple(evidence(key, text=part) for part in parts))


def _valid_pattern(pattern: str) -> str:
    from clinsuite.validators.patterns.matching import compiled

    pattern = nfc(pattern)
    compiled(pattern)
    return pattern


@check("regex")
def matches(
    answer: Answer,
    pattern: Annotated[str, Field(min_length=1), AfterValidator(_valid_pattern)],
    whole: bool = False,
    ignore_case: bool = False,
    explained: bool = False,
) -> Finding:
    r"""The regular expression `pattern`, in Python's syntax, matches somewhere in the answer.

    It sees the answer as written, trimmed and in NFC. With `whole: true` it must match the entire
    answer, which is then read as `equals` reads it, without decoration. Matching takes linear time.
    Only lookarounds, backreferences, `\b` in text beyond ASCII, counts above 1,000 and some rare
    syntax may need backtracking. That is stopped after a second, and the answer gets no score.
    Beside `whole`, `explained` allows an explanation as it does for `equals`.
    """
    from clinsuite.validators.patterns.matching import compiled

    if explained:
        bare_check = partial(matches, pattern=pattern, whole=whole, ignore_case=ignore_case)
        return by_conclusion(answer, bare_check)
    expression = compiled(pattern, "i" if ignore_case else "")
    find = expression.fullmatch if whole else expression.search
    written = nfc(answer.text).strip()
    bare = [*answer.derived(readings_as_quoted), *answer.derived(readings)] if whole else []
    for text in dict.fromkeys([written, *bare]):
        if (found := find(text)) is not None:
            return _finding(True, "matches", found=found, pattern=pattern)
    return _finding(False, "no_match", pattern=pattern)


@check("number")
def number(
    answer: Answer,
    value: Decimal,
    tolerance: Annotated[Decimal, Field(ge=0)] = Decimal(0),
    unit: Texts | None = None,
    decimal_mark: Literal[".", ","] = ".",
    per_day: bool = False,
    not_with: Texts | None = None,
    explained: bool = False,
) -> Finding:
    """The answer states one number in digits, and it is at most `tolerance` away from `value`.

    Words may stand around it. Two different numbers, a range, a bound ("< 5") and a denial do not
    hold. Where `value` is among them, the unit is another, or there is no number, it is unclear.
    Digits in a name, as in HbA1c, are no number. 2.5 and 2,5 are the same; `decimal_mark` only
    settles forms such as 1,500 and 1.500, so set it to "," for German. With `unit`, a spelling
    or a list of them, the number must bear that unit or none, and digits in the unit are skipped.

    A sign, a fraction and a multiple belong to the number: "minus 4" is -4, "2½" is 2.5, and
    "2 Tsd.", "2千" and "2 × 10³" are 2000. The exponent in "kg/m^2" is no number. Without `unit`,
    a count such as "4.5 × 10⁹/L" holds for 4.5 and for 4.5e9. An answer with more than 100,000
    numbers is unclear.

    It is also unclear where words beside the number make it another quantity. With `unit`, these
    are "per kg" and another unit in brackets. With `per_day: true` the number is a daily total, so
    they include "twice daily", "per dose" and "weekly". `not_with` lists further words or their
    beginnings, such as `systol` for a diastolic pressure. Words that belong to another amount do
    not count, as in "125 mg (50 mg twice daily plus 25 mg)". That answer needs `explained`, which
    allows working and an explanation as it does for `equals`.
    """

    def stated(part: Answer) -> Finding:
        return _stated_number(part, value, tolerance, unit, decimal_mark)

    def counted(part: Answer) -> Finding:
        return stated(Answer(_OUT_OF.sub("", part.text)))

    found = by_conclusion(answer, counted, "[0-9]") if explained else stated(answer)
    if not (found.holds and (unit or per_day or not_with)):
        return found
    if (numbers := read_numbers(answer, unit or (), decimal_mark)) is None:
        return found
    places = [
        (start, end)
        for each, start, end in numbers.places
        if any(value - tolerance <= one <= value + tolerance for one in each.values)
    ]
    units, words = ([notation(text) or text for text in texts or ()] for texts in (unit, not_with))
    qualifier = changed_meaning(numbers.text, places, units, per_day, words)
    return _unclear("qualified", found=value, qualifier=qualifier) if qualifier else found


def _stated_number(
    answer: Answer, value: Decimal, tolerance: Decimal, unit: list[str] | None, decimal_mark: str
) -> Finding:
    numbers = read_numbers(answer, unit or (), decimal_mark)
    if numbers is None:
        return _unclear("too_many_numbers", limit=MAX_NUMBERS)

    def fitting(stated: Number) -> list[Decimal]:
        return [found for found in stated.values if value - tolerance <= found <= value + tolerance]

    def not_stated(entry: str, **args: object) -> Finding:
        if any(not n.values or not n.unit_fits or fitting(n) for n in numbers.distinct):
            return _unclear(entry, **args)
        return _finding(False, entry, **args)

    if not numbers.distinct:
        return _unclear("no_number")
    first = numbers.distinct[0]
    for other in numbers.distinct:
        if other.values != first.values and not set(other.values) & set(first.values):
            return not_stated("several", found=f"{first.written} | {other.written}")
    if numbers.uncommitted:
        return not_stated("uncommitted", found=numbers.uncommitted)
    if unit and (foreign := [n.written for n in numbers.distinct if not n.unit_fits]):
        return _unclear("other_unit", found=foreign[0], unit=unit[0])
    if not first.values:
        return _unclear("no_number")
    if all(map(fitting, numbers.distinct)):
        return _finding(True, "is", found=f"{fitting(first)[0]:f}")
    expected = f"{value} ± {tolerance}" if tolerance else value
    return _finding(False, "differs", found=f"{first.values[0]:f}", expected=expected)


@check("choice")
def choice(
    answer: Answer,
    correct: Texts,
    wrong: Texts,
    options: dict[str, str] | None = None,
    explained: bool = False,
) -> Finding:
    """The answer picks the `correct` option and none of the `wrong` ones.

    Both take a text or a list: `correct` the spellings of the right option, `wrong` those of all
    others. The option must stand as a statement of its own, as in "B", "**B)** Condition",
    "The answer is B." or "【答案】B", and an explanation may follow. Letter case does not count,
    and a letter in a name or unit, such as "vitamin D" or "°C", is no option.

    The last statement such as "Answer: B" decides, whatever stands before it. After the pick, a
    wrong option may be named only to rule it out: "not A", "A is wrong", or in a list under a
    heading such as "Why the others are wrong". An answer that names only wrong options fails.
    "A or B", "not B", "B?", any other mention of a wrong option and an answer without an option
    are unclear, as is one that names options more than 10,000 times.

    `options` gives each letter its text, as in `{A: Iron, B: Vitamin D}`. Then the right text
    holds without its letter, and the right letter with another option's text does not. Nor does
    it with up to four other words in place of its own text, or with that text denied or joined to
    another, so list synonyms under `correct`. With `explained: true` the pick is found as `equals`
    finds a result, and the explanation may name wrong options freely.
    """
    picked = partial(_picked, correct=correct, wrong=wrong, options=options)
    found = by_conclusion(answer, picked) if explained else picked(answer)
    for letter, text in (options or {}).items() if found.holds else ():
        spellings = [text, *(name for name in correct if name != letter)]
        if letter in correct and (other := foreign_caption(prose(answer.body), letter, spellings)):
            return _unclear("other_caption", option=letter, found=other, expected=text)
    return found


def _picked(
    answer: Answer, correct: Sequence[str], wrong: Sequence[str], options: Mapping[str, str] | None
) -> Finding:
    statements = _statements(answer, correct, wrong, options, several=False)
    if statements is None:
        return _unclear("too_many_options", limit=MAX_MENTIONS)
    picked = ""
    for statement in statements:
        others = [option for option in statement.options if option not in correct]
        if picked and statement.stance == "rules out" and len(others) == len(statement.options):
            continue
        if others:
            is_open = any(option in correct for each in statements for option in each.options)
            found = _finding(False, "wrong_option", found=others[0], expected=correct[0])
            return unclear(*found.evidence) if is_open else found
        if statement.stance == "rules out" or (statement.stance == "doubts" and not picked):
            return _unclear("uncommitted", found=statement.options[0])
        if statement.stance == "picks":
            picked = picked or statement.options[0]
    if picked:
        return _finding(True, "is", found=picked)
    if statements:
        return _unclear("uncommitted", found=statements[0].options[0])
    return _unclear("no_option", expected=correct[0])


@check("choices")
def choices(
    answer: Answer,
    correct: Texts,
    wrong: Annotated[
        Sequence[Annotated[str, Field(min_length=1)]],
        BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    ] = (),
    options: dict[str, str] | None = None,
) -> Finding:
    """The answer picks every option in `correct` and none in `wrong`.

    Each entry is one option. Order and notation do not count: "A, C", "C and A", "AC", "A、C" and
    one option a line are the same, and "A–C" includes B. An answer that picks too few or too many
    fails, and one that hedges is unclear. Otherwise the answer and `options` are read as `choice`
    reads them.
    """
    statements = _statements(answer, correct, wrong, options, several=True)
    if statements is None:
        return _unclear("too_many_options", limit=MAX_MENTIONS)
    expected = ", ".join(correct)
    if not statements:
        return _unclear("no_option", expected=expected)
    picked = {option for each in statements if each.stance == "picks" for option in each.options}
    for statement in statements:
        for option in statement.options:
            if (option in picked) == (statement.stance == "rules out"):
                return _unclear("uncommitted", found=option)
    found = ", ".join(sorted(picked)) or "–"
    if picked == set(correct):
        return _finding(True, "is", found=found)
    return _finding(False, "differs", found=found, expected=expected)


def _statements(
    answer: Answer,
    correct: Sequence[str],
    wrong: Sequence[str],
    options: Mapping[str, str] | None,
    several: bool,
) -> list[Statement] | None:
    statements = read_statements(answer, [*correct, *wrong], options or {}, several)
    if statements and any(each.stance == "picks" and not each.by_text for each in statements):
        # Once a letter is picked, the explanation is free to use the words of other options.
        return [each for each in statements if not (each.by_text and each.stance == "names")]
    return statements


def _unknown_option(
    correct: Sequence[str],
    wrong: Sequence[str] = (),
    options: Mapping[str, str] | None = None,
    **_: object,
) -> str:
    unknown = [name for name in options or () if name not in (*correct, *wrong)]
    return f"the option {unknown[0]} is in neither `correct` nor `wrong`" if unknown else ""


def _contradiction(
    correct: Sequence[str], wrong: Sequence[str] = (), options: Mapping[str, str] | None = None
) -> str:
    if both := [name for name in correct if name in wrong]:
        return f"the option {both[0]} is in both `correct` and `wrong`"
    return _unknown_option(correct, wrong, options)


vars(choice)[CONFLICT] = _unknown_option
vars(choices)[CONFLICT] = _contradiction
