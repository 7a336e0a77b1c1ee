"""Gastrointestinal or intracranial bleeding on an oral anticoagulant."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import ATC, Server
    from .timeline import courses, onsets


def select(server: Server) -> set[str]:
    bleeds = onsets(server, "K92.2", "I62.9")
    return {
        patient
        for patient, start, end in courses(server, f"{ATC}|B01A")
        if any(start <= day and (day - end).days <= 2 for day in bleeds.get(patient, ()))
    }
