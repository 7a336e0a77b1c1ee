"""Shows what contestants add to the prompts, and how two on one model differ."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import unified_diff
from itertools import islice

from clinsuite.reports.document import (
    Block,
    Code,
    Details,
    Inline,
    Mono,
    Paragraph,
    Strong,
    Table,
    section,
)
from clinsuite.reports.pages.judges import SHORT_HASH
from clinsuite.reports.places import model_link
from clinsuite.reports.wording import NO_FIGURE, Words
from clinsuite.store.records import Contestant, Variant

MAX_CELL_CHARACTERS = 120


def variant_section(contestant: Contestant, words: Words) -> list[Block]:
    """Return the section of a model's page with the whole text of its variant."""
    blocks: list[Block] = []
    for title, text in _parts(contestant.variant, words):
        blocks += [Paragraph(Strong(title)), Code(text)]
    help = Paragraph(words("contestants.variant_help"))
    return section(words("contestants.variant"), help, *blocks) if blocks else []


def function_facts(contestant: Contestant, words: Words) -> list[tuple[str, Inline]]:
    facts = {"code": contestant.code[:SHORT_HASH], "version": contestant.version}
    return [(words(f"contestants.{name}"), Mono(text)) for name, text in facts.items() if text]


def variants_section(contestants: Iterable[Contestant], words: Words) -> list[Block]:
    """Return the overview's section, which sets each variant against the first of its model."""
    by_model: dict[str, dict[str, Contestant]] = defaultdict(dict)
    for contestant in sorted(contestants, key=lambda c: (bool(c.variant), c.id)):
        by_model[contestant.model].setdefault(contestant.settings_key, contestant)
    groups = [list(own.values()) for own in by_model.values()]
    groups = [group for group in groups if group[-1].variant]
    rows: list[list[Inline]] = [
        [
            *(model_link(each), Mono(each.model)),
            *(_start(each.variant.system), _start(each.variant.wrapper)),
            words.count_cell(len(each.variant.examples)),
        ]
        for group in groups
        for each in group
    ]
    header = ("report.model", "report.model_id", "contestants.system", "contestants.wrapper")
    return section(
        words("contestants.variants"),
        Paragraph(words("contestants.variant_help")),
        Table([*map(words, header), words("contestants.examples")], rows),
        *(
            _difference(first, other, words)
            for first, *others in groups
            for other in others
            if other.variant != first.variant
        ),
    )


def _difference(first: Contestant, second: Contestant, words: Words) -> Block:
    def lines(variant: Variant) -> list[str]:
        return [
            x for title, text in _parts(variant, words) for x in (f"[{title}]", *text.split("\n"))
        ]

    changes = islice(
        unified_diff(lines(first.variant), lines(second.variant), lineterm=""), 3, None
    )
    shown = ("…" if line.startswith("@@") else f"{line[0]} {line[1:]}" for line in changes)
    summary = words("contestants.difference", first=first.title, second=second.title)
    return Details(summary, [Code("\n".join(shown))])


def _parts(variant: Variant, words: Words) -> Iterator[tuple[str, str]]:
    """Yield the title and the text of each part, in the order in which they are sent."""
    if variant.system:
        yield words("contestants.system"), variant.system
    for number, (user, assistant) in enumerate(variant.examples, start=1):
        yield words("contestants.example_user", number=number), user
        yield words("contestants.example_reply", number=number), assistant
    if variant.wrapper:
        yield words("contestants.wrapper"), variant.wrapper


def _start(text: str) -> str:
    line = " ".join(text.split())
    return line[:MAX_CELL_CHARACTERS] + "…" * (len(line) > MAX_CELL_CHARACTERS) or NO_FIGURE
