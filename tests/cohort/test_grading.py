from dataclasses import replace
from functools import partial

import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.judges.core import Context, rubric_hash
from clinsuite.judges.grades import Grade
from clinsuite.kinds.cohort import steps
from clinsuite.kinds.cohort.code import code_in
from clinsuite.kinds.cohort.kind import KIND
from clinsuite.kinds.cohort.outcome import Outcome
from clinsuite.sandbox import file_policy
from support.cohort import GENERATOR, PROFILE, SERVICE, SYSTEM, cohort_case, graded, solved

LAST_LINE = 'return {"resourceType": "Bundle", "type": "transaction", "entry": entries}'


def changed(old, new, code=GENERATOR):
    assert old in code
    return code.replace(old, new)


def service(body):
    return f"import requests\ndef get_data_from_fhir_database(base):\n    {body}"


def test_a_right_generator_scores_1_with_nothing_to_remark():
    grade = graded()
    assert (grade.score, grade.reason, grade.details["found"]) == (1, "", ["1", "3"])
    assert grade.details["invalid_fhir"] == []
    assert grade.details["output"].startswith("reading 1\n")


def test_missed_and_wrongly_found_patients():
    grade = graded(
        changed(' and "否认" not in report["text"]', ""), gold=[{"patient": "1"}, {"patient": "4"}]
    )
    assert [grade.counts[name] for name in ("precision", "recall", "f1")] == [1 / 3, 1 / 2, 0.4]
    assert (grade.details["missed"], grade.details["wrongly_found"]) == (["4"], ["2", "3"])
    assert grade.reason == "Missed: 4. Wrongly found: 2, 3."


def test_both_empty_is_1_and_marked_but_only_for_code_that_runs():
    grade = graded(changed('"高血压" in', '"糖尿病" in'), gold=[])
    assert (grade.score, grade.counts["both_empty"]) == (1, 1)
    assert "Nobody meets" in grade.reason
    assert graded("", gold=[]).score == graded("1 / 0", gold=[]).score == 0


@pytest.mark.parametrize(
    ("code", "step", "reason"),
    [
        (" \n", "generate", "No code"),
        ("import jieba", "generate", "The module jieba is missing"),
        ("def f(:", "generate", "SyntaxError"),
        ("x = 1", "generate", "does not define FHIRResourceBundleGenerator"),
        (
            changed('print("reading", patient_id)', '1 / (patient_id != "3")'),
            "generate",
            "patient 3",
        ),
        (changed("str(uuid.uuid4())", "uuid.uuid4()"), "generate", "UUID is not JSON"),
        (changed(LAST_LINE, "return None"), "load", "not None"),
        (changed('"url": "', '"url": "http://localhost/'), "load", "not of the form Type"),
        (changed('"transaction"', '"collection"'), "load", "type is 'collection'"),
        (changed('"Condition"', '"Patient"'), "load", "Patient is read-only"),
        (changed('"Condition"', '"Patient"').replace("transaction", "batch"), "load", "read-only"),
    ],
    ids=range(11),
)
def test_a_failed_generator_names_its_step_and_cause(code, step, reason):
    grade = graded(code)
    assert (grade.score, grade.counts["ran"], grade.details["failed_step"]) == (0, 0, step)
    assert reason in grade.reason


def test_the_traceback_shows_the_codes_own_lines_and_is_storable():
    grade = graded("print('before\\0')\nraise ValueError('a\\udc00b')")
    assert 'File "generator.py", line 2' in grade.details["traceback"]
    assert "main.py" not in grade.details["traceback"]
    assert grade.details["output"] == "before\ufffd\n"
    assert Grade.model_validate_json(grade.model_dump_json()) == grade


def test_lone_surrogates_in_a_bundle_reach_no_store():
    grade = graded(changed(PROFILE, "u:\\ud800", changed('"code": "高血压"', '"code": "\\udc00"')))
    assert "You wrote profile u:\ufffd;" in grade.reason
    assert Grade.model_validate_json(grade.model_dump_json()) == grade


def test_an_endless_generator_is_stopped(monkeypatch):
    monkeypatch.setattr(steps, "LIMITS", replace(steps.LIMITS, cpu_seconds=0.2))
    assert "time limit" in graded(changed("entries = []", "while True: pass")).reason


