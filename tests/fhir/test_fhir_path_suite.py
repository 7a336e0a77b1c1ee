"""HL7's official FHIRPath tests for R4."""

from decimal import Decimal
from functools import cache

from lxml import etree

from clinsuite.validators.fhir import base_r4
from clinsuite.validators.fhir.fhirpath import (
    EvaluationError,
    ExpressionError,
    check_types,
    compile_expression,
    values,
)
from clinsuite.validators.fhir.validation import read_document
from support.shared import shared

_MEAN = "`+ 1 'a'` and `+ 1 'mo'` add calendar years and months"
REFUSED_ONLY_IF_STRICT = {
    "testPolymorphicsB": "`valueQuantity` is short for `value.ofType(Quantity)`",
    "testFHIRPathAsFunction21": "`as` filters a collection, as R4's own invariants need",
    "testIif10": "`iif` takes a collection as `$this`",
    **dict.fromkeys(["testPlusDate14", "testPlusDate16", "testPlusDate17"], _MEAN),
}
_CLOCKS = "where one time has no zone, the clocks are compared"
_SUBTYPES = "`ofType(string)` includes `code`, on which cases rely"
_NO_BOUND = "the expected 0.0 is no boundary of 0.0034"
_HOUR = "the hour 08 ends at 08:59:59.999, not at 08:00:59.999"
OTHER_RESULTS = {
    **dict.fromkeys(["testEquality23", "testNEquality17"], _CLOCKS),
    **dict.fromkeys(["testFHIRPathAsFunction11", "testFHIRPathAsFunction16"], _SUBTYPES),
    "testType12": "a `boolean` element `is Boolean`, as R4's que-7 needs",
    "testStringQuantityWeekConvertsToQuantityFalse": "the unit in `'1 wk'` needs no quotes",
    "testPlusDate19": "0.1 s are 100 ms, and the test drops them",
    **dict.fromkeys(
        ["LowBoundaryDecimal15", "HighBoundaryDecimal15", "HighBoundaryDecimal16"], _NO_BOUND
    ),
    **dict.fromkeys(
        ["HighBoundaryDateTimeMillisecond1", "HighBoundaryDateTimeMillisecond3"], _HOUR
    ),
}


@cache
def document(name):
    return read_document(shared(f"fhir/fhirpath/{name}").read_bytes(), base_r4()).root


def is_output(item, output):
    value, kind = values.plain(item), output.get("type")
    found, wanted = values.to_string(value), output.text or ""
    types = {"boolean": bool, "integer": int, "decimal": Decimal, "code": str, "id": str}
    if kind in types and type(value) is not types[kind]:
        return False
    if type(value) is values.Temporal:
        found = ("@T" if value.is_time else "@") + found
    return found == wanted


def passes(test, is_strict):
    expression, outputs = test.find("expression"), test.findall("output")
    root = document(test.get("inputfile", "patient-example.xml"))
    try:
        if is_strict or "strict" in (test.get("mode"), expression.get("mode")):
            check_types(expression.text, root.type, base_r4())
        result = compile_expression(expression.text, base_r4()).evaluate(root)
    except (ExpressionError, EvaluationError):
        return "invalid" in expression.attrib
    if test.get("predicate") == "true":
        result = [bool(result)]
    if test.get("ordered") == "false":
        result = sorted(result, key=values.plain)
        outputs.sort(key=lambda output: output.text)
    is_right = len(result) == len(outputs) and all(map(is_output, result, outputs))
    return is_right and "invalid" not in expression.attrib


def failures(is_strict):
    tests = list(etree.parse(shared("fhir/fhirpath/tests-fhir-r4.xml")).iter("test"))
    assert len(tests) == 935
    return sorted(test.get("name") for test in tests if not passes(test, is_strict))


def test_all_pass_but_for_the_exceptions():
    assert failures(is_strict=False) == sorted(REFUSED_ONLY_IF_STRICT | OTHER_RESULTS)


def test_strict_mode_refuses_the_invalid_ones_and_no_valid_one():
    assert failures(is_strict=True) == sorted(OTHER_RESULTS)
