"""The codes of a value set, where its rules are lists, whole systems and `is-a` filters."""

from collections.abc import Callable, Mapping
from typing import Any

from clinsuite.validators.fhir.definitions.model import CodeSystem

Expansion = dict[str, dict[str, None] | None]
"""The codes by system. None stands for all of a system whose codes are not known."""


def expand(
    compose: Mapping[str, Any], code_system: Callable[[str], CodeSystem | None]
) -> Expansion | None:
    """Return the value set's codes, or None if it has a rule that is not evaluated."""
    if "exclude" in compose or "include" not in compose:
        return None
    expansion: Expansion = {}
    for include in compose["include"]:
        if "valueSet" in include or "system" not in include:
            return None
        url, system = include["system"], code_system(include["system"])
        codes: dict[str, None] | None
        match include.get("filter"), system:
            case None, _ if "concept" in include:
                codes = dict.fromkeys(include["concept"])
            case None, _:
                codes = system.codes if system else None
            case [["concept", "is-a", code]], CodeSystem() as known if code in known.codes:
                codes = _subsumed(code, known)
            case _:
                return None
        earlier = expansion.get(url, {})
        expansion[url] = None if earlier is None or codes is None else earlier | codes
    return expansion


def _subsumed(code: str, system: CodeSystem) -> dict[str, None]:
    found: dict[str, None] = {}
    pending = [code]
    while pending:
        if (code := pending.pop()) not in found:
            found[code] = None
            pending += reversed(system.children.get(code, ()))
    return found