def test_invalid_fhir_is_loaded_with_one_warning_for_each_kind():
    grade = graded(changed("[:10]", ""))
    [issue] = Outcome.model_validate(grade.details).invalid_fhir
    assert grade.score == 1
    assert "2023-09-08T23:02" in issue.text("en")


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        (PROFILE, PROFILE + "s", f"You wrote profile {PROFILE}s; the query asks for {PROFILE}."),
        (SYSTEM, "urn:x", f"You wrote code urn:x|高血压; the query asks for {SYSTEM}|高血压."),
        ('"meta"', '"Meta"', "has a value for _profile"),
        ('"Condition"', '"Observation"', "You wrote Observation; the query asks for Condition."),
        ("Patient/", "Patient/p", "refers to no patient of the cohort (references: Patient/p1)"),
        ('"高血压" in', '"糖尿病" in', "wrote no resource"),
    ],
)
def test_near_misses(old, new, hint):
    grade = graded(changed(old, new))
    assert (grade.score, grade.counts["queried"]) == (0, 1)
    assert hint in grade.reason
    assert len(grade.details["near_misses"]) == 1


def test_a_near_miss_in_what_the_query_filters_itself():
    code = service(f'wanted = "{SYSTEM}s"')
    assert (
        f"You wrote {SYSTEM}; the query's code names {SYSTEM}s" in graded(service_code=code).reason
    )


def test_a_patient_missed_in_the_text_is_no_near_miss():
    code = changed('"高血压" in', '"确诊" in')
    assert graded(code, service_code=SERVICE + "unused = 'Patient/', 'a,'").reason == "Missed: 1."


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (service("return {}['id']"), "KeyError"),
        (service("return [{'name': 'x'}]"), "instead of a list"),
        (changed('"code"', '"cdoe"', SERVICE), "'cdoe' does not exist"),
        (service("requests.delete(base + '/Condition/a')"), "read-only"),
    ],
    ids=range(4),
)
def test_a_failed_query_scores_0_even_where_nobody_is_to_be_found(code, reason):
    grade = graded(service_code=code, gold=[])
    assert (grade.score, grade.counts["ran"], grade.counts["queried"]) == (0, 1, 0)
    assert reason in grade.reason


def test_rows_count_once_by_pxid_or_id_and_strangers_are_wrong():
    rows = "[{'id': 'x', 'pxid': 1}, {'id': 'Patient/1', 'more': {1}}, {'id': '3'}, {'id': '99'}]"
    details = graded(service_code=service(f"return {rows}")).details
    assert (details["found"], details["wrongly_found"]) == (["1", "3", "99"], ["99"])


def test_a_generator_leaves_nothing_for_the_query_or_the_next_run():
    litter = "import requests\nrequests.get = None\nopen('left', 'w')\n"
    looks = service("import os; assert not os.listdir() and requests.get; return [1, 3]")
    assert graded(litter + GENERATOR, service_code=looks).score == 1
    assert graded(changed("entries.append", "str")).details["found"] == []


def test_a_refused_address_is_named_though_the_code_swallows_it():
    tries = "import socket\nsocket.socket().connect_ex(('127.0.0.1', 1213))\n"
    grade = graded(tries + GENERATOR)
    assert grade.score == 1
    assert "--sandbox-model" in grade.reason


def test_without_a_sandbox_there_is_no_grade(monkeypatch):
    monkeypatch.setattr(file_policy, "_has_landlock", lambda: False)
    monkeypatch.setenv("PATH", "")
    for grading in (graded, lambda: KIND.prepare([cohort_case()], Context())):
        with pytest.raises(InputError, match="bubblewrap"):
            grading()


WITH_FENCES = 'PROMPT = """\n```json\n{}\n```\n"""\n' + GENERATOR


