"""A HER2 report has 3+ or amplification among its results."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOCAL, PROFILE, Server, any_of, patients


def select(server: Server) -> set[str]:
    positive = server.search(
        "Observation",
        {
            "_profile": f"{PROFILE}/her2-result",
            "value-concept": any_of(f"{LOCAL}/her2", "ihc-3", "amplified"),
        },
    )
    reported = server.search(
        "DiagnosticReport",
        {"_profile": f"{PROFILE}/her2-report", "_include": "DiagnosticReport:result"},
    )
    results = {item["id"] for item in reported if item["resourceType"] == "Observation"}
    return patients(item for item in positive if item["id"] in results)
