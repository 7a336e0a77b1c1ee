"""Validates nodes against snapshots, and decides whether a node conforms to a profile."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from clinsuite.validators.fhir.definitions import CORE, Definitions
from clinsuite.validators.fhir.fhirpath import EvaluationError, ExpressionError, compile_invariant
from clinsuite.validators.fhir.fhirpath.values import truth
from clinsuite.validators.fhir.fhirpath.variables import RESOURCE
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.profiles.discriminators import Miss, not_understood
from clinsuite.validators.fhir.profiles.elements import Element, Slicing, Type
from clinsuite.validators.fhir.profiles.findings import Findings
from clinsuite.validators.fhir.profiles.slicing import Sorter
from clinsuite.validators.fhir.profiles.snapshots import NoSnapshot, snapshots_of
from clinsuite.validators.fhir.profiles.values import breaches, shown
from clinsuite.validators.fhir.report import Fault, listed
from clinsuite.validators.fhir.resolving import memoised, stated_type, targets_of
from clinsuite.validators.fhir.result import Severity
from clinsuite.validators.fhir.rules.terminology import allowed_codes, membership

MAX_NESTED_TRIALS = 25
"""How often deciding one profile may have to decide another first."""

_T = TypeVar("_T")
_Pair = tuple[Node, str]
"""A node, and the canonical URL of a profile."""


def checker_of(node: Node) -> "Checker":
    """Return the checker of the node's document, which remembers what it has found."""
    while node.parent is not None:
        node = node.parent
    return memoised(node, Checker)


class _Constrained(dict[Element, list[Element]]):
    """Each element's children of which a profile says more than FHIR does."""

    def __init__(self, definitions: Definitions) -> None:
        super().__init__()

    def __missing__(self, element: Element) -> list[Element]:
        self[element] = [child for child in (element.children or {}).values() if self._is(child)]
        return self[element]

    def _is(self, own: Element) -> bool:
        differs = (own.min, own.max, own.types, own.binding) != own.base[:4]
        has_rules = own.values or own.constraints or own.slices or own.content_reference
        return bool(differs or has_rules or self[own])


