"""Aged 18 to 65."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server, patients


def select(server: Server) -> set[str]:
    return patients(server.measured("30525-0", "a", "ge18", "lt66"))
