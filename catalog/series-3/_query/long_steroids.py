"""A course of 28 days of steroids that reached into the 30 days before admission."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import ATC, Server
    from .timeline import admissions, courses


def select(server: Server) -> set[str]:
    admitted = admissions(server)
    return {
        patient
        for patient, start, end in courses(server, f"{ATC}|H02AB")
        for day in admitted.get(patient, ())
        if (min(end, day) - start).days >= 28 and (day - end).days <= 30
    }
