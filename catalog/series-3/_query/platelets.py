"""The latest platelet count is below 100."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server, latest_of, patients


def select(server: Server) -> set[str]:
    return patients(latest_of(server, "777-3", "10*9/L", "lt100"))
