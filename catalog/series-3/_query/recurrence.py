"""A malignancy has come back."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import HL7, PROFILE, Server, any_of, patients


def select(server: Server) -> set[str]:
    recurred = any_of(f"{HL7}/condition-clinical", "recurrence", "relapse")
    return patients(
        server.conditions({"_profile": f"{PROFILE}/malignancy-course", "clinical-status": recurred})
    )
