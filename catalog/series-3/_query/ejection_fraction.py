"""The latest ejection fraction is below 50 %."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server, latest_of, patients


def select(server: Server) -> set[str]:
    return patients(latest_of(server, "10230-1", "%", "lt50"))
