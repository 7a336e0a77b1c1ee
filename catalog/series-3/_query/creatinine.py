"""Any serum creatinine above 133 µmol/L."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Server, patients


def select(server: Server) -> set[str]:
    return patients(server.measured("14682-9", "umol/L", "gt133"))
