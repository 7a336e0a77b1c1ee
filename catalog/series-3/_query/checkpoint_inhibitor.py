"""A PD-1 or PD-L1 antibody was given."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOCAL, PROFILE, Server, any_of, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "MedicationStatement",
            {
                "_profile": f"{PROFILE}/checkpoint-inhibitor",
                "code": any_of(f"{LOCAL}/checkpoint-inhibitor", "anti-pd-1", "anti-pd-l1"),
                "status": "active,completed,stopped",
            },
        )
    )
