"""Decides whether a code is in a value set: by the packages, by its form, and then by a server.

A code without a version needs to be in only one loaded version of its system. A code whose version
is not loaded is not checked.
"""

from typing import TYPE_CHECKING, NamedTuple

from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.definitions.code_systems import matches
from clinsuite.validators.fhir.definitions.value_sets import Code, Rule, all_of
from clinsuite.validators.fhir.terminology import forms, ucum

if TYPE_CHECKING:
    from clinsuite.validators.fhir.terminology.server import Server


def server_of(definitions: Definitions) -> "Server | None":
    if definitions.tx is None or definitions.tx == "off":
        return None
    from clinsuite.validators.fhir.terminology.server import server_at

    return server_at(definitions.tx)


def is_member(code: Code, canonical: str, definitions: Definitions) -> bool | None:
    """Return whether the code is in the value set, or None if that is not known."""
    offline = _Beyond(definitions.tx, None)
    value_set = definitions.value_set(canonical)
    found = value_set.contains(code, offline) if value_set else None
    if found is not None or (server := server_of(definitions)) is None:
        return found
    if value_set and value_set.version:
        canonical = f"{value_set.url}|{value_set.version}"
    online = _Beyond(definitions.tx, server)
    found = online.in_value_set(code, canonical)
    return value_set.contains(code, online) if found is None and value_set else found


class _Beyond(NamedTuple):
    """What is known beyond the packages."""

    tx: str | None
    server: "Server | None"

    def in_rule(self, code: Code, rule: Rule) -> bool | None:
        if forms.flaw(code.system, code.code, self.tx):
            return False
        is_off = self.tx == "off" and code.system in forms.EXTERNAL
        if code.system in forms.BY_GRAMMAR and not is_off:
            found = all_of(_passes(code, *part) for part in rule.filters)
            if found is not None:
                return found
        return self.server.in_rule(code, rule) if self.server else None

    def in_value_set(self, code: Code, canonical: str) -> bool | None:
        if self.server is None:
            return None
        is_flawed = forms.flaw(code.system, code.code, self.tx)
        return False if is_flawed else self.server.in_value_set(code, canonical)


def _passes(code: Code, name: str, operator: str, value: str) -> bool | None:
    if (name, operator) == ("code", "regex"):
        return matches(value, [code.code])
    if (code.system, name, operator) != (ucum.SYSTEM, "canonical", "="):
        return None
    own, wanted = ucum.canonical(code.code), ucum.canonical(value)
    return own.dimension == wanted.dimension if own and wanted else None
