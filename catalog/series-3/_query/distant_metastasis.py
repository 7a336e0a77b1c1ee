"""A distant metastasis."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOCAL, PROFILE, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.conditions(
            {"_profile": f"{PROFILE}/tumour-metastasis", "code": f"{LOCAL}/metastasis|distant"}
        )
    )
