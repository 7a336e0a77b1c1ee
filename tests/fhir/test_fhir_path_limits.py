"""An expression that explodes is stopped by a stated limit, long before memory ends."""

import json
import tracemalloc

import pytest

from clinsuite.validators.answer import Answer
from clinsuite.validators.fhir.fhirpath import limits
from clinsuite.validators.registry import NoResult, compile_checks
from support.fhir import patient

PATIENT = json.dumps(patient(name=[{"text": "a" * 2000, "given": ["b"] * 200}]))
MANY = "name.given.select(%resource.name.given.select(%resource))"


def run(expression):
    return compile_checks([{"fhir.path": expression}])(Answer(PATIENT))


@pytest.mark.parametrize(
    "expression",
    [
        "'ab'.repeat($this + $this)",
        "'ab'.repeat($this & $this)",
        "name.text.repeat($this + 'a')",
        "'a'.repeat(($this + 'a') | ($this + 'b'))",
        "'ab'.repeat(replace('', $this))",
        "name.given.aggregate($total & $total, 'a')",
        "name.given.aggregate($total.combine($total), 1)",
        "name.given.aggregate($total.combine($total).join(), 'a')",
        "name.given.aggregate($total.combine($total).sum(), 'a')",
        "name.text.replace('a', %resource.name.text).replace('a', %resource.name.text)",
        "name.text.replaceMatches('(?=(.*))', '$1$1$1$1')",
        "name.text.toChars().join(%resource.name.text)",
        "name.text.replace('a', %resource.name.given.join()).toChars()",
        "name.text.repeat(encode('hex'))",
        "name.text.repeat(encode('base64'))",
        "'\"'.repeat(escape('json'))",
        "name.text.replace('a', '&').repeat(escape('html'))",
        "(1 'm').repeat($this * $this)",
        f"{MANY}.sort(id, id)",
        f"{MANY}.name.given",
        f"{MANY}.descendants()",
        f"{MANY}.name.children()",
        f"{MANY}.select(name.text.upper())",
        f"{MANY}.select(name.text.substring(1))",
        f"{MANY}.name.text.join()",
        f"{MANY}.name.text.sum()",
        f"{MANY}.select(name.given)",
        "name.text.matches('((a{2000}){2000}){2000}')",
        "name.text.matches('((a{2000})(?#c){2000})(?#c){2000}')",
        "name.text.matches('(?x)(a{2 000}) {20 00}')",
        f"name.text.matches('{'(' * 30}a{'+)' * 30}')",
    ],
)
def test_a_limit_stops_it(monkeypatch, expression):
    monkeypatch.setattr(limits, "MAX_VALUES", 50_000)
    monkeypatch.setattr(limits, "MAX_CHARACTERS", 1_000_000)
    run("name.text.matches('a')")
    tracemalloc.start()
    try:
        with pytest.raises(NoResult, match=r"more than \d+ (values|characters)"):
            run(expression)
        assert tracemalloc.get_traced_memory()[1] < 20 * 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "expression",
    [
        "2.repeat($this * $this)",
        "2.0.repeat($this * $this)",
        "10.0.power(999999).floor()",
        "9.power(999999)",
        "@2020 + 1 day * 10.0.power(999990)",
        "10.0.power(999990).lowBoundary()",
    ],
)
def test_a_number_that_explodes_is_out_of_range(expression):
    finding = run(expression)
    assert finding.holds is None and "out of range" in finding.evidence[0].message("en")


@pytest.mark.parametrize(
    "expression",
    [
        f"{MANY}.count() = 40000",
        "repeat(name | given).count() = 2",
        "name.text.matches('(a|aa)+b').not() and name.text.replaceMatches('(a|aa)+b|a', '') = ''",
        "name.text.matches('^([a-z]{1,64}){2}[{(]{0,9}a{1800}')",
        "'a-b'.replaceMatches('(a)(x)?-(b)', '$3\\\\$2$1') = 'b\\\\a'",
    ],
)
def test_what_stays_below_the_limits_is_evaluated(expression):
    assert run(expression).holds
