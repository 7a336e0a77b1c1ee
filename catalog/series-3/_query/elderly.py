"""Aged 75 or more."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server, patients


def select(server: Server) -> set[str]:
    return patients(server.measured("30525-0", "a", "ge75"))
