"""Past the menopause."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOCAL, PROFILE, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "Observation",
            {
                "_profile": f"{PROFILE}/menopausal-status",
                "value-concept": f"{LOCAL}/menopause|已绝经",
            },
        )
    )
