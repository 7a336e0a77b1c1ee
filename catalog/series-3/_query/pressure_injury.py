"""A pressure injury of stage 2 to 4."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOCAL, PROFILE, Server, any_of, patients


def select(server: Server) -> set[str]:
    stages = any_of(f"{LOCAL}/pressure-injury-stage", "stage-2", "stage-3", "stage-4")
    return patients(server.conditions({"_profile": f"{PROFILE}/pressure-injury", "stage": stages}))
