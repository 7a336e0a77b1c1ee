"""Primary lung cancer with its histology."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import ICD10, Json, concept, condition, extension, local
    from .reading import Record


HISTOLOGIES = {
    "adenocarcinoma": "肺(?:[上中下]叶)?(?:浸润性)?腺癌",
    "squamous": "肺(?:[上中下]叶)?鳞(?:状细胞)?癌",
    "other-non-small-cell": "非小细胞肺?癌|大细胞肺癌|NSCLC",
    "small-cell": "(?<!非)小细胞肺癌|肺小细胞癌",
}


def resources(record: Record) -> Iterator[Json]:
    for code, pattern in HISTOLOGIES.items():
        if record.facts(pattern):
            histology = extension(
                "lung-histology", valueCodeableConcept=local("lung-histology", code)
            )
            yield condition(
                record, concept(ICD10, "C34"), profile="lung-cancer", extension=[histology]
            )