class Checker:
    def __init__(self, root: Node) -> None:
        self._definitions = root.definitions
        self._snapshots = snapshots_of(root.definitions)
        self._constrained = root.definitions.derived(_Constrained)
        self._findings: dict[tuple[Node, str], Findings] = {}
        self._verdicts: dict[tuple[Node, str], bool | None] = {}
        self._reasons: dict[_Pair, Fault] = {}
        """For each verdict that is open, a note that says why."""
        self._left_open: list[Fault] = []
        """The reason for each open verdict that `conforms` has given."""
        self._depth = 0

    def all_findings(
        self, node: Node, canonical: str, seen: set[tuple[Node, str]]
    ) -> Iterator[Findings]:
        """Yield the findings of the profile and of all that it implies, but for those `seen`."""
        pending = [(node, canonical)]
        while pending:
            if (pair := pending.pop()) not in seen:
                seen.add(pair)
                yield (found := self._findings_of(*pair))
                pending += reversed(found.implied)

    def conforms(self, node: Node, canonical: str) -> bool | None:
        """Return whether the node meets the profile, or None if a needed one is missing."""
        pair = node, canonical
        if pair not in self._verdicts:
            if self._depth >= MAX_NESTED_TRIALS:
                args: dict[str, object] = {"profile": canonical, "element": node.type}
                note = Fault("information", "profile.too-deep", args, node, "", None, False)
                self._left_open.append(note)
                return None
            self._depth += 1
            mark = len(self._left_open)
            try:
                self._decide(pair)
            finally:
                self._depth -= 1
                del self._left_open[mark:]
        if self._verdicts[pair] is None:
            self._left_open.append(self._reasons[pair])
        return self._verdicts[pair]

    def _decide(self, start: _Pair) -> None:
        """Search all that the pair implies, without recursion: references can form long chains."""
        implied_by: dict[_Pair, list[_Pair]] = {start: []}
        pending, reasons = [start], {}
        while pending:
            known = self._verdicts.get(pair := pending.pop(), ...)
            found = self._findings_of(*pair) if known is ... else Findings("")
            if known is False or found.has_errors:
                self._verdicts |= dict.fromkeys(_spread({pair: False}, implied_by), False)
                return
            notes = (fault for fault in found.faults if fault.is_undeciding)
            if reason := self._reasons[pair] if known is None else next(notes, None):
                reasons[pair] = reason
            for implied in found.implied:
                if implied not in implied_by:
                    pending.append(implied)
                implied_by.setdefault(implied, []).append(pair)
        self._reasons |= (reasons := _spread(reasons, implied_by))
        self._verdicts |= {pair: None if pair in reasons else True for pair in implied_by}

    def _reasons_since(self, mark: int) -> list[Fault]:
        """Return why verdicts were open since `_left_open` had this length, and forget it."""
        reasons = {id(fault): fault for fault in self._left_open[mark:]}
        del self._left_open[mark:]
        return list(reasons.values())

    def _findings_of(self, node: Node, canonical: str) -> Findings:
        if found := self._findings.get((node, canonical)):
            return found
        # A profile that is met again while it is being checked counts as met so far.
        self._findings[node, canonical] = Findings(canonical)
        found = Findings(canonical.partition("#")[0])
        try:
            root = self._snapshots.of(canonical)
        except NoSnapshot as failure:
            self._note_missing(node, failure, found)
        else:
            if "#" not in canonical and root.id not in self._definitions.lineage(node.type):
                found.error("type", node, root, found=node.type, allowed=root.id)
            else:
                self._check(node, root, found)
                profile = self._definitions.profile(canonical)
                found.implied += [(node, url) for url in (profile.imposed if profile else ())]
        self._findings[node, canonical] = found
        return found

    def _note_missing(self, node: Node, failure: NoSnapshot, found: Findings) -> None:
        if failure.problem:
            args: dict[str, object] = {"name": failure.url, "problem": failure.problem}
            found.faults.append(
                Fault("information", "profile.unusable", args, node, "", None, False)
            )
        else:
            is_own = node.type == "Extension" and failure.url.partition("|")[0] == node.text("url")
            rule = "extension-not-checked" if is_own else "profile-not-checked"
            found.missing(rule, node, failure.url)

    def _check(self, node: Node, element: Element, found: Findings) -> None:
        if element.types != element.base.types and not self._check_type(node, element, found):
            return
        for rule, limit, is_decided in breaches(node, element.values) if element.values else ():
            args = {"wanted": limit, "found": shown(node)}
            if is_decided:
                found.error(rule, node, element, **args)
            else:
                found.not_checked("limit-not-checked", node, element, **args)
        if element.binding != element.base.binding:
            _check_binding(node, element, found)
        for child in self._constrained[element]:
            if child.name == "value" and node.field.is_primitive:
                _check_primitive_value(node, child, found)
                if node.value is not None:
                    self._check_constraints(node, child, found)
            else:
                self._check_repeats(node, child, found)
        if element.content_reference and (target := self._referenced(element, found)):
            self._check(node, target, found)
        if element.constraints:
            self._check_constraints(node, element, found)

    def _check_constraints(self, node: Node, element: Element, found: Findings) -> None:
        variables: dict[str, list[Any]] = {"profile": [found.profile]}
        # A rule on `contained` or `entry.resource` belongs to the resource around it.
        if node.field.type == "Resource" and node.parent and "." in element.id:
            variables[RESOURCE] = [node.parent.resource]
        for key, severity, source, human in element.constraints.values():
            is_error, mark = severity == "error", len(self._left_open)
            try:
                expression = compile_invariant(source, node.definitions)
                holds = truth(expression.evaluate(node, variables))
            except (ExpressionError, EvaluationError) as error:
                if is_error and isinstance(error, ExpressionError):
                    found.undecided("rule-not-understood", node, element, rule=key, detail=error)
                    continue
                found.not_checked("invariant-not-checked", node, element, rule=key, detail=error)
                found.faults += self._reasons_since(mark) if is_error else ()
                continue
            if holds is None and "resolve()" in source and _refers_elsewhere(node):
                found.not_checked("invariant-needs-target", node, element, rule=key)
            elif not holds:
                level: Severity = "error" if is_error else "warning"
                found.add(level, "invariant", node, element, rule=key, text=human or source)

    def _referenced(self, element: Element, found: Findings) -> Element | None:
        target = self._snapshots.of(found.profile).find(element.content_reference)
        return None if target is None or target.content_reference else target

    def _check_repeats(self, parent: Node, element: Element, found: Findings) -> None:
        nodes = parent.children.get(element.name, ())
        counts = {"name": element.name, "count": len(nodes)}
        if element.max is not None and len(nodes) > element.max:
            rule = "too-many" if element.max else "prohibited"
            found.error(rule, nodes[element.max], element, limit=element.max, **counts)
            if not element.max:
                return
        for node in nodes:
            self._check(node, element, found)
        before = len(found.faults)
        if element.slices:
            self._check_slices(parent, nodes, element, element.slicing or Slicing(), found)
        if len(nodes) < element.min:
            # Where the slices ask for as many, their errors say better what is missing.
            is_said = any(fault.severity == "error" for fault in found.faults[before:])
            if not is_said or sum(own.min for own in element.slices.values()) < element.min:
                rule = "too-few" if nodes else "required"
                found.error(rule, parent, element, element.name, limit=element.min, **counts)

    def _check_slices(
        self,
        parent: Node,
        nodes: Sequence[Node],
        sliced: Element,
        slicing: Slicing,
        found: Findings,
    ) -> None:
        if nodes and (detail := not_understood(slicing.discriminators)):
            found.undecided("discriminator-not-understood", nodes[0], sliced, detail=detail)
            return
        sorter = Sorter(parent, sliced, slicing, self.conforms, partial(self._first_miss, found))
        mark = len(self._left_open)
        by_slice = sorter.sort(nodes, found)
        reasons = self._reasons_since(mark)
        found.faults += reasons if sorter.is_open else ()
        for own, members in by_slice.items():
            for node in members:
                self._check(node, own, found)
            if own.slices:
                further = own.slicing or Slicing(slicing.discriminators)
                self._check_slices(parent, members, own, further, found)

    def _first_miss(self, outer: Findings, node: Node, slice_: Element) -> Miss | None:
        self._check(node, slice_, trial := Findings(outer.profile))
        for fault in trial.faults:
            if fault.severity == "error":
                wanted = (
                    fault.args.get("wanted") or fault.args.get("limit") or fault.args.get("rule")
                )
                path = str(fault.args["element"]).removeprefix(f"{slice_.id}.")
                return Miss(path, str(wanted or "–"), str(fault.args.get("found", "–")), True)
        for other, url in trial.implied:
            if not (holds := self.conforms(other, url)):
                return Miss(other.field.name, url, other.type, holds is False)
        if reasons := [fault for fault in trial.faults if fault.is_undeciding]:
            self._left_open += reasons
            return Miss("$this", slice_.id, node.type, False)
        return None

    def _check_type(self, node: Node, element: Element, found: Findings) -> bool:
        """Return whether the node has one of the element's types, and check that type's rules."""
        is_choice = node.field.name != node.field.wire_name
        lineage = [node.type] if is_choice else self._definitions.lineage(node.type)
        type_ = next((t for name in lineage for t in element.types if t.code == name), None)
        if type_ is None and (is_choice or node.field.type == "Resource"):
            allowed = listed([each.code for each in element.types])
            found.error("type", node, element, found=node.type, allowed=allowed)
            return False
        type_ = type_ or element.types[0]
        base = next((each for each in element.base.types if each.code == type_.code), Type(""))
        # R4's own extensions and SimpleQuantity are the base rules' to check.
        profiles = [url for url in type_.profiles if not self._is_base_rule(url, node, base)]
        if len(profiles) == len(type_.profiles) and profiles:
            self._meet_any(node, node, profiles, element, found)
        if type_.targets != base.targets or type_.aggregation:
            self._check_reference(node, type_, element, found)
        return True

    def _is_base_rule(self, url: str, node: Node, base: Type) -> bool:
        is_own = node.type == "Extension" and url.partition("|")[0] == node.text("url")
        return url in base.profiles or (is_own and url.startswith(CORE))

    def _check_reference(self, node: Node, type_: Type, element: Element, found: Findings) -> None:
        targets = targets_of(node)
        if type_.aggregation and (url := node.text("reference")):
            kinds = {"contained"} if url.startswith("#") else {"referenced"}
            kinds |= {"bundled"} if targets and not url.startswith("#") else set()
            is_in_bundle = node.container.parent is not None
            may_be_bundled = "bundled" in type_.aggregation and not is_in_bundle and url[0] != "#"
            if kinds.isdisjoint(type_.aggregation) and not may_be_bundled:
                found.error(
                    "aggregation", node, element, found=url, allowed=", ".join(type_.aggregation)
                )
        if not type_.targets or not (name := targets[0].type if targets else stated_type(node)):
            return
        lineage = (None, *self._definitions.lineage(name))
        fitting = [url for url in type_.targets if self._definitions.profile_type(url) in lineage]
        if not fitting:
            allowed = dict.fromkeys(map(str, map(self._definitions.profile_type, type_.targets)))
            found.error("target-type", node, element, found=name, allowed=listed(allowed))
        elif targets and all(map(self._is_profile, fitting)):
            self._meet_any(node, targets[0], fitting, element, found)

    def _is_profile(self, url: str) -> bool:
        return bool(self._definitions.profile(url)) or not self._definitions.profile_type(url)

    def _meet_any(
        self, place: Node, node: Node, urls: Sequence[str], element: Element, found: Findings
    ) -> None:
        lineage = (None, *self._definitions.lineage(node.type))
        urls = [u for u in urls if self._definitions.profile_type(u) in lineage or "#" in u] or urls
        if len(urls) == 1:
            found.implied.append((node, urls[0]))
            return
        verdicts, mark = {}, len(self._left_open)
        for url in urls:
            verdicts[url] = self.conforms(node, url)
            if verdicts[url]:
                found.implied.append((node, url))
                break
        reasons = self._reasons_since(mark)
        if any(verdicts.values()):
            return
        if reasons:
            found.faults += reasons
            return
        nearest = min(urls, key=partial(self._error_count, node))
        found.error("no-profile-met", place, element, allowed=", ".join(urls), nearest=nearest)
        found.implied.append((node, nearest))

    def _error_count(self, node: Node, url: str) -> int:
        return sum(fault.severity == "error" for fault in self._findings_of(node, url).faults)


