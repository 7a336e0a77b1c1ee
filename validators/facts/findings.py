"""Turns a comparison of facts into findings, with evidence in every language."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clinsuite.validators.answer import Answer
from clinsuite.validators.cleaning import storable
from clinsuite.validators.evidence import Evidence, Finding, evidence
from clinsuite.validators.facts.comparison import Comparer, Comparison
from clinsuite.validators.facts.details import Fault
from clinsuite.validators.facts.deviations import Deviation
from clinsuite.validators.facts.model import Concept, Fact
from clinsuite.validators.facts.reading import facts_in
from clinsuite.validators.facts.wording import name_of, phrase
from clinsuite.validators.facts.words import LANGUAGES, word
from clinsuite.validators.fhir.checks import MAX_EVIDENCE, lines_of, read_answer


@dataclass(frozen=True)
class FactFindings:
    of_facts: list[Finding]
    """Whether each fact of the case is met."""
    of_faults: dict[str, Finding]
    """Whether the answer has each kind of fault."""
    comparison: Comparison


def stated_facts(answer: Answer) -> list[Fact] | None:
    """Return the answer's facts, or None if it is no FHIR. It is for `Answer.derived`."""
    root = answer.derived(read_answer).root
    return None if root is None else facts_in(root)


def fact_findings(
    comparer: Comparer, answer: Answer, faults: Sequence[Fault]
) -> FactFindings | None:
    document, stated = answer.derived(read_answer), answer.derived(stated_facts)
    if document.root is None or stated is None:
        return None
    comparison = comparer.compare(stated, document.root)
    everything = [*(d for found in comparison.of_facts for d in found), *comparison.others]
    of_faults = {fault: [d for d in everything if d.fault == fault] for fault in faults}
    # A fact that is only allowed has no criterion to miss, so a wrong one counts as invented.
    for fact, found in zip(comparer.facts, comparison.of_facts, strict=True):
        of_faults["invented"] += [d for d in found if fact.optional and d.fault == "unmet"]
    groups = [_deciding(found) for found in (*comparison.of_facts, *of_faults.values())]
    nodes = [d.node for group in groups for d in group if d.node is not None]
    lines: dict[object, int | None] = dict(zip(nodes, lines_of(answer, nodes), strict=True))

    def finding(group: list[Deviation], if_any: bool) -> Finding:
        shown = {repr(e): e for d in group for e in [evidence_of(d, lines.get(d.node))]}
        holds = not if_any if not group else None if group[0].is_open else if_any
        return Finding(holds, tuple(shown.values()))

    count = len(comparison.of_facts)
    return FactFindings(
        [finding(group, if_any=False) for group in groups[:count]],
        {fault: finding(group, True) for fault, group in zip(faults, groups[count:], strict=True)},
        comparison,
    )


def _deciding(deviations: Sequence[Deviation]) -> list[Deviation]:
    return ([d for d in deviations if not d.is_open] or list(deviations))[:MAX_EVIDENCE]


def evidence_of(deviation: Deviation, line: int | None) -> Evidence:
    """Return evidence whose arguments stand once for each language, as in `name_de`."""
    worded = ((own, *each) for own in LANGUAGES for each in _worded(deviation, own))
    args = {f"{name}_{own}": storable(text) for own, name, text in worded}
    return evidence(f"facts.{deviation.message}", line=line, **args)


def _worded(deviation: Deviation, language: str) -> Iterator[tuple[str, str]]:
    kind, difference = deviation.kind, deviation.difference
    yield "name", name_of(kind, deviation.concept, language) or word("kind", kind, language)
    for name, value in deviation.args.items():
        is_concept = isinstance(value, Concept)
        yield name, (name_of(kind, value, language) or "–") if is_concept else str(value)
    if difference:
        wanted = [value for value in difference.wanted if value is not None] or [None]
        yield "expected", phrase(difference.detail, wanted, language)
        if difference.found:
            yield "found", phrase(difference.detail, [difference.found.value], language)
