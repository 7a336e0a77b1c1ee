"""Type 2 diabetes."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import ICD10, Server, patients


def select(server: Server) -> set[str]:
    return patients(server.conditions({"code": f"{ICD10}|E11"}))
