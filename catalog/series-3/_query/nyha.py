"""The latest NYHA class is III or IV."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOCAL, PROFILE, Server, any_of, latest_class, patients


def select(server: Server) -> set[str]:
    classes = any_of(f"{LOCAL}/nyha", "III", "IV")
    return patients(latest_class(server, f"{PROFILE}/nyha-class", classes))
