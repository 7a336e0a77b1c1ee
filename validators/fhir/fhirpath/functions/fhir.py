"""The functions that FHIR adds, of which some call on the validator."""

from typing import Any

from clinsuite.validators.fhir.definitions import Field
from clinsuite.validators.fhir.fhirpath import limits
from clinsuite.validators.fhir.fhirpath.errors import EvaluationError
from clinsuite.validators.fhir.fhirpath.scope import Scope, Signature, Step
from clinsuite.validators.fhir.fhirpath.values import Items, describe, nodes, plain, single_of
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report
from clinsuite.validators.fhir.resolving import resolve, targets_of

_CODED_TYPES = frozenset(["string", "uri", "Coding", "CodeableConcept", "Quantity"])


def extension(items: Items, url: Items, names: tuple[str, ...] = ("extension",)) -> Items:
    wanted = single_of(str, url)
    found = limits.gathered(node.all(name) for node in nodes(items) for name in names)
    return [each for each in found if each.text("url") == wanted]


def _resolve(scope: Scope, items: Items) -> Items:
    """Return the targets in the document. An ambiguous reference resolves to nothing."""
    found = (_targets(item, scope.context) for item in items)
    return [targets[0] for targets in found if len(targets) == 1]


def _targets(item: Any, context: Node) -> Items:
    if type(item) is not Node:
        return resolve(context, item) if type(item) is str else ()
    found = resolve(item, item.value or item.text("reference"))
    return targets_of(item) if item.type == "canonical" and not found else found


def _has_value(items: Items) -> Items:
    return (len(items) == 1 and (type(items[0]) is not Node or items[0].value is not None),)


def _html_checks(items: Items) -> Items:
    # The rules and the profiles import FHIRPath themselves.
    from clinsuite.validators.fhir.rules.narrative import check_narrative

    div = items[0] if len(items) == 1 else None
    if type(div) is not Node or div.type != "xhtml" or div.parent is None:
        return ()
    check_narrative(div.parent, report := Report())
    return (not report.is_damaged(div),)


def _member_of(scope: Scope, items: Items, value_set: Step) -> Items:
    from clinsuite.validators.fhir.rules.terminology import membership

    url = single_of(str, value_set(scope))
    if url is None or len(items) != 1 or plain(node := items[0]) is None:
        return ()
    definitions = scope.context.definitions
    if type(node) is str:
        node = Node(Field("", "", "code", "Element", definitions, is_primitive=True), None)
        node.value = items[0]
    if type(node) is not Node or _CODED_TYPES.isdisjoint(definitions.lineage(node.type)):
        raise EvaluationError(f"{describe(node)} where a code is expected")
    if (is_member := membership(node, url)) is None:
        raise EvaluationError(f"the codes of the value set {url} are not known")
    return (is_member,)


def _conforms_to(scope: Scope, items: Items, profile: Step) -> Items:
    from clinsuite.validators.fhir.profiles.conformance import checker_of

    url = single_of(str, profile(scope))
    if url is None or len(items) != 1:
        return ()
    if type(node := items[0]) is not Node:
        raise EvaluationError(f"{describe(node)} where an element is expected")
    if (conforms := checker_of(node).conforms(node, url)) is None:
        raise EvaluationError(f"the profile {url}, or one that it needs, is not loaded")
    return (conforms,)


FUNCTIONS: dict[str, Signature] = {
    "extension": (extension, 1, 1),
    "htmlChecks": (_html_checks, 0, 0),
    "hasValue": (_has_value, 0, 0),
    "getValue": (lambda items: [plain(items[0])] if _has_value(items)[0] else (), 0, 0),
}
SCOPED: dict[str, Signature] = {
    "resolve": (_resolve, 0, 0),
    "memberOf": (_member_of, 1, 1),
    "conformsTo": (_conforms_to, 1, 1),
}
