"""Red cells during an inpatient stay."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import HL7, LOCAL, PROFILE, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "Procedure",
            {
                "_profile": f"{PROFILE}/blood-transfusion",
                "code": f"{LOCAL}/transfusion|red-cells",
                "status": "in-progress,completed",
                "encounter.class": f"{HL7}/v3-ActCode|IMP",
            },
        )
    )
