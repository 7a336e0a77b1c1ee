"""Breathlessness, as a Condition or as an Observation."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import ICD10, Server, patients


def select(server: Server) -> set[str]:
    code = f"{ICD10}|R06.0"
    observed = server.search("Observation", {"code": code})
    present = [item for item in observed if item.get("valueBoolean") is True]
    return patients(server.conditions({"code": code}) + present)
