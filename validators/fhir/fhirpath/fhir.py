"""The functions that FHIR adds, of which some call on the validator."""

from clinsuite.validators.fhir.definitions import Field
from clinsuite.validators.fhir.fhirpath.errors import EvaluationError
from clinsuite.validators.fhir.fhirpath.functions import Signature
from clinsuite.validators.fhir.fhirpath.iteration import Scope, Step
from clinsuite.validators.fhir.fhirpath.values import Items, describe, plain, single_of
from clinsuite.validators.fhir.node import Node

_CODED_TYPES = frozenset(["string", "uri", "Coding", "CodeableConcept", "Quantity"])


def _member_of(scope: Scope, items: Items, value_set: Step) -> Items:
    # The rules and the profiles import FHIRPath themselves.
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


VALIDATING: dict[str, Signature] = {
    "memberOf": (_member_of, 1, 1),
    "conformsTo": (_conforms_to, 1, 1),
}
