"""HER2 by immunohistochemistry and by in situ hybridisation."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, link, local, observation, resource
    from .reading import DENIED_BEFORE, Record


def resources(record: Record) -> Iterator[Json]:
    results = []
    for mention in record.mentions(r"(?i)HER-?2[免疫组化IHC为:( ]*([0-3](?=\+)|\++)"):
        score = mention.match[1]
        results.append(("ihc", f"ihc-{score if score.isdecimal() else len(score)}"))
    for mention in record.mentions("ISH[^,]*?(扩增|阳性|阴性)"):
        negative = mention.match[1] == "阴性" or DENIED_BEFORE.search(mention.match[0])
        results.append(("ish", "not-amplified" if negative else "amplified"))
    tests = [
        observation(
            record,
            local("her2", test),
            profile="her2-result",
            valueCodeableConcept=local("her2", result),
        )
        for test, result in results
    ]
    if tests:
        yield from tests
        yield resource(
            "DiagnosticReport",
            "her2-report",
            status="final",
            code=local("her2", "report"),
            subject=record.patient,
            result=[link(test) for test in tests],
        )
