"""A stroke 1 to 180 days before admission."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server
    from .timeline import admissions, followed, onsets


def select(server: Server) -> set[str]:
    return followed(onsets(server, "I63.9", "I61.9"), admissions(server), 1, 180)
