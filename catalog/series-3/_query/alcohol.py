"""At least 40 g of alcohol a day."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import PROFILE, UCUM, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "Observation",
            {"_profile": f"{PROFILE}/alcohol-intake", "value-quantity": f"ge40|{UCUM}|g/d"},
        )
    )
