"""A coronary stent or bypass."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import SNOMED, Server, any_of, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "Procedure", {"code": any_of(SNOMED, "415070008", "232717009"), "status": "completed"}
        )
    )
