"""Checks the things that an answer lists beside a count."""

import re
from collections.abc import Iterator, Sequence

from clinsuite.validators.answer import Answer
from clinsuite.validators.checks.short_answer import Texts, plain, plain_text
from clinsuite.validators.checks.statements import LETTER
from clinsuite.validators.evidence import Finding, evidence, unclear
from clinsuite.validators.registry import check

_EXCLUDES = re.compile(
    r"\b(?:not?|never|neither|nor|without|stopped|discontinued|ceased|exclud\w+|instead|replac\w+"
    r"|switched|future|planned|next|nicht|nie|nein|kein\w*|weder|ohne|abgesetzt|beendet|statt\w*"
    r"|anstelle|ersetzt|ersatz|ausgeschlossen|geplant|erst|nächste\w*)\b|n't|[未不停否无替换拟❌✗]|排除|下周",
    re.IGNORECASE,
)
_STATEMENT_END = re.compile(r"[;。]|\. ")


@check("lists")
def lists(answer: Answer, correct: Sequence[Texts], wrong: Sequence[Texts] = ()) -> Finding:
    """What the answer lists, if anything, is all of `correct` and none of `wrong`.

    Use it beside `number`, so that a right count with a wrong list does not pass. Each entry is a
    name or a list of its spellings, found as whole words in any letter case. An answer
    that names two of `correct` must name them all. One of `wrong` may stand only in a sentence or
    under a heading that excludes something, with a word such as "not", "stopped" or "instead".
    """
    text = answer.derived(plain_text)
    counted = "\n".join(_without_exclusions(text))
    for spellings in wrong:
        if found := _named(spellings, counted):
            return unclear(evidence("text.lists_wrong", found=found))
    missing = [spellings[0] for spellings in correct if not _named(spellings, text)]
    if missing and len(correct) - len(missing) > 1:
        return unclear(evidence("text.list_lacks", missing=", ".join(missing)))
    return Finding(True, (evidence("text.list_fits"),))


def _named(spellings: Sequence[str], text: str) -> str:
    names = "|".join(re.escape(plain(spelling)) for spelling in spellings)
    found = re.search(rf"(?<![{LETTER}])(?:{names})(?![{LETTER}])", text, re.IGNORECASE)
    return found[0] if found else ""


def _without_exclusions(text: str) -> Iterator[str]:
    is_excluded = False
    for line in text.splitlines():
        if line.startswith(("#", "**")) or line.rstrip("* ").endswith(":"):
            is_excluded = bool(_EXCLUDES.search(line))
        if not is_excluded:
            yield from (part for part in _STATEMENT_END.split(line) if not _EXCLUDES.search(part))
