"""Smokes."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import SNOMED, Server


def select(server: Server) -> set[str]:
    smokes = "_has:Observation:patient:value-concept"
    return {patient["id"] for patient in server.search("Patient", {smokes: f"{SNOMED}|77176002"})}
