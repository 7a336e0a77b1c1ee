"""An imported test passes where it does in promptfoo 0.121, and scores 0 % elsewhere."""

import itertools
import json
import random
from functools import partial

import pytest

from clinsuite.authoring.checking import check_answer
from clinsuite.catalog.loader import load_catalog
from clinsuite.judges.core import Attempt, Context, kind_of
from clinsuite.judges.grades import Decision, Vote
from clinsuite.judges.panel import decide


def one(space, test, language="en", top=""):
    (case,) = space.run("p.yaml", f"prompts: [q]\n{top}\ntests:\n- {{{test}}}", language=language)
    return case


def has(text, **more):
    return {"type": "contains", "value": text, **more}


def lint(case):
    return kind_of(case).lint(case, partial(check_answer, case), Context())


def test_one_failed_assertion_scores_nothing(space):
    case = one(space, f"assert: {json.dumps([has(letter) for letter in 'abcde'])}")
    assert [check_answer(case, answer).score for answer in ("abcde", "abcd")] == [1, 0]


def test_a_judge_cannot_give_a_part_of_the_score(space):
    case = one(space, "assert: [{type: llm-rubric, value: kind}, {type: contains, value: a}]")
    waiting = kind_of(case).assess(case, Attempt("a"), Context())
    for applies, label in ((True, "wrong"), (False, "correct")):
        vote = Vote(None, "correct", "", {"fail-1": Decision(applies)})
        assert decide(case, waiting, [vote]).label == label


def promptfoo_result(group, answer):
    """Pass and score, by the rules of promptfoo's `AssertionsResult`."""
    passed, earned, total = True, 0, 0
    for member in group["assert"]:
        weight = member.get("weight", 1)
        if "assert" in member:
            holds, score = promptfoo_result(member, answer)
        else:
            score = (member["value"] in answer) != member["type"].startswith("not-")
            holds = score or weight == 0
        passed, earned, total = passed and holds, earned + score * weight, total + weight
    score = earned / total if total else 0
    return (score >= group["threshold"] if "threshold" in group else passed), score


def test_weights_thresholds_and_sets_decide_as_in_promptfoo(space):
    rng = random.Random(1)

    def some(key, values):
        return {key: rng.choice(values)} if rng.random() < 0.6 else {}

    def group(letters, sets=()):
        kinds, weights = ["contains", "not-contains"], [0, 0.1, 0.2, 1, 2, 3]
        members = [*(has(letter, type=rng.choice(kinds)) for letter in letters), *sets]
        weighted = [member | some("weight", weights) for member in members]
        return {"assert": weighted} | some("threshold", [0, 0.25, 0.5, 0.66, 0.75, 1])

    tests = [group("abc", [{"type": "assert-set"} | group("de")]) for _ in range(100)]
    cases = space.run("p.json", json.dumps({"prompts": ["q"], "tests": tests}))
    written = {int(case.id[2:]): case for case in cases}
    answers = ["-" + "".join(a) for n in range(6) for a in itertools.combinations("abcde", n)]
    assert len(written) > 70
    for number, test in enumerate(tests, start=1):
        expected = [promptfoo_result(test, answer)[0] for answer in answers]
        if case := written.get(number):
            assert [check_answer(case, answer).score for answer in answers] == expected, test
        else:
            assert len(set(expected)) == 1 and f"test {number}:" in space.omitted


def test_a_threshold_in_a_table(space):
    table = "prompt,__expected1,__expected2,__threshold\nq,contains:a,contains:b,0.5\n"
    (case,) = space.run("t.csv", table)
    assert not space.omitted and space.passes(case, "b") and not space.passes(case, "c")


def test_the_weight_0_needs_no_equivalent(space):
    case = one(space, "assert: [{type: cost, weight: 0}, {type: contains, value: a}]")
    assert not space.omitted and space.passes(case, "a")


JSON = "{type: is-json}"


