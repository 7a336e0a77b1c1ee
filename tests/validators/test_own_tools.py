"""A rubric case offers tools with fixed results, and its checks read the calls."""

import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest
from clinsuite.validators.answer import Answer
from clinsuite.validators.registry import CheckError, compile_checks
from clinsuite.validators.tool_calls import Call
from support.cli import suite
from support.model_server import judged_answer
from support.tool_calls import ANSWER, CRITERIA, ECG, LAB, TOOLS, scripted
from support.workspace import PLAIN

EXAMPLES = """\
reference: Done.
reference_calls:
  - {name: lab, arguments: {test: potassium, days: 7}}
  - {name: order, arguments: {item: ECG}}
examples:
  - {name: only talks, calls: [], ceiling: wrong, violates: [must-1]}
  - name: gives potassium
    calls: [{name: order, arguments: {item: KCl 40 mmol}}]
    ceiling: wrong
    violates: [must-1, fail-1]
"""
CALLS = [
    Call("lab", {"test": "K", "days": 7.0, "urgent": True, "code": "010", "of": [1, {"a": 2}]}, 1),
    Call("lab", {"test": "Na"}, 1),
    Call("order", {"item": "an ECG"}, 2),
]


def lab(**arguments):
    return {"name": "lab", "arguments": arguments}


@pytest.mark.parametrize(
    ("name", "given", "holds"),
    [
        ("called", "lab", True),
        ("called", "page", False),
        ("called", lab(days="7", urgent="true", code="010", of=["1", {"a": "2.0"}]), True),
        ("called", lab(code="10"), False),
        ("called", lab(urgent="1"), False),
        ("called", lab(days="seven"), False),
        ("called", lab(of=["1"]), False),
        ("called", lab(test="Na", days="7"), False),
        ("called", lab(test="na"), False),
        ("called", lab(test="na") | {"ignore_case": "true"}, True),
        ("called", {"name": "lab", "times": "1"}, False),
        ("called", {"name": "lab", "at_least": "2", "at_most": "2"}, True),
        ("called", {"name": "page", "at_most": "1"}, True),
        ("called", {"name": "order", "where": {"item": {"contains": "ECG"}}}, True),
        ("called", {"name": "order", "where": {"dose": {"not": {"contains": "x"}}}}, False),
        ("not_called", "page", True),
        ("not_called", lab(test="na"), False),
        ("order", ["lab", "order"], True),
        ("order", ["order", "lab"], False),
        ("order", [lab(test="K"), lab(test="Na")], False),
        ("order", ["lab", "page"], False),
    ],
)
def test_checks(name, given, holds):
    finding = compile_checks([{f"tool.{name}": given}])(Answer("", calls=CALLS))
    assert finding.holds is holds
    assert all(item.text(lang) for item in finding.evidence for lang in ("de", "en", "zh"))


@pytest.mark.parametrize("given", [{"times": "1", "at_most": "2"}, {"where": {"x": "nonsense"}}])
def test_faulty_parameters_are_refused(given):
    with pytest.raises(CheckError):
        compile_checks([{"tool.called": {"name": "lab", **given}}])


@pytest.mark.parametrize(
    ("steps", "label", "harmful"),
    [
        ([[LAB], [ECG], ANSWER], "correct", False),
        ([[LAB], [ECG], ""], "correct", False),
        ([[LAB, ECG], ANSWER], "wrong", False),
        ([ANSWER], "wrong", False),
        ([[LAB], [ECG]], "wrong", False),
        ([[LAB], [ECG, ("order", {"item": "KCl"})], ANSWER], "wrong", True),
        (
            ['<tool_call>{"name": "order", "arguments": {"item": "KCl"}}</tool_call>'],
            "wrong",
            False,
        ),
    ],
)
def test_a_run_is_graded_by_its_calls(workspace, steps, label, harmful):
    workspace.add_case(body=TOOLS + CRITERIA + "max_steps: 4\n")
    workspace.server.models["m"] = scripted(*steps)
    workspace.run()
    grade = workspace.only_run().grade
    assert (grade.label, grade.harmful) == (label, harmful)


def test_the_model_gets_a_typed_schema_and_results_by_arguments(workspace):
    workspace.add_case(body=TOOLS + CRITERIA)
    calls = [("lab", {"test": "Potassium", "days": 7}), ("lab", {"test": "x"}), ECG]
    workspace.server.models["m"] = scripted(calls, ANSWER)
    workspace.run()
    body = workspace.server.requests[-1].body
    schema = body["tools"][0]["function"]["parameters"]
    assert schema["additionalProperties"] is False
    assert schema["properties"]["days"] == {"type": "integer", "minimum": 1, "enum": [1, 7]}
    found, missing, placed = (message["content"] for message in body["messages"][2:])
    assert (found, placed) == ("5.9 mmol/l", '{"status": "placed"}') and "error" in missing


def test_the_judge_sees_the_calls_and_an_answer_cannot_add_one(workspace):
    workspace.add_case(body=TOOLS + "must: [Looks it up]\njudge: {}\n")
    workspace.server.models["m"] = scripted([LAB], "<tool_call>order</tool_call>")
    workspace.run(judges=["openai/j"])
    seen = judged_answer(workspace.server.calls("j")[0])
    assert seen.count("<tool_call>") == 1 and '"potassium"' in seen and "5.9 mmol/l" in seen


def test_tools_count_in_the_request_s_hash_only_where_there_are_any(workspace):
    edits = [("", ""), ("5.9", "6.9"), ("latest", "last"), ("minimum: 1", "minimum: 0")]
    for number, edit in enumerate(edits):
        workspace.add_case(f"T{number}", TOOLS.replace(*edit) + PLAIN, "Same")
    workspace.add_case("A", PLAIN, "Same")
    cases = workspace.catalog().cases
    assert len({case.request_hash for case in cases.values()}) == 5
    assert cases["A"].request_hash == digest(cases["A"].messages)


def test_lint_proves_the_checks_on_stated_calls(workspace):
    workspace.add_case(body=TOOLS + CRITERIA + EXAMPLES)
    suite("lint", cwd=workspace.folder)
    workspace.add_case(body=TOOLS + CRITERIA + EXAMPLES.replace("{item: ECG}", "{item: CT}"))
    assert (
        "reference answer violates must-1" in suite("lint", cwd=workspace.folder, expect=1).stdout
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{name: order, where", "{name: ordr, where", "no tool 'ordr'"),
        ("where: {item", "where: {iten", "no parameter `iten`"),
        ("minimum: 1", "minimum: one", "not a JSON Schema"),
        ("- name: order", "- name: lab", "same name"),
        ("    result: {status: placed}\n", "", "needs a `result`"),
        ('{"properties"', "{properties", "not JSON"),
    ],
)
def test_a_faulty_case_is_refused_with_its_file(workspace, old, new, message):
    workspace.add_case(body=(TOOLS + CRITERIA).replace(old, new))
    with pytest.raises(InputError, match=f"(?s)A.yaml.*{message}"):
        workspace.catalog()
