"""Male."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOINC, Server, patients


def select(server: Server) -> set[str]:
    male = "http://hl7.org/fhir/administrative-gender|male"
    return patients(
        server.search("Observation", {"code": f"{LOINC}|46098-0", "value-concept": male})
    )
