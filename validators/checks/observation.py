"""Checks of an Observation."""

from clinsuite.validators.checks.bundle import Names
from clinsuite.validators.checks.fhir_tree import Tree, on_tree
from clinsuite.validators.checks.history_codes import HISTORIES, LOINC, NO_HISTORIES
from clinsuite.validators.checks.main_resource import main_resource
from clinsuite.validators.evidence import Finding
from clinsuite.validators.fhir.as_written import (
    find,
    first,
    is_filled,
    value_of,
)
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
    if (observation := main_resource(tree, "Observation")) is None:
        return tree.lacks("Observation")
    for name in elements:
        if not any(is_filled(node) for node in find(observation, name)):
            return tree.finding(False, observation, "bundle.missing", name=f"Observation.{name}")
    return tree.finding(True, observation, "bundle.present", names=", ".join(elements))


@check("observation.status")
@on_tree
def status(tree: Tree, fits: Names = STATUSES) -> Finding:
    """`Observation.status` is one of the codes in `fits`, by default any code of R4."""
    if (observation := main_resource(tree, "Observation")) is None:
        return tree.lacks("Observation")
    if not first(observation, "status"):
        return tree.finding(False, observation, "bundle.missing", name="Observation.status")
    nodes = find(observation, "status")
    for node in nodes:
        if value_of(node) not in fits:
            key = "bundle.status_unfit" if value_of(node) in STATUSES else "bundle.status_invalid"
            return tree.finding(False, node, key, code=value_of(node)[:60], fits=", ".join(fits))
    return tree.finding(True, nodes[0], "bundle.status", code=value_of(nodes[0]))


@check("observation.category")
@on_tree
def category(tree: Tree, fits: Names | None = None, unfit: Names | None = None) -> Finding:
    """`Observation.category` has a coding with the official system and a code.

    With `fits`, one of these codes holds, another official code is undecided, and an invented
    code fails. The best of several codings counts, except that a code in `unfit` always fails.
    """
    if (observation := main_resource(tree, "Observation")) is None:
        return tree.lacks("Observation")
    if not (codings := find(observation, "category", "coding")):
        return tree.finding(
            False, observation, "bundle.missing", name="Observation.category.coding"
        )
    official = [coding for coding in codings if first(coding, "system") == CATEGORY_SYSTEM]
    if not official:
        found = first(codings[0], "system")[:120]
        return tree.finding(False, codings[0], "bundle.system", found=found, system=CATEGORY_SYSTEM)
    if not (codes := {code: coding for coding in official if (code := first(coding, "code"))}):
        return tree.finding(False, official[0], "bundle.missing", name="coding.code")
    for code, coding in codes.items():
        if code in (unfit or ()):
            return tree.finding(False, coding, "bundle.category_unfit", code=code)
    for code, coding in codes.items():
        if fits is None or code in fits:
            return tree.finding(True, coding, "bundle.category", code=code[:60])
    for code, coding in codes.items():
        if code in CATEGORIES:
            return tree.finding(None, coding, "bundle.category_unusual", code=code)
    code, coding = next(iter(codes.items()))
    fitting = ", ".join(fits or ())
    return tree.finding(False, coding, "bundle.category_invented", code=code[:60], fits=fitting)


@check("observation.history_code")
@on_tree
def history_code(tree: Tree) -> Finding:
    """`Observation.code` has a LOINC code for a history, and no code for something else.

    It knows five codes for a history, and 60 of LOINC and SNOMED CT for vital signs, common
    results and reports. One of the latter fails, whatever its display says. Any other code, and a
    text alone, are undecided.
    """
    observation = main_resource(tree, "Observation")
    codings = find(observation, "code", "coding") if observation else ()
    coded = {(first(coding, "system"), first(coding, "code")): coding for coding in codings}
    lists = ((False, "bundle.no_history", NO_HISTORIES), (True, "bundle.history", HISTORIES))
    for holds, key, names in lists:
        for known, coding in coded.items():
            if known in names:
                name = names[known]
                return tree.finding(holds, coding, key, code=known[1], name=name)
    for (system, code), coding in coded.items():
        if system == LOINC:
            return tree.finding(None, coding, "bundle.unknown_loinc", code=code[:60])
    return Finding(None)
