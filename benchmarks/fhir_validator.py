"""Compares the R4 validator with fhir.resources and the official XSD: agreement, speed, growth.

Without the checks of UCUM, LOINC and SNOMED CT codes, R4's base rules reject 173 of the 5,298
resources under 3 MB in HL7's package `hl7.fhir.r4.examples` 4.0.1, and 4 of 948 files in four
implementation guides (IPS, SDC, mCODE and Genomics Reporting). The errors were grouped by rule and
a sample of each group was model-labelled as the document's fault: mostly relative canonical URLs,
wrong codes and dead links. These packages also served to mend the validator. Thirteen official
examples that are model-labelled as probably invalid are counted apart, and all are rejected.
"""

import argparse
import gc
import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from fhir.resources.R4B import get_fhir_model_class
from lxml import etree

from clinsuite.validators.answer import Answer
from clinsuite.validators.fhir import base_r4, validate
from clinsuite.validators.fhir.checks import fhir_valid

Tool = Callable[[bytes], bool]
Documents = list[tuple[bytes, bool]]

ROUNDS = 3
FIRST_DOCUMENT = """from clinsuite.validators.fhir import validate
assert validate('{"resourceType": "Patient", "gender": "male"}').valid"""


def is_xml(document: bytes) -> bool:
    return document.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<")


def ours(document: bytes) -> bool:
    return not validate(document).errors


def ours_without_codes(document: bytes) -> bool:
    return not validate(document, base_r4().with_tx("off")).errors


def fhir_resources(document: bytes) -> bool:
    """Tell whether fhir.resources accepts the document as R4B, its nearest version."""
    try:
        if is_xml(document):
            name = etree.QName(etree.fromstring(document)).localname
            get_fhir_model_class(name).model_validate_xml(document)
        else:
            members = json.loads(document)
            get_fhir_model_class(members["resourceType"]).model_validate(members)
    except Exception:
        return False
    return True


def official_schema(folder: Path) -> Tool:
    schema = etree.XMLSchema(file=str(folder / "xsd" / "fhir-single.xsd"))

    def accepts(document: bytes) -> bool:
        try:
            return schema.validate(etree.fromstring(document))
        except etree.XMLSyntaxError:
            return False

    return accepts


def rows(table: Path) -> list[list[str]]:
    return [line.split("\t") for line in table.read_text(encoding="utf-8").splitlines()[1:]]


def document_sets(folder: Path) -> dict[str, Documents]:
    sets = {
        name: [
            ((folder / name / file).read_bytes(), verdict == "valid")
            for file, verdict, *_ in rows(folder / name / "expected.tsv")
        ]
        for name in ("validator-cases", "mutants")
    }
    examples = folder / "examples"
    suspect = {row[0] for row in rows(examples / "suspect.tsv")}
    files = [row[0] for row in rows(examples / "index.tsv") if row[0] not in suspect]
    return sets | {"examples": [((examples / file).read_bytes(), True) for file in files]}


def milliseconds(work: Callable[[], object]) -> float:
    """Return the least CPU time of a few rounds."""
    times = []
    for _ in range(ROUNDS):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times) * 1000


def agreement(name: str, label: str, tool: Tool, documents: Documents) -> str:
    """Return a table row with the tool's agreement and speed.

    The first pass includes preparing each resource type, as a user's one run would.
    """
    gc.collect()
    start = time.process_time()
    verdicts = [(tool(document), is_valid) for document, is_valid in documents]
    first = (time.process_time() - start) * 1000 / len(documents)
    valid = sum(is_valid for _, is_valid in documents)
    accepted, rejected = verdicts.count((True, False)), verdicts.count((False, True))
    share = 1 - (accepted + rejected) / len(documents)
    each = milliseconds(lambda: [tool(document) for document, _ in documents]) / len(documents)
    return (
        f"| {name} | {label} | {share:.1%} | {accepted} of {len(documents) - valid} "
        f"| {rejected} of {valid} | {first:.2f} | {each:.2f} |"
    )


def large_bundle(entries: int) -> bytes:
    """Return a Bundle in which each Observation refers to the Patient before it."""
    urls = [f"urn:uuid:00000000-0000-4000-8000-{number:012}" for number in range(entries)]
    patient = {"resourceType": "Patient", "gender": "female", "birthDate": "1970-01-01"}
    observation = {
        "resourceType": "Observation",
        "status": "final",
        "code": {"coding": [{"system": "http://loinc.org", "code": "2823-3"}]},
        "valueQuantity": {"value": 4.1, "unit": "mmol/L"},
    }
    resources = [
        observation | {"subject": {"reference": urls[n - 1]}} if n % 2 else patient
        for n in range(entries)
    ]
    entry = [{"fullUrl": url, "resource": r} for url, r in zip(urls, resources, strict=True)]
    return json.dumps({"resourceType": "Bundle", "type": "collection", "entry": entry}).encode()


def bundle_milliseconds(entries: int) -> float:
    document = large_bundle(entries)
    assert ours(document)
    return milliseconds(lambda: ours(document))


def start_milliseconds() -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", FIRST_DOCUMENT], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    default = Path(__file__).resolve().parents[2] / "shared" / "fhir"
    parser.add_argument("folder", type=Path, nargs="?", default=default, help="reference documents")
    folder = parser.parse_args().folder

    # Before fhir.resources fills the heap, which would slow the garbage collector.
    answer = (folder / "mutants" / "ok.xml").read_text(encoding="utf-8")
    check = milliseconds(lambda: [fhir_valid(Answer(answer)) for _ in range(200)]) / 200
    print("| Task | CPU ms |\n|---|---|")
    print(f"| Start Python and validate a first document | {start_milliseconds():.0f} |")
    print(f"| `fhir.valid` on an XML Bundle of 2 entries | {check:.2f} |")
    for entries in (100, 1000, 10_000):
        print(f"| Bundle of {entries:,} entries | {bundle_milliseconds(entries):.0f} |")

    schema = official_schema(folder)
    print("\n| Documents | Tool | Agreement | Invalid accepted | Valid rejected ", end="")
    print("| CPU ms each, first pass | Repeated |\n|---|---|---|---|---|---|---|")
    for name, documents in document_sets(folder).items():
        print(agreement(name, "clinsuite", ours, documents))
        print(agreement(name, "clinsuite, --tx off", ours_without_codes, documents))
        print(agreement(name, "fhir.resources", fhir_resources, documents))
        print(agreement(name, "XSD (XML only)", schema, [d for d in documents if is_xml(d[0])]))


if __name__ == "__main__":
    main()
