"""Measures the record server: loading, a fresh server, typical requests, and 64 servers at once."""

import argparse
import json
import resource
import statistics
import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from clinsuite.fhir_server.record_server import RecordServer
from clinsuite.fhir_server.records import read_records

NOW = datetime(2025, 3, 1, tzinfo=UTC)
PER_PATIENT = 100
SERVERS = 64


def observation(patient: int, number: int) -> dict[str, Any]:
    code = ("2160-0", "718-7", "2823-3", "2951-2")[number % 4]
    return {
        "resourceType": "Observation",
        "status": "final",
        "code": {"coding": [{"system": "http://loinc.org", "code": code}]},
        "subject": {"reference": f"Patient/p{patient}"},
        "effectiveDateTime": (NOW - timedelta(days=number, minutes=patient)).isoformat(),
        "valueQuantity": {"value": number, "system": "http://unitsofmeasure.org", "code": "mg/dL"},
    }


def resources(patients: int) -> Iterator[dict[str, Any]]:
    for patient in range(patients):
        yield {"resourceType": "Patient", "id": f"p{patient}", "name": [{"family": f"N{patient}x"}]}
        for number in range(1, PER_PATIENT):
            yield observation(patient, number) | {"id": f"o{patient}-{number}"}


def steps(patient: int) -> dict[str, tuple[str, str, object]]:
    own = f"Observation?patient=p{patient}"
    amend = {"op": "replace", "path": "/status", "value": "amended"}
    return {
        "Read": ("GET", f"Patient/p{patient}", None),
        "Search by name": ("GET", f"Patient?name=N{patient}x", None),
        "Latest result": ("GET", f"{own}&code=2160-0&_sort=-date&_count=1", None),
        "Create": ("POST", "Observation", observation(patient, 0)),
        "Patch": ("PATCH", f"Observation/o{patient}-1", amend),
        "A page of results since a date": ("GET", f"{own}&status=final&date=ge2025-01-01", None),
        "Delete": ("DELETE", f"Observation/o{patient}-2", None),
    }


def peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--resources", type=int, default=5000)
    patients = parser.parse_args().resources // PER_PATIENT
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "records.ndjson")
        path.write_text("\n".join(map(json.dumps, resources(patients))), encoding="utf-8")
        started = time.process_time()
        records = read_records([path])
    print(f"Loading {len(records.resources):,} resources: {time.process_time() - started:.2f} s")
    started = time.process_time()
    for patient in range(min(patients, SERVERS)):
        first = RecordServer(records, NOW)
        for step in steps(patient).values():
            first.request(*step)
    print(f"A first run for each patient, with indexing: {time.process_time() - started:.2f} s")
    before, started = peak_mb(), time.process_time()
    servers = [RecordServer(records, NOW) for _ in range(SERVERS)]
    print(f"A fresh server: {(time.process_time() - started) / SERVERS * 1000:.3f} ms")
    for name in steps(0):
        times = []
        for number, server in enumerate(servers):
            step = steps(number % patients)[name]
            started = time.process_time()
            status, body = server.request(*step)
            times.append(time.process_time() - started)
            assert status < 300 and (body or {}).get("total") != 0, body
        print(f"{name}: {statistics.median(times) * 1000:.2f} ms")
    assert all(len(server.changes()) == 3 for server in servers)
    print(f"Peak memory: {peak_mb():.0f} MB, of which {SERVERS} runs add {peak_mb() - before:.0f}")


if __name__ == "__main__":
    main()
