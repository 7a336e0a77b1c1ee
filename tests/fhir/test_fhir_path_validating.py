"""The FHIRPath functions that call on the validator."""

import pytest

from clinsuite.validators.fhir import base_r4, validate
from clinsuite.validators.fhir.fhirpath import EvaluationError, compile_expression
from clinsuite.validators.fhir.packages import compile_package
from clinsuite.validators.fhir.validation import read_document
from support.fhir import CORE, patient, resource

OWN = "http://example.org/"
GENDERS = "%`vs-administrative-gender`"
MARITAL = "'http://hl7.org/fhir/ValueSet/marital-status'"
MARRIED = {"system": "http://terminology.hl7.org/CodeSystem/v3-MaritalStatus", "code": "M"}
PATIENT = patient(
    gender="male",
    name=[{"family": "A"}, {"family": "B"}],
    maritalStatus={"coding": [{"system": OWN, "code": "M"}, MARRIED]},
)


def with_profiles(**invariants):
    def profile(name, expression):
        rule = {"key": name, "severity": "error", "human": name, "expression": expression}
        return resource(
            "StructureDefinition",
            url=OWN + name,
            kind="resource",
            type="Patient",
            baseDefinition=CORE + "Patient",
            derivation="constraint",
            differential={"element": [{"id": "Patient", "path": "Patient", "constraint": [rule]}]},
        )

    profiles = [profile(*pair) for pair in invariants.items()]
    return base_r4().with_package(compile_package(profiles, base_r4()))


def evaluate(source):
    definitions = with_profiles(named="name.exists()", born="birthDate.exists()")
    root = read_document(PATIENT, definitions).root
    return list(compile_expression(source, definitions).evaluate(root))


@pytest.mark.parametrize(
    ("source", "result"),
    [
        (f"gender.memberOf({GENDERS})", [True]),
        (f"gender.memberOf({MARITAL})", [False]),
        (f"'MALE'.lower().memberOf({GENDERS})", [True]),
        (f"'m'.memberOf({GENDERS})", [False]),
        (f"maritalStatus.memberOf({MARITAL})", [True]),
        (f"maritalStatus.coding.select(memberOf({MARITAL}))", [False, True]),
        (f"maritalStatus.coding.memberOf({MARITAL})", []),
        (f"language.memberOf('{OWN}unknown')", []),
        (f"conformsTo('{OWN}named')", [True]),
        (f"conformsTo('{OWN}born')", [False]),
        (f"conformsTo('{CORE}Patient')", [True]),
        (f"conformsTo('{CORE}Person')", [False]),
        (f"name.first().conformsTo('{CORE}HumanName')", [True]),
        (f"contact.conformsTo('{OWN}unknown')", []),
    ],
)
def test_result(source, result):
    assert evaluate(source) == result


@pytest.mark.parametrize("source", [f"1.memberOf({GENDERS})", f"'a'.conformsTo('{OWN}named')"])
def test_the_wrong_type_is_an_error(source):
    with pytest.raises(EvaluationError, match="is expected"):
        evaluate(source)


@pytest.mark.parametrize("call", ["gender.memberOf", "conformsTo"])
@pytest.mark.parametrize("negation", ["", ".not()"])
def test_what_is_not_loaded_leaves_an_invariant_unchecked(call, negation):
    definitions = with_profiles(rule=f"{call}('{OWN}unknown'){negation}")
    result = validate(PATIENT, definitions, [OWN + "rule"])
    assert not result.errors
    assert any(f"{OWN}unknown" in issue.message() for issue in result.not_checked)
