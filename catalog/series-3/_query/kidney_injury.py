"""Creatinine that rose by half within 7 days."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server
    from .timeline import values


def select(server: Server) -> set[str]:
    return {
        patient
        for patient, found in values(server, "14682-9", "umol/L").items()
        for first, low in found
        for then, high in found
        if 1 <= (then - first).days <= 7 and round(high / low, 6) >= 1.5
    }
