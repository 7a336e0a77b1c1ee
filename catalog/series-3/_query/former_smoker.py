"""Stopped smoking at least a year ago."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import PROFILE, SNOMED, UCUM, Server, patients


def select(server: Server) -> set[str]:
    return patients(
        server.search(
            "Observation",
            {
                "_profile": f"{PROFILE}/former-smoker",
                "value-concept": f"{SNOMED}|8517006",
                "component-value-quantity": f"ge1|{UCUM}|a",
            },
        )
    )
