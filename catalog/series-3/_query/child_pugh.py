"""The latest Child-Pugh class is B or C."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import PROFILE, Server, codes, latest, patients


def select(server: Server) -> set[str]:
    classes = latest(server.search("Observation", {"_profile": f"{PROFILE}/child-pugh-class"}))
    return patients(
        item for item in classes if codes(item.get("valueCodeableConcept")) & {"B", "C"}
    )
