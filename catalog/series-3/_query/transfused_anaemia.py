"""Red cells within 2 days of a haemoglobin below 70 g/L."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import SNOMED, Server
    from .timeline import days, followed, performed


def select(server: Server) -> set[str]:
    low = days(server.measured("718-7", "g/L", "lt70"), "effectiveDateTime")
    return followed(low, performed(server, {"code": f"{SNOMED}|116863004"}), 0, 2)
