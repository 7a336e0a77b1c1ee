"""A sensitising EGFR variant is present."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOCAL, LOINC, PROFILE, Server, any_of, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "Observation",
            {
                "_profile": f"{PROFILE}/egfr-variant",
                "value-concept": f"{LOINC}|LA9633-4",
                "component-value-concept": any_of(f"{LOCAL}/egfr", "exon19del", "L858R"),
            },
        )
    )
