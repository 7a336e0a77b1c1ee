"""A temperature of 38.5 °C on days 1 to 7 after an operation."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server
    from .timeline import days, followed, operations


def select(server: Server) -> set[str]:
    fever = days(server.measured("8310-5", "Cel", "ge38.5"), "effectiveDateTime")
    return followed(operations(server), fever, 1, 7)
