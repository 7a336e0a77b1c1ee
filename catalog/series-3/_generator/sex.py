"""Sex, from the record's opening."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import LOINC, Json, concept, observation
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for mention in list(record.mentions("男|女(?!儿)|[孕产]妇"))[:1]:
        sex = "male" if mention.match[0] == "男" else "female"
        value = concept("http://hl7.org/fhir/administrative-gender", sex)
        yield observation(record, concept(LOINC, "46098-0"), valueCodeableConcept=value)
