"""A positive blood culture that was drawn on days 1 to 3."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOINC, SNOMED, Server
    from .timeline import admissions, days, followed


def select(server: Server) -> set[str]:
    asked = {"code": f"{LOINC}|600-7", "value-concept": f"{SNOMED}|10828004"}
    drawn = days(server.search("Observation", asked), "effectiveDateTime")
    return followed(admissions(server), drawn, 0, 2)