@pytest.mark.parametrize(
    "code", [GENERATOR, "import re\n" + WITH_FENCES, WITH_FENCES], ids=range(3)
)
@pytest.mark.parametrize(
    "form",
    [
        "{}",
        "\ufeff\n{}\n\n",
        "```python\n{}```",
        "```\n{}```",
        "~~~Python\n{}~~~\n",
        "````py title=a.py\n{}````",
        "```python\n{}",
        "It's below: ```python\n{}```",
        "思路：\n```python\nentries = extract(text)\n```\n完整代码：\n```python\n{}```",
        "```python\nimport jieba\n```\n```python\ndef f():\n  ……\n```\n```python\n{}```",
        "# 方案\n```bash\necho it's\n```\n```python\n{}```\n用法：\n```python\nprint(1)\n```",
        "```python\nclass FHIRResourceBundleGenerator: ...\n```\nIn full:\n```python\n{}```",
        "```python\n{}```\nIn outline:\n```python\nclass FHIRResourceBundleGenerator: ...\n```",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_same_code_in_any_wrapping(code, form, line_end):
    assert code_in(form.format(code).replace("\n", line_end)).strip() == code.strip()


def test_imports_in_an_earlier_block_and_blocks_in_a_list():
    answer = "1.\n   ```python\n   import re\n   ```\n2.\n   ```python\n   class {}: re\n   ```"
    name = "FHIRResourceBundleGenerator"
    assert code_in(answer.format(name)).split("\n\n") == ["import re", f"class {name}: re\n"]


def test_a_fence_closes_a_block_after_a_comment_unless_another_does():
    assert code_in(f"```python\n{GENERATOR}# 完```\n说明") == f"{GENERATOR}# 完"
    code = f"# drops ```\n{GENERATOR}"
    assert code_in(f"```python\n{code}```\n说明") == code


def test_helpers_before_and_after_the_class_are_run_with_it():
    main = "from __future__ import annotations\n" + changed("str(uuid.uuid4())", "new_id()")
    helper = "def new_id():\n    return re.sub('\\W', '', str(uuid.uuid4()))\n"
    blocks = ["import re\n", main, helper, "print(undefined)\n"]
    assert graded("".join(f"Next:\n```python\n{block}```\n" for block in blocks)).score == 1


def test_a_put_over_another_patients_resource_is_named():
    code = changed("str(uuid.uuid4())", '"c"')
    grade = graded(changed('"POST", "url": "Condition"', '"PUT", "url": "Condition/c"', code))
    assert grade.reason.startswith("Missed: 1. A later PUT with the same id replaced Condition/c")


def test_a_swallowed_error_of_the_server_is_named():
    asks = 'import requests\nrequests.get("http://localhost:3456/api/terminology/ValueSet/x")\n'
    grade = graded(asks + GENERATOR)
    assert grade.score == 1
    assert "GET /api/terminology/ValueSet/x to port 3456 was answered with HTTP 404" in grade.reason
    lost = graded(service_code=service('requests.get("http://localhost:3456/fhir/Condition")'))
    assert "nothing is served at /fhir/Condition" in lost.reason


def test_exit_is_defined():
    assert "SystemExit: 3" in graded("exit(3)").reason


def test_a_parameter_of_r4_is_not_said_not_to_exist():
    grade = graded(service_code=service('requests.get(base + "/Condition?_elements=subject")'))
    assert "'_elements' is not supported" in grade.reason


def test_baselines_and_metrics():
    cases = [cohort_case(), cohort_case(id="B", gold=[])]
    scores = {
        name: [grade.score for grade in grades.values()]
        for name, grades in KIND.baselines(cases).items()
    }
    assert scores == {"nobody": [0, 1], "everybody": [2 / 3, 0]}
    figures = KIND.metrics({"criteria": 55, "ran": 50, "score": 50 * 0.6})
    assert (round(figures["score"], 4), round(figures["with_credit"], 4)) == (0.5455, 0.6364)


def test_only_what_decides_the_grade_makes_it_stale():
    same = rubric_hash(cohort_case())
    assert rubric_hash(cohort_case(reference="", split="x")) == same
    for change in ({"gold": []}, {"service_code": "x"}, {"now": "2026-01-01T00:00Z"}):
        assert rubric_hash(cohort_case(**change)) != same


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"gold": [{"patient": "9"}]}, "not among the patients"),
        ({"gold": [{"patient": "1", "evidence": "体健"}]}, "not in the record"),
        ({"patients": "{"}, "not valid JSON"),
        ({"reference": "1 / 0"}, "ZeroDivisionError"),
        ({"service_code": service("return ['1']")}, "before any generator"),
        ({"service_code": "import numpy"}, "numpy"),
    ],
)
def test_lint(changes, fault):
    [found] = KIND.lint(case := cohort_case(**changes), partial(solved, case), Context())
    assert fault in found
