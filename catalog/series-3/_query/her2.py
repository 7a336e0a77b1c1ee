"""A HER2 report has 3+ or amplification among its results."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import PROFILE, Server, codes, patients


def select(server: Server) -> set[str]:
    found = server.search(
        "DiagnosticReport",
        {"_profile": f"{PROFILE}/her2-report", "_include": "DiagnosticReport:result"},
    )
    return patients(
        item for item in found if codes(item.get("valueCodeableConcept")) & {"ihc-3", "amplified"}
    )
