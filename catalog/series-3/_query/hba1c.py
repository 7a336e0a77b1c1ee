"""Any HbA1c from 7.0 to 10.0 %."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server, patients


def select(server: Server) -> set[str]:
    return patients(server.measured("4548-4", "%", "ge7.0", "le10.0"))
