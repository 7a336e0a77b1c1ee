"""A platinum drug was given, coded in place or in a Medication."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import ATC, Server, any_of, patients


def select(server: Server) -> set[str]:
    drugs = any_of(ATC, "L01XA", "L01XA01", "L01XA02", "L01XA03")
    return patients(
        statement
        for parameter in ("code", "medication.code")
        for statement in server.search(
            "MedicationStatement", {parameter: drugs, "status": "active,completed,stopped"}
        )
    )
