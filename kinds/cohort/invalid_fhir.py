"""Collects warnings about invalid FHIR, which is loaded all the same."""

import re
from typing import Any

from clinsuite.validators.evidence import Evidence
from clinsuite.validators.fhir import validate

MAX_VALIDATED_ENTRIES = 2000
MAX_FAULTS = 10


class InvalidFhir:
    """Keeps the first example of each fault, since a generator repeats its mistakes."""

    def __init__(self) -> None:
        self._examples: dict[tuple[str, str], Evidence] = {}
        self._entries = 0

    @property
    def issues(self) -> list[Evidence]:
        return list(self._examples.values())[:MAX_FAULTS]

    def add(self, bundle: Any) -> None:
        room = MAX_VALIDATED_ENTRIES - self._entries
        if entries := bundle["entry"][:room]:
            self._entries += len(entries)
            for issue in validate(bundle | {"entry": entries}).errors:
                fault = (issue.rule, re.sub(r"\[\d+]", "", issue.path))
                self._examples.setdefault(fault, issue.evidence)
