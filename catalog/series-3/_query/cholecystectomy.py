"""The gallbladder has been removed."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import SNOMED, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search("Procedure", {"code": f"{SNOMED}|38102005", "status": "completed"})
    )