def _check_primitive_value(node: Node, element: Element, found: Findings) -> None:
    counts = {"name": "value", "count": int(node.value is not None)}
    if node.value is None and element.min:
        found.error("required", node, element, limit=1, **counts)
    elif node.value is not None and element.max == 0:
        found.error("prohibited", node, element, limit=0, **counts)
    for rule, limit, is_decided in breaches(node, element.values) if node.value else ():
        if is_decided:
            found.error(rule, node, element, wanted=limit, found=node.value)


def _refers_elsewhere(node: Node) -> bool:
    references = (own for own in (node, *node.descendants()) if own.type == "Reference")
    return any(own.text("reference") and not targets_of(own) for own in references)


def _check_binding(node: Node, element: Element, found: Findings) -> None:
    strength, value_set, most = element.binding
    kinds = ("string", "uri", "Quantity", "Coding", "CodeableConcept")
    lineage = node.definitions.lineage(node.type)
    # A Quantity without a coded unit has nothing that is bound.
    content = node.children.keys() & {"system", "code"} if "Quantity" in lineage else node.children
    has_content = node.value is not None or set(content) - {"id", "extension"}
    if not (has_content and any(kind in lineage for kind in kinds)):
        return
    has_code = node.type != "CodeableConcept" or "coding" in node.children
    for url in filter(
        None, [value_set if strength == "required" else "", most if has_code else ""]
    ):
        is_member = membership(node, url)
        if is_member is None:
            found.missing("terminology-not-checked", node, url)
        elif not is_member:
            codes = node.all("coding") or [node]
            written = ", ".join(c.value or f"{c.text('system')}#{c.text('code')}" for c in codes)
            allowed = allowed_codes(node.definitions, url, near=written.rpartition("#")[2])
            found.error("binding", node, element, found=written, value_set=url, allowed=allowed)


def _spread(marked: dict[_Pair, _T], implied_by: dict[_Pair, list[_Pair]]) -> dict[_Pair, _T]:
    """Give each pair's mark to all pairs that imply it, directly or not."""
    pending = list(marked)
    while pending:
        for above in implied_by[pair := pending.pop()]:
            if above not in marked:
                marked[above] = marked[pair]
                pending.append(above)
    return marked
