"""An unplanned stay 1 to 30 days after discharge."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server
    from .timeline import days, followed, stays


def select(server: Server) -> set[str]:
    discharges = days(stays(server, "index-stay"), "period", "end")
    return followed(discharges, days(stays(server, "unplanned-stay"), "period", "start"), 1, 30)
