"""The latest ECOG status is 0 or 1."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOINC, Server, latest, patients


def select(server: Server) -> set[str]:
    scores = latest(server.search("Observation", {"code": f"{LOINC}|89247-1"}))
    return patients(item for item in scores if item.get("valueInteger") in (0, 1))
