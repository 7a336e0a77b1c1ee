"""An imported case sends what promptfoo 0.121 sends."""

import json

import pytest

from clinsuite.catalog.errors import InputError

ANY = {"assert": [{"type": "contains", "value": "x"}]}
AWKWARD = 'say "x"\n\\d'


def run(space, prompts, tests=({"vars": {"q": AWKWARD}},), **more):
    config = {"prompts": prompts, "tests": tests, "defaultTest": ANY, **more}
    return space.run("p.json", json.dumps(config))


@pytest.mark.parametrize(
    ("name", "chat"),
    [
        ("c.json", '[{"role":"system","content":"file://s.md"},{"role":"user","content":"{{q}}"}]'),
        ("c.yaml", "- role: system\n  content: file://s.md\n- role: user\n  content: '{{q}}'"),
        ("c.yaml", "- file://s.json\n- {role: user, content: [{type: text, text: '{{q}}'}]}"),
    ],
)
def test_files_inside_a_chat_are_read_and_filled(space, name, chat):
    space.write("s.md", " You are {{who}}.\n")
    space.write("s.json", '{"role": "system", "content": " You are {{who}}."}')
    space.write(f"chats/{name}", chat)
    (case,) = run(space, [f"file://chats/{name}"], [{"vars": {"q": AWKWARD, "who": "a nurse"}}])
    assert (case.system, case.prompt) == (" You are a nurse.", AWKWARD)


@pytest.mark.parametrize(
    ("reference", "words"), [("absent.txt", "no file"), ("../s.txt", "outside"), ("s.py", "code")]
)
def test_a_chat_whose_file_cannot_be_read_gives_no_case(space, reference, words):
    space.write("c.json", json.dumps([{"role": "user", "content": f"file://{reference}"}]))
    assert run(space, ["file://c.json"]) == [] and words in space.omitted


@pytest.mark.parametrize(
    ("name", "chat"),
    [
        ("c.json", '[{% if q %}{"role": "user", "content": {{ q | dump }} }{% endif %}]'),
        ("c.yaml", "{% if q %}\n- role: user\n  content: {{ q | dump }}\n{% endif %}"),
        ("c.jsonl", '[{"role": "user", "content": "{{q}}"}]\n'),
        ("c.txt", '[{"role": "user", "content": "{{q}}"}]\n'),
    ],
)
def test_forms_of_chat_templates(space, name, chat):
    space.write(name, chat)
    assert [case.prompt for case in run(space, [f"file://{name}"])] == [AWKWARD]


def test_only_a_template_that_is_json_escapes_its_variables(space):
    loop = '[{% if q %}{"role": "user", "content": "{{q}}"}{% endif %}]'
    (case,) = run(space, ['{"task":"{{q}}","n":[1]}', loop])
    assert case.prompt == json.dumps({"task": AWKWARD, "n": [1]}, indent=2)
    assert "prompt 2" in space.omitted and "dump" in space.omitted


def test_a_chat_takes_only_plain_names_inside_a_variable(space):
    tests = [{"vars": {"a": "b", "q": "{{a}} {{a | upper}}"}}]
    cases = run(space, ["{{q}}", '[{"role": "user", "content": "{{q}}"}]'], tests)
    assert [case.prompt for case in cases] == ["b B", "b {{a | upper}}"]


def test_a_tag_that_does_not_end_on_its_line(space):
    (case,) = run(space, ["Close this: {{ a", "{# a\nb #}{{q}}"])
    assert case.prompt == "Close this: {{ a" and "unfilled" in space.omitted


def test_cells_compare_with_numbers(space):
    prompt = "{% if age == 5 %}five{% elif age >= 65 %}old{% else %}other{% endif %}"
    cases = space.run("t.csv", "age,__expected\n5,x\n100,x\n7,x\n", prompt=prompt)
    assert [case.prompt for case in cases] == ["five", "old", "other"]


def test_a_trimmed_prefix_is_announced(space):
    space.run("t.csv", 'prompt,__prefix,__expected\nq,"Be brief. ",x\n')
    assert "cells are trimmed" in str(space.result.remarks)


def test_a_test_picks_its_prompts(space):
    prompts = [{"raw": name, "label": name} for name in ("a:1", "a:2", "b", "bc")]
    cases = run(space, prompts, [{"prompts": names} for names in (["a"], ["b"], ["b*"], [])])
    assert [case.prompt for case in cases] == ["a:1", "a:2", "b", "b", "bc"] and not space.omitted


def test_a_value_s_file_is_a_template_only_in_a_file_of_tests(space):
    test = {"vars": {"q": "a"}, "assert": [{"type": "not-contains", "value": "file://v.txt"}]}
    space.write("v.txt", "{{q}}!")
    space.write("tests.json", json.dumps([test]))
    cases = run(space, ["q"], [test, "file://tests.json"])
    assert [space.passes(case, "x a!") for case in cases] == [True, False]


def test_a_number_that_promptfoo_shortens_is_announced(space):
    space.run("p.yaml", "prompts: [q]\ntests: [{assert: [{type: not-contains, value: 2.50}]}]")
    assert "as typed" in str(space.result.remarks)


@pytest.mark.parametrize(
    "many",
    [
        {"tests": [{"vars": {f"v{n}": ["a", "b"] for n in range(40)}}]},
        {"tests": [{"vars": {f"v{n}": ["a", "b"] for n in range(16)}}] * 2},
        {"scenarios": [{"config": [{}] * 2000, "tests": [{}] * 2000}]},
    ],
)
def test_too_many_tests_are_refused_before_one_is_converted(space, many, monkeypatch):
    monkeypatch.delattr("clinsuite.importing.promptfoo.config.Criteria")
    with pytest.raises(InputError, match="more than the limit of 100,000 cases"):
        run(space, ["q"], **many)
    assert not space.catalog.exists()
