"""An operation in the 183 days before the day of admission."""

from datetime import date, timedelta
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import HL7, SNOMED, Json, Server, patient_of, patients, texts


def select(server: Server) -> set[str]:
    surgery: Json = {"category": f"{SNOMED}|387713003", "status": "completed"}
    operated = patients(server.search("Procedure", surgery))
    found = set()
    for stay in server.search("Encounter", {"class": f"{HL7}/v3-ActCode|IMP"}):
        if patient_of(stay) in operated and (day := day_of_admission(stay)):
            window = {
                "subject": f"Patient/{patient_of(stay)}",
                "date": [f"ge{day - timedelta(days=183)}", f"lt{day}"],
            }
            found |= patients(server.search("Procedure", surgery | window))
    return found


def day_of_admission(stay: Json) -> date | None:
    try:
        return date.fromisoformat(texts(stay, "period", "start")[0][:10])
    except (IndexError, ValueError):
        return None
