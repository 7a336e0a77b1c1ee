"""20 pack-years, and no smoking in the 365 days before admission."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import UCUM, Server, patients
    from .timeline import EVENT, admissions, days, followed


def select(server: Server) -> set[str]:
    unit = "{PackYears}"
    amount = {"code": f"{EVENT}|pack-years", "value-quantity": f"ge20|{UCUM}|{unit}"}
    stopped = days(
        server.search("Observation", {"code": f"{EVENT}|quit-smoking"}), "effectiveDateTime"
    )
    last = {patient: [max(found)] for patient, found in stopped.items()}
    return followed(last, admissions(server), 365) & patients(server.search("Observation", amount))
