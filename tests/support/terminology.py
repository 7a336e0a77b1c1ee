"""Small code systems and value sets, and what a validation with them finds."""

import json

from clinsuite.validators.fhir import base_r4, validate
from clinsuite.validators.fhir.packages import compile_package
from support.fhir import observation, resource

OWN = "http://example.org/"
LOINC = "http://loinc.org"
SNOMED = "http://snomed.info/sct"


def loaded(*resources, below=None):
    below = below or base_r4()
    return below.with_package(json.loads(json.dumps(compile_package(resources, below))))


def named_set(name, *include, exclude=(), **more):
    compose = {"include": list(include), "exclude": list(exclude)}
    return resource("ValueSet", url=OWN + name, **{"compose": compose} | more)


def selecting(system, name, operator, value):
    return {"system": system, "filter": [{"property": name, "op": operator, "value": value}]}


def listing(system, *codes):
    return {"system": system, "concept": [{"code": code} for code in codes]}


def coded(system, code, language=None, **more):
    stated = {"language": language} if language else {}
    return observation(code={"coding": [{"system": system, "code": code, **more}]}, **stated)


def findings(document, definitions=None):
    """Each issue as `severity:rule`. Also asserts that it reads in every language."""
    issues = validate(document, definitions).issues
    assert all(issue.message(language) for issue in issues for language in ("de", "en", "zh"))
    return " ".join(f"{issue.severity}:{issue.rule}" for issue in issues)


NOT_CHECKED = "information:terminology-not-checked"
