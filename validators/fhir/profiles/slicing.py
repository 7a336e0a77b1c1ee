"""Sorts the repeats of an element into its slices, and checks the rules of the slicing."""

from collections import Counter
from collections.abc import Callable, Sequence

from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.profiles.discriminators import Conforms, Miss, Test, misses, tests_of
from clinsuite.validators.fhir.profiles.elements import Element, Slicing
from clinsuite.validators.fhir.profiles.findings import Findings

_DEFAULT = "@default"

FirstMiss = Callable[[Node, Element], Miss | None]
"""Validates a node against a whole slice, for slicings whose discriminators tell nothing."""


class _Tests(dict[Element, list[Test]]):
    def __init__(self, definitions: Definitions) -> None:
        super().__init__()


class Sorter:
    """Sorts the nodes of one sliced element."""

    def __init__(
        self, parent: Node, sliced: Element, slicing: Slicing, conforms: Conforms, whole: FirstMiss
    ) -> None:
        self._parent, self._sliced, self._slicing = parent, sliced, slicing
        self._conforms, self._whole = conforms, whole
        self._slices = [own for own in sliced.slices.values() if own.slice_name != _DEFAULT]
        self._tests = parent.definitions.derived(_Tests)
        self.is_open = False
        """Whether `sort` has met a node whose slice could not be decided."""

    def sort(self, nodes: Sequence[Node], found: Findings) -> dict[Element, list[Node]]:
        """Return each slice's nodes, and report what breaks the slicing or a slice's count."""
        members: dict[Element, list[Node]] = {own: [] for own in self._sliced.slices.values()}
        placed: list[Node] = []
        choices: dict[Node, list[Element]] = {}
        left, undecided = [], set()
        for node in nodes:
            fitting, possible = self._candidates(node)
            if len(fitting) > 1 and self._is_told_apart(fitting):
                names = ", ".join(own.slice_name for own in fitting)
                found.error("slice-ambiguous", node, self._sliced, slices=names)
            if fitting:
                choices[node] = fitting
                placed.append(node)
            elif possible:
                self.is_open = True
                undecided.update(possible)
                found.not_checked(
                    "slice-not-checked", node, possible[0], **self._why(node, possible[0])
                )
            elif default := self._sliced.slices.get(_DEFAULT):
                members[default].append(node)
            else:
                left.append(node)
                placed.append(node)
        chosen = _assigned(choices)
        for node, own in chosen.items():
            members[own].append(node)
        explained = self._check_counts(members, undecided, left, found)
        for node in left:
            self._report_left(node, found, is_explained=node in explained)
        self._check_order([(node, chosen.get(node)) for node in placed], found)
        return members

    def _candidates(self, node: Node) -> tuple[list[Element], list[Element]]:
        fitting, possible = [], []
        for own in self._slices:
            verdicts = {miss.is_decided for miss in self._misses(node, own, all_of_them=False)}
            if not verdicts:
                fitting.append(own)
            elif True not in verdicts:
                possible.append(own)
        return fitting, possible

    def _misses(self, node: Node, own: Element, all_of_them: bool = True) -> list[Miss]:
        if own not in self._tests:
            self._tests[own] = tests_of(own, self._slicing.discriminators, node.definitions)
        if not (tests := self._tests[own]):
            return list(filter(None, [self._whole(node, own)]))
        found = []
        for miss in misses(node, tests, self._conforms):
            found.append(miss)
            if miss.is_decided and not all_of_them:
                break
        return found

    def _is_told_apart(self, fitting: Sequence[Element]) -> bool:
        return all(self._tests[own] for own in fitting)

    def _distance(self, node: Node, own: Element) -> tuple[int, float]:
        from rapidfuzz.fuzz import ratio

        missed = self._misses(node, own)
        return len(missed), -ratio(missed[0].wanted[:500], missed[0].found[:500]) if missed else 0

    def _why(self, node: Node, own: Element) -> dict[str, str]:
        miss = max(self._misses(node, own), key=lambda each: each.is_decided)
        return {
            "slice": own.slice_name,
            "at": miss.path,
            "wanted": miss.wanted,
            "found": miss.found,
        }

    def _check_counts(
        self,
        members: dict[Element, list[Node]],
        undecided: set[Element],
        left: Sequence[Node],
        found: Findings,
    ) -> set[Node]:
        """Report slices with too few or too many nodes. Return the nodes named as nearest."""
        explained = set()
        for own, nodes in members.items():
            counts = {"slice": own.slice_name, "count": len(nodes)}
            if own.max is not None and len(nodes) > own.max:
                found.error("slice-too-many", nodes[own.max], own, limit=own.max, **counts)
            elif len(nodes) >= own.min or own in undecided:
                continue
            elif left and not self._sliced.is_extension and own.slice_name != _DEFAULT:
                explained.add(node := min(left[:100], key=lambda n: self._distance(n, own)))
                found.error(
                    "slice-missed", node, own, limit=own.min, **counts | self._why(node, own)
                )
            else:
                found.error("slice-too-few", self._parent, own, own.name, limit=own.min, **counts)
        return explained

    def _report_left(self, node: Node, found: Findings, is_explained: bool) -> None:
        is_closed = self._slicing.rules == "closed"
        is_usual = self._sliced.is_extension or self._sliced.is_choice
        if not self._slices or is_explained or (is_usual and not is_closed):
            return
        nearest = min(self._slices, key=lambda own: self._distance(node, own))
        if is_closed:
            found.error("slice-closed", node, self._sliced, **self._why(node, nearest))
        else:
            found.add("information", "slice-open", node, self._sliced, **self._why(node, nearest))

    def _check_order(self, placed: Sequence[tuple[Node, Element | None]], found: Findings) -> None:
        furthest, has_open = 0, False
        for node, own in placed:
            if own is None:
                has_open = True
                continue
            position = self._slices.index(own)
            if self._slicing.ordered and position < furthest:
                before = self._slices[furthest].slice_name
                found.error("slice-order", node, own, slice=own.slice_name, before=before)
            elif self._slicing.rules == "openAtEnd" and has_open and self._slicing.ordered:
                found.error("slice-after-open", node, own, slice=own.slice_name)
            furthest = max(furthest, position)


def _assigned(choices: dict[Node, list[Element]]) -> dict[Node, Element]:
    """Return each node's slice. Of several that fit, it is one that needs it, or else has room."""
    counts: Counter[Element] = Counter()
    chosen = {}
    for node, fitting in sorted(choices.items(), key=lambda entry: len(entry[1])):
        needy = (own for own in fitting if counts[own] < own.min)
        roomy = (own for own in fitting if own.max is None or counts[own] < own.max)
        chosen[node] = next(needy, None) or next(roomy, fitting[0])
        counts[chosen[node]] += 1
    return {node: chosen[node] for node in choices}
