"""Invalid FHIR is loaded all the same, and reported as warnings."""

import re
from typing import Any

from clinsuite.validators.evidence import Evidence
from clinsuite.validators.fhir import validate

MAX_VALIDATED_ENTRIES = 2000
MAX_KINDS = 10


class InvalidFhir:
    """The first example of each kind of fault: a generator repeats its mistakes."""

    def __init__(self) -> None:
        self._examples: dict[tuple[str, str], Evidence] = {}
        self._entries = 0

    @property
    def issues(self) -> list[Evidence]:
        return list(self._examples.values())[:MAX_KINDS]

    def add(self, bundle: Any) -> None:
        room = MAX_VALIDATED_ENTRIES - self._entries
        if entries := bundle["entry"][:room]:
            self._entries += len(entries)
            for issue in validate(bundle | {"entry": entries}).errors:
                kind = (issue.rule, re.sub(r"\[\d+]", "", issue.path))
                self._examples.setdefault(kind, issue.evidence)
