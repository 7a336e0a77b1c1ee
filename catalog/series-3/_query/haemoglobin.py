"""Any haemoglobin below 90 g/L."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server, patients


def select(server: Server) -> set[str]:
    return patients(server.measured("718-7", "g/L", "lt90"))
