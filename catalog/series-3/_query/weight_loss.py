"""At least 5 kg lost."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import PROFILE, UCUM, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "Observation",
            {"_profile": f"{PROFILE}/weight-loss", "value-quantity": f"ge5|{UCUM}|kg"},
        )
    )
