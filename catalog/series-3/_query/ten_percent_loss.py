"""A weight at admission 10 % below one of the 180 days before."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server
    from .timeline import admissions, values


def select(server: Server) -> set[str]:
    weights = values(server, "29463-7", "kg")
    return {
        patient
        for patient, admitted in admissions(server).items()
        for day, now in weights.get(patient, ())
        for earlier, before in weights[patient]
        if day in admitted and 1 <= (day - earlier).days <= 180 and round(now / before, 6) <= 0.9
    }
