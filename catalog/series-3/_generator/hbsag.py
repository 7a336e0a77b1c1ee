"""Hepatitis B surface antigen."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import HL7, LOINC, Json, concept, observation
    from .reading import DENIED_BEFORE, Record


def resources(record: Record) -> Iterator[Json]:
    for mention in record.mentions("HBsAg|表面抗原|[大小]三阳"):
        result = re.search(r"阳性|阴性|\([+-]\)", mention.rest)
        positive = "三阳" in mention.match[0] or (result and result[0] in {"阳性", "(+)"})
        code = "POS" if positive and not DENIED_BEFORE.search(mention.before) else "NEG"
        value = concept(f"{HL7}/v3-ObservationInterpretation", code)
        yield observation(record, concept(LOINC, "5195-3"), valueCodeableConcept=value)
