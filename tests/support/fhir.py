"""Small FHIR documents, and the reference documents with their verdicts."""

import json

from clinsuite.validators.fhir import validate
from support.shared import shared

CORE = "http://hl7.org/fhir/StructureDefinition/"
UCUM = "http://unitsofmeasure.org"
XHTML = 'xmlns="http://www.w3.org/1999/xhtml"'


def resource(type_name, /, **elements):
    return {"resourceType": type_name, **elements}


def patient(**elements):
    return resource("Patient", **elements)


def observation(**elements):
    return resource("Observation", **{"status": "final", "code": {"text": "x"}, **elements})


def concept(system, code):
    return {"coding": [{"system": system, "code": code}]}


def uuid(number):
    return f"urn:uuid:00000000-0000-4000-8000-{number:012}"


def bundle(kind, *resources, **elements):
    """A resource gets the fullUrl `uuid(position)`; an entry is taken as it is."""
    entries = [
        {"fullUrl": uuid(number), "resource": item} if "resourceType" in item else item
        for number, item in enumerate(resources)
    ]
    return resource("Bundle", type=kind, entry=entries, **elements)


def code_system(**elements):
    fixed = {"status": "draft", "content": "complete", "concept": [{"code": "a"}]}
    return resource("CodeSystem", **fixed | elements)


def value_set(**include):
    return resource("ValueSet", status="draft", compose={"include": [include]})


def profile(path, **element):
    return resource(
        "StructureDefinition",
        url="http://example.org/p",
        name="P",
        status="draft",
        kind="resource",
        abstract=False,
        type="Observation",
        baseDefinition=CORE + "Observation",
        derivation="constraint",
        differential={"element": [{"id": "e", "path": f"Observation.{path}", **element}]},
    )


def narrated(html):
    return patient(text={"status": "generated", "div": f"<div {XHTML}>{html}</div>"})


def xml(type_name, content):
    return f'<{type_name} xmlns="http://hl7.org/fhir">{content}</{type_name}>'


def issues(document):
    """Also asserts that each one reads in every language."""
    found = validate(json.dumps(document, indent=1) if isinstance(document, dict) else document)
    for issue in found.issues:
        for language in ("de", "en", "zh"):
            assert issue.evidence.text(language).encode()
    return found.issues


def errors(document):
    return [issue.rule for issue in issues(document) if issue.severity == "error"]


def reference_table(name):
    """The rows of a table in the reference material, each starting with its file's path."""
    table = shared(f"fhir/{name}")
    rows = [line.split("\t") for line in table.read_text(encoding="utf-8").splitlines()[1:]]
    return [(table.parent / file, *rest) for file, *rest in rows]


def valid_examples():
    suspect = {row[0] for row in reference_table("examples/suspect.tsv")}
    return [row[0] for row in reference_table("examples/index.tsv") if row[0] not in suspect]
