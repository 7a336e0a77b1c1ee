"""Measures how fast cases load, and how fast the Neurologie criteria are decided."""

import csv
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from clinsuite.authoring.checking import check_answer
from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.locking import lock_catalog
from clinsuite.catalog.writer import write_cases
from clinsuite.kinds.rubric.case import RubricCase

CASES = 5000
ROWS = 10_000
ROUNDS = 3
ANSWERS = 2000
TEMPLATE = """\
rows: letters.csv
title: Brief {{id}}
must:
  - {text: "Die Antwort nennt {{diagnosis}}.", checks: [{contains: "{{diagnosis}}"}]}
reference: "{{diagnosis}}"
examples:
  - {name: Keine, answer: Unbekannt, ceiling: wrong, violates: [must-1]}
"""


def generated_case(number: int) -> dict[str, object]:
    return {
        "id": f"CASE_{number:04}",
        "series": number % 10,
        "title": f"Fall {number}",
        "categories": ["fhir", "labor"],
        "prompt": f"Kalium {number} mmol/l. Welcher Ressourcentyp bildet diesen Wert ab?\n" * 5,
        "expected": "Der Ressourcentyp Observation.",
        "must": [
            {"text": "Die Antwort nennt Observation.", "checks": [{"contains": "Observation"}]},
            {"text": "Die Antwort ist ein Wort.", "checks": [{"regex": r"^\w+$"}]},
        ],
        "reference": "Observation",
        "examples": [
            {"name": "Falsch", "answer": "Specimen", "ceiling": "partial", "violates": ["must-1"]}
        ],
    }


def write_template(folder: Path) -> None:
    """Write a template over letters of 2 kB."""
    folder.mkdir()
    (folder / "Letters.txt").write_text("Nenne die Diagnose.\n\n{{letter}}\n", "utf-8")
    (folder / "Letters.yaml").write_text(TEMPLATE, "utf-8")
    body = 'Die Patientin klagt über "Druck auf der Brust", Übelkeit und Luftnot.\n' * 28
    with (folder / "letters.csv").open("w", encoding="utf-8", newline="") as file:
        rows = ((f"L{n:05}", f"Brief {n}\n{body}", f"I{n % 90:02}.9") for n in range(ROWS))
        csv.writer(file).writerows([("id", "letter", "diagnosis"), *rows])
    lock_catalog(folder.parent)


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def listing(folder: str, *arguments: str) -> str:
    """Return the best times of several runs of `suite list`, start-up included."""
    command = [sys.executable, "-m", "clinsuite", "list", "--json", *arguments]
    runs = []
    for _ in range(ROUNDS):
        wall, cpu = time.perf_counter(), children_cpu()
        output = subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout
        runs.append((time.perf_counter() - wall, children_cpu() - cpu))
    count, (wall, cpu) = len(output.splitlines()), map(min, zip(*runs, strict=True))
    return f"{count:,} cases | {wall:.2f} s | {cpu:.2f} s"


def deciding(case: RubricCase) -> str:
    check_answer(case, case.reference)
    wall, cpu = time.perf_counter(), time.process_time()
    for _ in range(ANSWERS):
        check_answer(case, case.reference)
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    return f"1 answer | {wall / ANSWERS * 1000:.2f} ms | {cpu / ANSWERS * 1000:.2f} ms"


def main() -> None:
    print("| Job | Size | Wall | CPU |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        print(f"| `suite list`, bundled | {listing(folder)} |")
        write_cases(Path(folder), map(generated_case, range(CASES)))
        print(f"| `suite list`, generated | {listing(folder, '--catalog', folder)} |")
    with tempfile.TemporaryDirectory() as folder:
        write_template(Path(folder, "series-101"))
        print(f"| `suite list`, rows of 2 kB | {listing(folder, '--catalog', folder)} |")
    case = load_catalog().case("FHIR_HFIR_06_Neurologie")
    assert isinstance(case, RubricCase)
    criteria_alone = case.model_copy(update={"valid_fhir": False})
    print(f"| The 19 Neurologie criteria | {deciding(criteria_alone)} |")
    print(f"| The same with R4 validation | {deciding(case)} |")


if __name__ == "__main__":
    main()
