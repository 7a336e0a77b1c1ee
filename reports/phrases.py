"""Makes phrases of the reports' messages."""

from collections.abc import Callable, Iterable, Sequence

from clinsuite.catalog.phrases import Phrase, in_each_language
from clinsuite.reports.wording import Words

MAX_NAMED_CASES = 20

Worded = Callable[[Words], str]
"""An argument of a phrase that differs by language, such as a number."""


def phrase(key: str, /, **args: object) -> Phrase:
    """Return the message with this key. An argument may be a phrase itself, or `Worded`."""
    return _in_each_language(
        lambda words: words(key, **{name: _worded(arg, words) for name, arg in args.items()})
    )


def phrases_joined(parts: Iterable[str]) -> Phrase:
    own = list(parts)
    return _in_each_language(
        lambda words: words("report.separator").join(str(_worded(part, words)) for part in own)
    )


def named_cases(ids: Sequence[str]) -> str:
    """Return the first ids, and the number of the others."""
    named, more = ", ".join(ids[:MAX_NAMED_CASES]), len(ids) - MAX_NAMED_CASES
    return phrase("gates.more_cases", cases=named, n=more) if more > 0 else named


def hundredths(share: float, form: str = "g") -> Worded:
    """Return a share as the number before a percent sign, without the rounding of a table."""
    text = format(share * 100, form)
    return lambda words: text.replace(".", ",") if words.language == "de" else text


def _in_each_language(word: Worded) -> Phrase:
    return in_each_language(lambda language: word(Words(language)))


def _worded(arg: object, words: Words) -> object:
    if isinstance(arg, Phrase):
        return arg.texts[words.language]
    return arg(words) if callable(arg) else arg
