"""Any QTc of 470 ms or more."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server, patients


def select(server: Server) -> set[str]:
    return patients(server.measured("8636-3", "ms", "ge470"))
