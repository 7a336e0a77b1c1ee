"""A pathology report concludes adenocarcinoma."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import HL7, LOINC, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "DiagnosticReport", {"code": f"{LOINC}|11526-1", "conclusion": f"{HL7}/icd-o-3|8140/3"}
        )
    )
