"""Invasive ventilation that ended 3 days or more after it began."""

from datetime import date
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server
    from .timeline import EVENT, periods


def select(server: Server) -> set[str]:
    asked = {"code": f"{EVENT}|invasive-ventilation", "status": "completed"}
    found = periods(server.search("Procedure", asked), "performedPeriod")
    return {patient for patient, start, end in found if end < date.max and (end - start).days >= 3}
