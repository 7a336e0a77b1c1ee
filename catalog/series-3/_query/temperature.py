"""At least 38.0 °C on admission."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server, patients


def select(server: Server) -> set[str]:
    return patients(server.measured("8310-5", "Cel", "ge38.0"))
