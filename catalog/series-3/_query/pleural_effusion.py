"""Imaging shows a pleural effusion."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOCAL, PROFILE, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "Observation",
            {
                "_profile": f"{PROFILE}/chest-imaging-finding",
                "code": f"{LOCAL}/chest-imaging|pleural-effusion",
                "value-concept": f"{LOCAL}/chest-imaging|present",
            },
        )
    )
