"""A positive blood culture that was drawn on days 1 to 3."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import LOINC, SNOMED, Json, concept, observation
    from .events import index_stay
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    yield index_stay(record)
    story = Narrative(record)
    positive = concept(SNOMED, "10828004")
    for fact in story.facts("血.{0,3}培养|[采抽].{0,6}血|静脉血|血标本"):
        result = fact.sentence[fact.sentence.index(fact.text) :]
        grown = re.search("培养|报[阳警]", result) and re.search("[球杆特伯希胞]菌|阳性", result)
        if grown and not re.search("污染|阴性|无菌|[没未].{0,4}生长", result):
            elements = {"valueCodeableConcept": positive, "effectiveDateTime": str(fact.day)}
            yield observation(record, concept(LOINC, "600-7"), **elements)
