"""Diabetes for 5 years, and insulin at admission."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import ATC, Server, patients
    from .timeline import admissions, followed, onsets


def select(server: Server) -> set[str]:
    insulin = server.search("MedicationStatement", {"code": f"{ATC}|A10A", "status": "active"})
    return followed(onsets(server, "E14.9"), admissions(server), 1825) & patients(insulin)
