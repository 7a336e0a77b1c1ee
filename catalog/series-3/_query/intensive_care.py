"""A stay that took place, in part, in intensive care."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import HL7, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "Encounter",
            {"location.type": f"{HL7}/v3-RoleCode|ICU", "status": "in-progress,finished"},
        )
    )
