"""Condenses a validation into what reports count over runs."""

from collections.abc import Iterator, Mapping, Sequence

from clinsuite.validators.cleaning import storable
from clinsuite.validators.evidence import MAX_QUOTED_CHARACTERS
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Fault

MAX_NAMES = 200
"""The most names that are kept in each group of what was not checked."""

_GROUPS = {
    "fhir.profile-not-checked": "profiles",
    "profile.unusable": "profiles",
    "fhir.extension-not-checked": "extensions",
    "terminology.display-not-checked": "code_systems",
}
_CONCEPTS = ("Coding", "CodeableConcept")


def not_checked(faults: Sequence[Fault]) -> dict[str, tuple[str, ...]]:
    """Return the names of what was not checked, by group."""
    groups: dict[str, set[str]] = {}
    for fault in faults:
        if not fault.checked:
            named = (fault.args.get(key) for key in ("name", "rule", "element"))
            name = _kept(str(next(filter(None, named), fault.key.partition(".")[2])))
            groups.setdefault(_group(fault, name), set()).add(name)
    return {group: tuple(sorted(names)[:MAX_NAMES]) for group, names in groups.items()}


def broken_profile_rules(faults: Sequence[Fault]) -> list[Fault]:
    """Return the first error against each rule of a profile."""
    first: dict[tuple[str, ...], Fault] = {}
    for fault in faults:
        if fault.severity == "error" and {"profile", "element"} <= fault.args.keys():
            first.setdefault(profile_rule(fault.key, fault.args), fault)
    return list(first.values())


def profile_rule(key: str, args: Mapping[str, object]) -> tuple[str, ...]:
    """Return what the findings against one rule of a profile have in common."""
    rule = key.replace("slice-missed", "slice-too-few")
    # Other findings name the nearest slice, which depends on the answer.
    slice_name = args.get("slice", "") if "slice-too" in rule else ""
    return tuple(map(str, (args["profile"], args["element"], slice_name, args.get("rule", rule))))


def wrong_codes(faults: Sequence[Fault]) -> tuple[tuple[str, str], ...]:
    """Return each code that has an error, after its system or else the name of its element."""
    errors = (fault for fault in faults if fault.severity == "error" and not fault.child)
    codes = ((_kept(owner), _kept(code)) for fault in errors for owner, code in _codes(fault))
    return tuple(dict.fromkeys(pair for pair in codes if pair[1]))


def _group(fault: Fault, name: str) -> str:
    if fault.key != "fhir.terminology-not-checked" or fault.node is None:
        return _GROUPS.get(fault.key, "rules")
    definitions, holder = fault.node.definitions, fault.node.parent
    if definitions.is_value_set(url := name.partition("|")[0]) or "/ValueSet/" in name:
        return "value_sets"
    is_system = url in (fault.node.text("system"), holder and holder.text("system"))
    return "code_systems" if is_system or "/CodeSystem/" in name else "value_sets"


def _codes(fault: Fault) -> Iterator[tuple[str, str]]:
    if (node := fault.node) is None:
        return
    rule, holder = fault.key.partition(".")[2], node.parent
    if rule.startswith("binding") or (node.type in _CONCEPTS and rule in ("fixed", "pattern")):
        yield from map(_code, node.all("coding") or [node])
    elif holder and node.field.name in ("code", "display") and "system" in holder.children:
        yield _code(holder)
    elif node.type == "code":
        yield _code(node)


def _code(node: Node) -> tuple[str, str]:
    element = ".".join(_steps(node))
    if node.value is None:
        return node.text("system") or element, node.text("code")
    holder = node.parent if node.field.name == "code" else None
    return (holder and holder.text("system")) or element, node.value


def _steps(node: Node) -> list[str]:
    """Return the path from the node's resource, which is the same inside and outside a Bundle."""
    if node is node.resource or node.parent is None:
        return [node.type]
    return [*_steps(node.parent), node.field.name]


def _kept(text: str) -> str:
    return storable(text[:MAX_QUOTED_CHARACTERS])
