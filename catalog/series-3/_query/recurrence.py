"""A malignancy has come back."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import PROFILE, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.conditions(
            {"_profile": f"{PROFILE}/malignancy-course", "clinical-status": "recurrence,relapse"}
        )
    )
