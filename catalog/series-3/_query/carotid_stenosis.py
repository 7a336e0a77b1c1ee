"""A carotid stenosis of 50 % or more."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import PROFILE, UCUM, Server, codes, patients


def select(server: Server) -> set[str]:
    stenoses = server.search(
        "Observation",
        {"_profile": f"{PROFILE}/arterial-stenosis", "value-quantity": f"ge50|{UCUM}|%"},
    )
    return patients(item for item in stenoses if "carotid" in codes(item.get("bodySite")))
