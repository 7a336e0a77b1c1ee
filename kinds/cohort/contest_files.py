"""Reads the user's own criteria table and patients."""

import re
from datetime import datetime
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json
from clinsuite.catalog.tables import Row, read_table
from clinsuite.kinds.cohort.criterion import Criterion, Patients, checked_patients
from clinsuite.kinds.cohort.submission import PREFIX

_GOLD = "positive_doc_patient_index"
_BETWEEN_IDS = re.compile(r"""[\n,，;；、\[\]()'"]""")
_COLUMNS = ("profile_id", "fhir_service_code", _GOLD)


def read_criteria(
    table: Path, patients: Patients, now: datetime, encoding: str | None = None
) -> list[Criterion]:
    criteria: dict[str, Criterion] = {}
    for row in read_table(table, _COLUMNS, encoding=encoding, optional=()):
        id = _whole(row.cells["profile_id"])
        id = profile_id_in(id if id.isdecimal() else _stored(row, "profile_id"))
        # A CSV file that pandas made from a workbook keeps its escape for a carriage return.
        code = row.cells["fhir_service_code"].replace("_x000D_", "")
        if not id or not code:
            raise InputError(f"{row.place}: {'FHIR_SERVICE_CODE' if id else 'profile_id'} is empty")
        if id.lower() in criteria:
            raise InputError(f"{row.place}: the profile_id {id} occurs twice")
        criteria[id.lower()] = Criterion(id, code, patients, _gold(row, patients), now)
    if not criteria:
        raise InputError(f"{table}: no criteria below the header")
    return list(criteria.values())


def read_patients(path: Path) -> Patients:
    if not path.is_dir():
        return checked_patients(read_json(path), str(path))
    patients: Patients = {}
    for file in files_in(path, ".json"):
        patients |= checked_patients({file.stem: read_json(file)}, str(file))
    return patients


def files_in(folder: Path, suffix: str) -> list[Path]:
    """List the files with 2 before 10, and without what editors and archivers leave behind."""
    try:
        names = [file for file in folder.iterdir() if not file.name.startswith((".", "__"))]
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from None
    files = [file for file in names if file.suffix.lower() == suffix]
    if not files:
        raise InputError(f"{folder}: no {suffix} file in this folder")
    return sorted(files, key=lambda file: (len(file.stem), file.stem))


def profile_id_in(name: str) -> str:
    return name[len(PREFIX) :] if name.lower().startswith(PREFIX) else name


def _gold(row: Row, patients: Patients) -> tuple[str, ...]:
    cell = row.cells[_GOLD]
    if cell not in patients and _stored(row, _GOLD) in patients:
        cell = _stored(row, _GOLD)
    parts = [cell] if cell in patients else map(str.strip, _BETWEEN_IDS.split(cell))
    # A space may be part of an id, or stand between two.
    names = [name for part in parts for name in ([part] if part in patients else part.split())]
    ids = [name if name in patients else _whole(name) for name in names]
    if unknown := [id for id in ids if id not in patients]:
        raise InputError(
            f"{row.place}: {_GOLD} names {unknown[0]!r}, who is not among the patients "
            f"({', '.join(list(patients)[:3])}, …). Write a list such as [1, 2], or nothing."
        )
    return tuple(dict.fromkeys(ids))


def _stored(row: Row, name: str) -> str:
    """Return a number without its format, which may show the id 1234 as 1,234."""
    return f"{row.numbers[name]:.15g}" if name in row.numbers else _whole(row.cells[name])


def _whole(text: str) -> str:
    """Drop the `.0` that pandas adds to whole numbers in a column that has an empty cell."""
    return re.sub(r"^(\d+)\.0+$", r"\1", text)
