"""HBsAg positive, as the value or as its interpretation."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOINC, Server, codes, patients


def select(server: Server) -> set[str]:
    return patients(
        item
        for item in server.search("Observation", {"code": f"{LOINC}|5195-3"})
        if "POS" in codes([item.get("valueCodeableConcept"), item.get("interpretation")])
    )
