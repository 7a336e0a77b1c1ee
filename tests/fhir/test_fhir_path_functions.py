"""What FHIRPath does beyond the cases of the official suite."""

import pytest

from clinsuite.validators.fhir import base_r4
from clinsuite.validators.fhir.fhirpath import (
    EvaluationError,
    ExpressionError,
    check_types,
    compile_expression,
    compile_invariant,
    values,
)
from clinsuite.validators.fhir.validation import read_document
from support.fhir import XHTML, patient

PATIENT = patient(
    text={"status": "generated", "div": f"<div {XHTML}>A</div>"},
    contained=[
        {
            "resourceType": "Basic",
            "id": "b",
            "text": {"status": "generated", "div": f"<div {XHTML}><script/>A</div>"},
        }
    ],
    extension=[
        {"url": "a:q", "valueRange": {"low": {"value": 5}, "high": {"value": 9, "code": "%"}}}
    ],
    modifierExtension=[{"url": "a:m", "valueBoolean": True}],
    name=[{"family": "B", "given": ["x", "y"]}, {"family": "A"}, {"text": "C"}],
    gender="male",
    birthDate="1980-02",
    deceasedDateTime="2020",
)


def evaluate(source, compile=compile_expression):
    root = read_document(PATIENT, base_r4()).root
    result = compile(source, base_r4()).evaluate(root)
    return " | ".join(values.to_string(values.plain(item)) for item in result)


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("defineVariable('g', gender).name.family.select($this & %g)", "Bmale | Amale"),
        ("name.defineVariable('n', skip(1).first()).first().select(%n.family)", "A"),
        ("defineVariable('a', 1).select(%a) | defineVariable('a', 2).select(%a)", "1 | 2"),
        ("name.family.select(defineVariable('f').select(%f))", "B | A"),
        ("defineVariable('a' & 'b', 3).select(%ab)", "3"),
        ("defineVariable('a', 1).exists().not().select(%a)", "1"),
        ("name.sort(family).select(coalesce(family, text))", "C | A | B"),
        (
            "name.family.sort($this desc).combine((2 | 10 | 1).sort($this asc))",
            "B | A | 1 | 2 | 10",
        ),
        ("(1 | 2).avg() | 'abab'.lastIndexOf('a')", "1.5 | 2"),
        ("now() = now() and now().toDate() = today() and timeOfDay() is Time", "true"),
        ("gender.type().baseType | deceased.getValue().type().name", "FHIR.string | DateTime"),
        ("birthDate.lowBoundary() | birthDate.highBoundary()", "1980-02-01 | 1980-02-29"),
        ("deceased.highBoundary()", "2020-12-31T23:59:59.999-12:00"),
        ("@T10:30:00.5.highBoundary() | @2014.lowBoundary(5)", "10:30:00.599"),
        ("0.000000001.highBoundary() | 1.50 'g'.precision()", "0.0000000015 | 2"),
        ("(@2014 + 23 months) | (@2016 + 365 days) | (@2014 - 1 month)", "2015 | 2017 | 2014"),
        ("@T23:30 + 90 minutes", "01:00"),
        ("@2020-01-01T00:00:00Z - 1.5 seconds", "2019-12-31T23:59:58.500Z"),
        ("@2020-01-01T00:00:00Z + 1.5 'h'", "2020-01-01T01:30:00Z"),
        ("(@2015T + 1 year).is(DateTime) and @2015T.toDate().is(Date)", "true"),
        ("37 'Cel' = 98.6 '[degF]' and 1 'g/L' = 100 'mg/dL' and 1 '[lb_av]' < 1 'kg'", "true"),
        ("(37 'Cel' | 98.6 '[degF]' | 1 'g' | 1000 'mg' | 1 'x' | 1.0 'x').count()", "3"),
        ("4040 'mg' ~ 4 'g' and 4.4 'g' !~ 4000 'mg' and 4000 'mg' !~ 4.4 'g'", "true"),
        ("6 'mg' / 2 'kg/d' = 3 'mg.d/kg' and 2 'mL' * 3 '/min' = 6 'mL/min'", "true"),
        ("1 / 2 's' = 0.5 'Hz' and (1 year * 1 'g').empty() and (1 'g' / 0 'L').empty()", "true"),
        ("extension.value.select(low.comparable(high))", "false"),
        ("'5 mg'.toQuantity('g') | '2 days'.toQuantity()", "0.005 'g' | 2 days"),
        ("2.power(100) | 2.power(-1) | 0.log(2) | 1000.log(10).floor()", f"{2**100} | 0.5 | 3"),
        ("'Ü'.encode('hex') | 'w5 w='.decode('base64') | '!'.decode('base64')", "c39c | Ü"),
        (r"'\\ud83d\\ude00\\n'.unescape('json') = '\ud83d\ude00\n'", "true"),
        (r"'Müller'.matches('^\\p{L}+$')", "true"),
        (r"'1/2'.replaceMatches('(?<a>\\d)/(?<b>\\d)', '${b}-${a}')", "2-1"),
        (
            "'äb'.replaceMatches('x*', '-') | 'äb'.replaceMatches('(ä)|(x)', '$2$1$0')",
            "-ä-b- | ääb",
        ),
        ("text.div.htmlChecks() | contained.text.div.htmlChecks()", "true | false"),
        ("('#' & 'b').resolve().id", "b"),
    ],
)
def test_result(source, result):
    assert evaluate(source) == result


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("defineVariable('a').defineVariable('a')", "already defined"),
        ("defineVariable('context')", "already defined"),
        ("defineVariable('a').defineVariable('a' & '')", "cannot be defined"),
        ("defineVariable('a').exists() and %a.exists()", "%a is not defined"),
        ("select(defineVariable('a')).select(%a)", "%a is not defined"),
        ("defineVariable('a' & '').select(%b)", "%b is not defined"),
        ("'a'.encode('rot13')", "none of hex"),
        ("'a'.replaceMatches('a', '$1')", "names a group"),
        ("'a'.lowBoundary()", "is expected"),
        ("+'a'", "has no value"),
        ("(1 'g' | 1 'm').sort()", "no order"),
    ],
)
def test_error(source, problem):
    with pytest.raises((ExpressionError, EvaluationError), match=problem):
        evaluate(source)


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("name.famly.empty() and Pateint.empty()", "true"),
        ("name is HumanName", "false"),
        ("name.is(HumanName)", ""),
        ("gender.ofType(string) | gender.as(string)", ""),
        ("gender is string and name.as(HumanName).count() = 3", "true"),
        ("birthDate.value.length() | extension.value.low.value", "7 | 5"),
        ("extension('a:m').value", "true"),
    ],
)
def test_an_invariant_is_read_as_by_hl7_s_validator(source, result):
    assert evaluate(source, compile_invariant) == result


def test_an_expression_tells_whether_it_reads_the_clock():
    assert compile_expression("name.where(period.end < today())", base_r4()).reads_clock
    assert not compile_expression("name.where(text = 'today()')", base_r4()).reads_clock


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("name.where(status = 'a')", "element of HumanName: `status`"),
        ("contact.select(name).first().city", "element of HumanName"),
        ("%resource.birthDate.startsWith('19')", "takes a string"),
        ("name.where(family)", "not Boolean"),
        ("descendants()[0]", "no order"),
    ],
)
def test_strict_mode_refuses(source, problem):
    with pytest.raises(ExpressionError, match=problem):
        check_types(source, "Patient", base_r4())


@pytest.mark.parametrize(
    "source",
    ["contained.status", "link.other.resolve().name", "gender.extension.value.code.length()"],
)
def test_strict_mode_allows_what_may_fit(source):
    assert check_types(source, "Patient", base_r4()) is None
