"""R4B, R5 and STU3, by the models of fhir.resources: a check of structure and no more."""

import json
from importlib import import_module
from typing import Any

from lxml import etree
from pydantic import ValidationError

from clinsuite.validators import strict_json
from clinsuite.validators.cleaning import storable
from clinsuite.validators.evidence import Evidence, evidence
from clinsuite.validators.fhir import reading
from clinsuite.validators.fhir.reading.from_xml import FHIR, parse_xml
from clinsuite.validators.fhir.report import MAX_ISSUES_PER_SEVERITY, UnreadableError
from clinsuite.validators.fhir.result import Issue, ValidationResult
from clinsuite.validators.fhir.validation import as_evidence

PACKAGES = {"R4B": "fhir.resources.R4B", "R5": "fhir.resources", "STU3": "fhir.resources.STU3"}


def check_structure(document: str | bytes, version: str) -> ValidationResult:
    faults: list[Evidence] = []
    try:
        _load(reading.decode(document), version)
    except UnreadableError as error:
        faults = [as_evidence(error.fault)]
    except json.JSONDecodeError as error:
        faults = [evidence("fhir.json-syntax", line=error.lineno, detail=error.msg)]
    except strict_json.TooDeepError:
        faults = [evidence("fhir.too-deep", limit=strict_json.MAX_DEPTH)]
    except ValidationError as error:
        faults = [
            _fault(version, problem["msg"], _path(error.title, problem["loc"]))
            for problem in error.errors()[:MAX_ISSUES_PER_SEVERITY]
        ]
    except KeyError as error:  # how the library's XML reader meets an unknown element
        faults = [_fault(version, f"unknown element {error}")]
    except Exception as error:  # it lets AssertionError, TypeError and others through
        faults = [_fault(version, f"{type(error).__name__}: {error}")]
    label = Issue("information", evidence("schema.structure-only", version=version), checked=False)
    return ValidationResult((*(Issue("error", fault) for fault in faults), label))


def _load(text: str, version: str) -> None:
    if reading.is_xml(text):
        root = parse_xml(text)
        name = etree.QName(root)
        if name.namespace != FHIR:
            raise UnreadableError("namespace", root.sourceline, found=name.namespace or "–")
        _model(name.localname, version).model_validate_xml(etree.tostring(root))
        return
    members = strict_json.loads(text, on_repeat=_refuse_repeated)
    if not isinstance(members, dict) or not isinstance(members.get("resourceType"), str):
        raise UnreadableError("no-resource-type", 1)
    _model(members["resourceType"], version).model_validate(members)


def _refuse_repeated(key: str) -> None:
    raise UnreadableError("duplicate-key", name=key)


def _model(name: str, version: str) -> Any:
    models = import_module(PACKAGES[version]).get_fhir_model_class
    model = models(name)
    if name in ("Resource", "DomainResource") or not issubclass(model, models("Resource")):
        raise ValueError(f"{name} is not a resource type")
    return model


def _path(root: str, steps: tuple[int | str, ...]) -> str:
    return root + "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps)


def _fault(version: str, detail: str, path: str = "") -> Evidence:
    return evidence(
        "schema.structure", path=storable(path), version=version, detail=storable(detail)
    )
