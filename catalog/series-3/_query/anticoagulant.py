"""Takes an oral anticoagulant."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import ATC, Server, any_of, patients


def select(server: Server) -> set[str]:
    drugs = any_of(ATC, "B01AA03", "B01AE07", "B01AF01", "B01AF02", "B01AF03")
    return patients(server.search("MedicationStatement", {"code": drugs, "status": "active"}))
