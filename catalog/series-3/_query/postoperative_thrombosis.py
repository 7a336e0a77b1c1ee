"""Venous thromboembolism on days 1 to 90 after an operation."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server
    from .timeline import followed, onsets, operations


def select(server: Server) -> set[str]:
    return followed(operations(server), onsets(server, "I80.2", "I26.9"), 1, 90)
