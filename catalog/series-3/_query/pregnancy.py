"""Pregnant or breastfeeding."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import HL7, LOINC, Server, any_of, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "Observation",
            {"code": any_of(LOINC, "82810-3", "63895-7"), "value-concept": f"{HL7}/v2-0136|Y"},
        )
    )
