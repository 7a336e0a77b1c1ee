"""At least 20 pack-years."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import PROFILE, UCUM, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "Observation",
            {
                "_profile": f"{PROFILE}/tobacco-exposure",
                "value-quantity": f"ge20|{UCUM}|{{PackYears}}",
            },
        )
    )
