"""A last ejection fraction of 50 % or more, 90 days or more after one of 40 % or less."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server
    from .timeline import values


def select(server: Server) -> set[str]:
    found = set()
    for patient, results in values(server, "10230-1", "%").items():
        last, value = max(results)
        if value >= 50 and any(low <= 40 and (last - day).days >= 90 for day, low in results):
            found.add(patient)
    return found
