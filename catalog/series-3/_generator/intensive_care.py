"""Intensive care during this stay."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import HL7, Json, admission, concept, link, resource
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    unit = "[A-Z]?ICU|CCU|重症(?:监护|医学)"
    if any(re.search("[收转送入住在]", fact.before) for fact in record.facts_in_stay(unit)):
        ward = resource("Location", type=[concept(f"{HL7}/v3-RoleCode", "ICU")])
        yield ward
        yield admission(record, location=[{"location": link(ward)}])
