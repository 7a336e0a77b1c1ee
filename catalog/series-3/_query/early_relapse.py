"""A recurrence on days 1 to 365 after a curative resection."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server
    from .timeline import EVENT, days, followed, performed


def select(server: Server) -> set[str]:
    resections = performed(server, {"code": f"{EVENT}|curative-resection"})
    recurrences = days(server.conditions({"code": f"{EVENT}|recurrence"}), "onsetDateTime")
    return followed(resections, recurrences, 1, 365)
