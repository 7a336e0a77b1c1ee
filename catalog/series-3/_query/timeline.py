"""Reads each patient's dated facts from the server, and compares their days."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import HL7, ICD10, LOCAL, SNOMED, Json, Server, any_of, numbers, patient_of, texts

Days = dict[str, list[date]]
EVENT = f"{LOCAL}/report-event"


def day_of(item: Json, *path: str) -> date | None:
    """A month counts as its 15th and a year as 1 July, as the task says."""
    text = "".join(texts(item, *path)[:1])[:10]
    try:
        return date.fromisoformat(text + {4: "-07-01", 7: "-15"}.get(len(text), ""))
    except ValueError:
        return None


def days(items: Iterable[Json], *path: str) -> Days:
    found: Days = defaultdict(list)
    for item in items:
        if (patient := patient_of(item)) and (day := day_of(item, *path)):
            found[patient].append(day)
    return found


def periods(items: Iterable[Json], element: str) -> list[tuple[str, date, date]]:
    """Patient, first and last day. A period without an end goes on."""
    return [
        (patient_of(item), start, day_of(item, element, "end") or date.max)
        for item in items
        if patient_of(item) and (start := day_of(item, element, "start"))
    ]


def values(server: Server, loinc: str, unit: str) -> dict[str, list[tuple[date, float]]]:
    found: dict[str, list[tuple[date, float]]] = defaultdict(list)
    for item in server.measured(loinc, unit, "gt0"):
        if (patient := patient_of(item)) and (day := day_of(item, "effectiveDateTime")):
            found[patient] += [(day, value) for value in numbers(item, "valueQuantity", "value")]
    return found


def stays(server: Server, kind: str) -> list[Json]:
    return server.search("Encounter", {"class": f"{HL7}/v3-ActCode|IMP", "type": f"{EVENT}|{kind}"})


def admissions(server: Server) -> Days:
    return days(stays(server, "index-stay"), "period", "start")


def onsets(server: Server, *icd10: str) -> Days:
    return days(server.conditions({"code": any_of(ICD10, *icd10)}), "onsetDateTime")


def performed(server: Server, parameters: Json) -> Days:
    done = server.search("Procedure", parameters | {"status": "completed"})
    return days(done, "performedDateTime")


def operations(server: Server) -> Days:
    return performed(server, {"category": f"{SNOMED}|387713003"})


def courses(server: Server, drug: str) -> list[tuple[str, date, date]]:
    taken = {"code": drug, "status": "active,completed,stopped"}
    return periods(server.search("MedicationStatement", taken), "effectivePeriod")


def followed(first: Days, then: Days, least: int, most: int = 10**6, times: int = 1) -> set[str]:
    """Patients with a day of `then` that so many days of `first` precede by least to most days."""
    return {
        patient
        for patient, later in then.items()
        for day in later
        if sum(least <= (day - earlier).days <= most for earlier in first.get(patient, ())) >= times
    }
