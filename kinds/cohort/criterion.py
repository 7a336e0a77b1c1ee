"""Gathers all that is needed to score one criterion, from a case or from the user's table."""

import json
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

from clinsuite.catalog.errors import InputError
from clinsuite.fhir_server.resources import is_usable_id
from clinsuite.kinds.cohort.case import CohortCase

Patients = dict[str, list[dict[str, Any]]]


@dataclass(frozen=True)
class Criterion:
    profile_id: str
    service_code: str
    patients: Patients
    gold: tuple[str, ...]
    now: datetime

    @classmethod
    def of(cls, case: CohortCase) -> "Criterion":
        try:
            patients = _parsed(case.patients)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{case.id}: patients: not valid JSON ({error})") from None
        except InputError as error:
            raise InputError(f"{case.id}: {error}") from None
        gold = tuple(dict.fromkeys(entry.patient for entry in case.gold))
        if unknown := [id for id in gold if id not in patients]:
            raise InputError(f"{case.id}: gold names {unknown[0]!r}, who is not among the patients")
        return cls(case.profile_id, case.service_code, patients, gold, case.now)


def checked_patients(value: object, place: str) -> Patients:
    if not isinstance(value, dict) or not value:
        raise InputError(f"{place}: expected an object from patient id to a list of reports")
    for id, reports in value.items():
        if not is_usable_id(id) or "," in id or id != id.strip():
            raise InputError(f"{place}: the patient id {id!r} cannot be part of a FHIR URL")
        if not isinstance(reports, list) or not all(
            isinstance(report, dict) and isinstance(report.get("text"), str) for report in reports
        ):
            raise InputError(f"{place}: patient {id} is not a list of {{text, timestamp, topic}}")
    return value


@lru_cache(maxsize=8)
def _parsed(text: str) -> Patients:
    return checked_patients(json.loads(text), "patients")