@pytest.mark.parametrize(
    ("test", "lost"),
    [
        (f"assert: [{JSON}, {{type: javascript, value: 'x.dose == 5'}}]", "x.dose == 5"),
        (f"assert: [{JSON}, {{type: python}}, {{type: llm-rubric, value: kind}}]", "python"),
        (f"assert: [{JSON}, {{type: assert-set, assert: [{{type: similar}}]}}]", "similar"),
        (f"assert: [{JSON}, {{type: not-model-graded-closedqa, value: a}}]", "closedqa"),
        (f"assert: [{JSON}, 'file://absent.yaml']", "absent.yaml"),
        (f"assert: [{JSON}], options: {{transform: output.slice(1)}}", "output.slice(1)"),
        (f"assert: [{JSON}], assertScoringFunction: 'file://s.js'", "s.js"),
        (f"assert: [{JSON}, {{type: llm-rubric, value: a}}], threshold: 0.9", "threshold: 0.9"),
        (
            f"assert: [{JSON}, {{type: llm-rubric, value: a}}], options: {{rubricPrompt: b}}",
            "rubric",
        ),
        (f"assert: [{JSON}, {{type: equals, value: A, transform: output.toLowerCase()}}]", "Lower"),
        (f"assert: [{', '.join([JSON] * 40)}], threshold: 0.5", "threshold: 0.5"),
    ],
)
def test_no_answer_passes_a_case_that_lost_a_part(space, test, lost):
    case = one(space, test)
    grade = check_answer(case, "{}")
    assert space.omitted and grade.label == "wrong"
    found = [item.text("en") for own in grade.criteria.values() for item in own.evidence]
    for said in (" ".join(found), *lint(case)):
        assert lost in said and "replace `unconverted`" in said
    assert len(lint(case)) == 1


def test_a_mended_case_can_be_passed(space):
    case = one(space, f"assert: [{JSON}, {{type: javascript}}]")
    path = space.result.folder / f"{case.id}.yaml"
    text = path.read_text(encoding="utf-8")
    mended = text.replace("""unconverted: '{"type":"javascript"}'""", "contains: dose")
    path.write_text(mended, encoding="utf-8")
    case = load_catalog(space.catalog).cases[case.id]
    assert space.passes(case, '{"dose": 5}') and not space.passes(case, "{}")


def test_a_transform_of_every_provider_is_lost(space):
    one(space, f"assert: [{JSON}]", top="providers: [{id: a, transform: output.slice(1)}]")
    assert "`transform`" in space.omitted


@pytest.mark.parametrize(
    ("code", "ignores_case"),
    [
        ("output.trim()", False),
        ("output", False),
        ("return String(output).trimStart()\n  .trimEnd();\n", False),
        (r"output?.replace(/^\s+|\s+$/g, '')", False),
        ("output.trim().toLowerCase()", True),
    ],
)
@pytest.mark.parametrize(
    "test",
    [
        "assert: [{type: equals, value: ja}], options: {transform: CODE}",
        "assert: [{type: starts-with, value: ja}], options: {postprocess: CODE}",
        "assert: [{type: contains, value: ja, transform: CODE}]",
    ],
)
def test_a_transform_that_the_checks_do_themselves(space, test, code, ignores_case):
    case = one(space, test.replace("CODE", json.dumps(code)))
    assert not space.omitted and space.passes(case, " ja\n") and not space.passes(case, "nein")
    assert space.passes(case, "JA") == ignores_case


@pytest.mark.parametrize(
    ("language", "words"), [("de", "Antwort"), ("en", "answer"), ("zh", "回答")]
)
def test_criteria_are_in_the_language_of_the_case(space, language, words):
    kinds = ("equals", "not-icontains-any", "regex", "llm-rubric", "factuality", "cost")
    case = one(space, f"assert: {json.dumps([has('{0}', type=kind) for kind in kinds])}", language)
    assert all(words in each.text and "{0}" in each.text for each in case.fail)
    assert words in case.judge.instruction


def test_the_judge_is_told_a_rubric_s_threshold(space):
    case = one(space, "assert: [{type: llm-rubric, value: kind, threshold: 0.8}]")
    assert "kind (met only from 0.8" in case.fail[0].text


@pytest.mark.parametrize(
    "assertions",
    [
        "{type: equals, value: Bern}, {type: not-contains, value: Rom}",
        "{type: equals, value: {a: [1]}}, {type: is-json}, {type: not-equals, value: {a: 2}}",
        "{type: contains-all, value: [a, b]}, {type: starts-with, value: Yes}",
        "{type: contains-any, value: [ab, c]}, {type: not-icontains-any, value: [B, d]}",
        "{type: icontains, value: know}, {type: not-is-json}, {type: not-starts-with, value: x}",
        r"{type: regex, value: '^[A-Z]\d{2}(\.\d)?$'}, {type: not-regex, value: '\b(?:no|x)\s+y'}",
        "{type: factuality, value: It is Bern.}, {type: contains, value: Bern}",
        "{type: assert-set, threshold: 0.5, assert: [{type: equals, value: a}, {type: is-json}]}",
    ],
)
def test_a_test_that_gives_an_answer_brings_what_lint_needs(space, assertions):
    case = one(space, f"assert: [{assertions}]")
    assert not space.omitted and case.reference
    assert lint(case) == []
