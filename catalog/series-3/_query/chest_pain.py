"""Chest pain."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOCAL, PROFILE, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "Observation",
            {
                "_profile": f"{PROFILE}/presenting-symptom",
                "code": f"{LOCAL}/symptom|胸痛",
                "value-concept": f"{LOCAL}/symptom|有",
            },
        )
    )
