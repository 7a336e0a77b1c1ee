"""Checks of an Observation in XML."""

from clinsuite.validators.checks.bundle import Names
from clinsuite.validators.checks.fhir_tree import Tree, on_tree
from clinsuite.validators.checks.hfir_labels import main_observation
from clinsuite.validators.evidence import Finding
from clinsuite.validators.registry import check

STATUSES = (
    *("registered", "preliminary", "final", "amended"),
    *("corrected", "cancelled", "entered-in-error", "unknown"),
)
CATEGORY_SYSTEM = "http://terminology.hl7.org/CodeSystem/observation-category"
CATEGORIES = (
    *("social-history", "vital-signs", "imaging", "laboratory", "procedure"),
    *("survey", "exam", "therapy", "activity"),
)


@check("observation.has")
@on_tree
def has(tree: Tree, elements: Names) -> Finding:
    """The Observation has each of these `elements`, with something in it."""
    if (observation := main_observation(tree)) is None:
        return tree.lacks("Observation")
    for name in elements:
        if not any(node.filled for node in observation.all(name)):
            return tree.finding(False, observation, "bundle.missing", name=f"Observation.{name}")
    return tree.finding(True, observation, "bundle.present", names=", ".join(elements))


@check("observation.status")
@on_tree
def status(tree: Tree, fits: Names = STATUSES) -> Finding:
    """`Observation.status` is one of the codes in `fits`, by default any code of R4."""
    if (observation := main_observation(tree)) is None:
        return tree.lacks("Observation")
    if not observation.first("status"):
        return tree.finding(False, observation, "bundle.missing", name="Observation.status")
    nodes = observation.all("status")
    for node in nodes:
        if node.value not in fits:
            key = "bundle.status_unfit" if node.value in STATUSES else "bundle.status_invalid"
            return tree.finding(False, node, key, code=node.value[:60], fits=", ".join(fits))
    return tree.finding(True, nodes[0], "bundle.status", code=nodes[0].value)


@check("observation.category")
@on_tree
def category(tree: Tree, fits: Names | None = None) -> Finding:
    """`Observation.category` has a coding with the official system and a code.

    With `fits`, one of these codes holds, another official code is undecided, and an invented
    code fails. The best of several codings counts.
    """
    if (observation := main_observation(tree)) is None:
        return tree.lacks("Observation")
    if not (codings := observation.all("category", "coding")):
        return tree.finding(
            False, observation, "bundle.missing", name="Observation.category.coding"
        )
    official = [coding for coding in codings if coding.first("system") == CATEGORY_SYSTEM]
    if not official:
        found = codings[0].first("system")[:120]
        return tree.finding(False, codings[0], "bundle.system", found=found, system=CATEGORY_SYSTEM)
    if not (codes := {code: coding for coding in official if (code := coding.first("code"))}):
        return tree.finding(False, official[0], "bundle.missing", name="coding.code")
    for code, coding in codes.items():
        if fits is None or code in fits:
            return tree.finding(True, coding, "bundle.category", code=code[:60])
    for code, coding in codes.items():
        if code in CATEGORIES:
            return tree.finding(None, coding, "bundle.category_unusual", code=code)
    code, coding = next(iter(codes.items()))
    fitting = ", ".join(fits or ())
    return tree.finding(False, coding, "bundle.category_invented", code=code[:60], fits=fitting)
