"""An ECG report has atrial fibrillation among its results."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOINC, SNOMED, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "Observation",
            {
                "value-concept": f"{SNOMED}|49436004",
                "_has:DiagnosticReport:result:code": f"{LOINC}|11524-6",
            },
        )
    )
