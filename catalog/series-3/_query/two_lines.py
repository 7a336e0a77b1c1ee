"""Progression on two lines of treatment before admission."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server
    from .timeline import EVENT, admissions, days, followed


def select(server: Server) -> set[str]:
    failures = server.search("Observation", {"code": f"{EVENT}|progression"})
    return followed(days(failures, "effectiveDateTime"), admissions(server), 1, times=2)
