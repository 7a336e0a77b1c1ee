"""Two stays that began in the 365 days before admission."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server
    from .timeline import admissions, days, followed, stays


def select(server: Server) -> set[str]:
    earlier = days(stays(server, "earlier-stay"), "period", "start")
    return followed(earlier, admissions(server), 1, 365, times=2)
