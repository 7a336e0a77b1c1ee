"""EGFR variants."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import LOINC, Json, concept, local, observation
    from .reading import Record


VARIANTS = {
    "exon19del": r"19\s*-?[Dd]el|(?:19号?外显子|(?:外显子|exon)\s*19)\s*缺失",
    "L858R": "L858R",
    "T790M": "T790M",
    "exon20ins": r"20\s*-?ins|20号?外显子插入",
}


def resources(record: Record) -> Iterator[Json]:
    for code, pattern in VARIANTS.items():
        for mention in record.mentions(pattern):
            variant = {
                "code": local("egfr", "variant"),
                "valueCodeableConcept": local("egfr", code),
            }
            yield observation(
                record,
                concept(LOINC, "69548-6"),
                profile="egfr-variant",
                valueCodeableConcept=concept(LOINC, "LA9634-2" if mention.denied else "LA9633-4"),
                component=[variant],
            )
