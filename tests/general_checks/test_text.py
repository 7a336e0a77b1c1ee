import subprocess
import sys

import pytest

from clinsuite.judges.core import Attempt, Context
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.kind import KIND
from clinsuite.validators.patterns import matching
from clinsuite.validators.registry import CheckError, NoResult, compile_checks
from support.checking import holds

DECORATIONS = [
    *["{}", " {}\r\n", "{}.", "{}。", "**{}**", "**{}**.", "**{}.**", "*{}*", "__{}__", "`{}`"],
    *["**`{}`**", '"{}"', "'{}'", "„{}“", "“{}”。", "「{}」", "```\n{}\n```", "```text\n{}\n```"],
    *["Antwort: {}", "**Answer:** {}", "**Answer**: **{}**", "答案：{}", "答案是{}。"],
    *["The answer is {}.", "$\\boxed{{{}}}$", "\ufeff{}", "<answer>{}</answer>"],
    *[
        "# {}",
        "* {}",
        "Die richtige Antwort ist **{}**.",
        "The correct answer is: {}",
        "正确答案：{}",
    ],
    *["<|begin_of_box|>{}<|end_of_box|>", "$\\boxed{{\\texttt{{{}}}}}$"],
]
HEDGES = [
    *["{0} or {1}", "{1} oder {0}", "{0}或{1}", "**{0}** or **{1}**", '"{0}" or "{1}"', "{0}/{1}"],
    *["{0}\n{1}", "{0} ({1})", "not {0}", "Es ist nicht {0}.", "不是{0}", "{0}?", "{0} or so"],
    *["I don't think it is {0}.", "{0} ist falsch.", "{0}: wrong", "{1}", "I cannot tell.", ""],
    *["不应选{0}", "不能使用{0}", "Do not use {0}.", "- {0}\n- {1}", "`{0}` `{1}`", "{0}选项?"],
]
SHORT = [
    ({"equals": "Condition"}, "Condition", "Flag"),
    ({"regex": {"pattern": r"I\d\d", "whole": "true"}}, "I10", "I11"),
    ({"number": "2.5"}, "2,5", "5"),
    ({"choice": {"correct": "B", "wrong": ["A", "C"]}}, "B", "C"),
    ({"choice": {"correct": "Condition", "wrong": "Flag"}}, "Condition", "Flag"),
    ({"search_url": "Patient?gender=male"}, "Patient?gender=male", "Patient?gender=other"),
]


@pytest.mark.parametrize(("spec", "right", "other"), SHORT)
def test_decoration_does_not_count(spec, right, other):
    assert [form for form in DECORATIONS if not holds(spec, form.format(right))] == []
    assert holds(
        spec, "".join(chr(ord(character) + 0xFEE0) for character in right.replace(",", "."))
    )


@pytest.mark.parametrize(("spec", "right", "other"), SHORT)
def test_hedges_and_denials_fail(spec, right, other):
    passed = [form for form in HEDGES if holds(spec, form.format(right, other))]
    assert passed == (["{1}"] if "regex" in spec else [])


@pytest.mark.parametrize(
    ("spec", "text", "expected"),
    [
        ({"equals": "Müller"}, "Mu\u0308ller", True),
        ({"equals": "2024-03-01"}, "2024\u201103\u201101", True),
        ({"contains": "Crohn's"}, "It is Crohn’s disease.", True),
        ({"contains": "Crohn’s"}, "It is Crohn's disease.", True),
        ({"contains": "Crohn's"}, "It is Crohns disease.", False),
        ({"contains": 'Status "final"'}, "Der Status „final“ passt.", True),
        ({"contains": "“终末”"}, "状态为「终末」", True),
        ({"equals": "Crohn's"}, "‘Crohn’s’", True),
        ({"equals": 'a "b" c'}, "„a »b« c“", True),
        ({"equals": "5'"}, "5”", False),
        ({"regex": {"pattern": "Crohn’s", "whole": "true"}}, "**Crohn’s**", True),
        ({"regex": {"pattern": "Crohn's", "whole": "true"}}, "**Crohn’s**", True),
        ({"equals": "ậ"}, "a\u0302\u0323", True),
        pytest.param({"equals": "a"}, "a" + "\u0301\u0323" * 200_000, False, id="marks"),
        ({"equals": "10⁹"}, "109", False),
        ({"equals": "mg"}, "Mg", False),
        ({"equals": {"value": "Straße", "ignore_case": "true"}}, "STRASSE", True),
        ({"equals": ["ja", "yes"]}, "yes", True),
        ({"equals": "i.v."}, "**i.v.**", True),
        ({"equals": '"x"'}, "x", False),
        ({"equals": "10*9/L"}, "**10*9/L**", True),
        ({"equals": "010"}, "10", False),
        ({"equals": "m[IU]/L"}, "m\\[IU\\]/L", True),
        ({"equals": "a (b)"}, "`a` (**b**)", True),
        ({"equals": "23"}, "2**3", False),
        ({"equals": "Meier"}, "> Meier", True),
        ({"equals": "Meier"}, "- Meier", True),
        ({"equals": "5"}, "> 5", False),
        ({"equals": "5"}, "- 5", False),
        ({"contains": "Fieber"}, "kein fieber", False),
        ({"contains": {"text": "Fieber", "ignore_case": "true"}}, "kein fieber", True),
        ({"contains": ["a", "b"]}, "a", False),
        ({"contains": ["a", "b"]}, "b a", True),
        ({"contains": {"text": ["a", "b"], "mode": "any"}}, "b", True),
        ({"contains": {"text": ["a", "b"], "mode": "any"}}, "B", False),
        ({"contains": "5 mg"}, "Dosis: **5**\u202fmg", True),
        ({"contains": "```json"}, "```json\n{}\n```", True),
        ({"contains": "HbA1c"}, "复查ＨｂＡ１ｃ", True),
        ({"regex": r"\d+ mg"}, "Gabe von 5 mg", True),
        ({"regex": "^[^`]*$"}, "`5`", False),
        ({"regex": "^ü，$"}, "u\u0308，\n", True),
        ({"regex": "MG"}, "mg", False),
        ({"regex": {"pattern": "MG", "ignore_case": "true"}}, "mg", True),
    ],
)
def test_text(spec, text, expected):
    assert holds(spec, text) is expected


@pytest.mark.parametrize(
    ("parameters", "right", "wrong"),
    [
        ("2.5", ["2.50", "2,5 mg", "Die Dosis beträgt 2,5 mg.", "剂量为2.5毫克"], ["25", "2，5"]),
        ("2.5", ["HbA1c: 2.5", "COVID-19: 2.5", "2.5 (2,5)", "- 2.5"], ["-2.5", "2.5.2024"]),
        (
            "5",
            ["5.", "+5", "≈ 5"],
            ["<5", "5+", "≥ 5", "more than 5", "5以上", "4-5", "5–6", "5²", "5*5"],
        ),
        ("2", ["2x", "2 times"], ["2 x 2", "2/2", "2 million", "2万"]),
        ({"value": "2", "unit": "+"}, ["2+"], ["3+"]),
        ("-3", ["-3", "−3", "BE: –3"], ["3"]),
        ("0.125", ["0,125", ".125", "1.25e-1"], ["125", "1e999", "NaN"]),
        ("1500", ["1,500", "1 500", "1\u202f500", "1.500,0", "1,500.0"], ["1.500", "1,50,0"]),
        ({"value": "1500", "decimal_mark": ","}, ["1.500", "1500.0"], ["1,500"]),
        ({"value": "0.3", "tolerance": "0.1"}, ["0.4", "0.2"], ["0.41", "0.3 or 0.31"]),
        (
            {"value": "5", "unit": ["mg", "毫克"]},
            ["5", "5mg", "5 毫克。", "5 mg per day", "$5\\,\\text{mg}$"],
            ["5 g", "5 mg/kg", "5%", "5 mg per kg", "5毫克每公斤", "$5\\,\\text{g}$"],
        ),
        ({"value": "48", "unit": "mL/min/1,73 m²"}, ["48 ml/min/1,73 m²"], ["1,73"]),
    ],
)
def test_number(parameters, right, wrong):
    assert [text for text in right + wrong if holds({"number": parameters}, text)] == right


@pytest.mark.parametrize(
    ("correct", "others", "right", "wrong"),
    [
        (
            "B",
            ["A", "C"],
            ["b", "(B)", "B) Condition", "B. A diagnosis is a Condition.", "选B", "Option B"],
            ["Hepatitis B", "A, B", "B, but C fits too", "b.i.d.", "A\n\nB is wrong", "Both"],
        ),
        (
            "A",
            ["B"],
            ["A", "I choose A.", "Option A is the correct answer.", "A\n\nIt is not a finding."],
            ["A patient is needed."],
        ),
        (
            ["B", "Vitamin A"],
            ["A", "Vitamin B"],
            ["B) Vitamin A", "B Vitamin A", "B、Vitamin A"],
            ["A) Vitamin B"],
        ),
        ("no", ["yes"], ["No.", "No, she does not."], ["There is no way to tell.", "Unknown"]),
        (["否", "不是"], ["是"], ["否。", "不是"], ["是", "是否", "无法确定"]),
        ("confirmed", ["refuted"], ["Confirmed"], ["unconfirmed", "not confirmed"]),
    ],
)
def test_choice(correct, others, right, wrong):
    spec = {"choice": {"correct": correct, "wrong": others}}
    assert [text for text in right + wrong if holds(spec, text)] == right


RUNAWAY = {"regex": "^(a|aa)+(?!a|b)"}


@pytest.mark.parametrize(
    "criteria",
    [
        {"must": [{"id": "c", "text": "t", "checks": [RUNAWAY]}]},
        {"must": [{"id": "c", "text": "t", "checks": [{"not": RUNAWAY}]}]},
        {"fail": [{"id": "c", "text": "t", "checks": [RUNAWAY], "fatal": True}]},
        {"fail": [{"id": "c", "text": "t", "unless": [RUNAWAY], "fatal": True}]},
    ],
)
def test_a_runaway_pattern_is_stopped_and_gives_no_score(monkeypatch, criteria):
    monkeypatch.setattr(matching, "BACKTRACKING_SECONDS", 0.02)
    case = RubricCase(id="x", series=9, prompt="p", prompt_sha256="", **criteria)
    with pytest.raises(NoResult, match=r"x, c: the check `regex` gave no result.*more than 0.02 s"):
        KIND.assess(case, Attempt("a" * 5000 + "b"), Context())


@pytest.mark.parametrize("unit", [" ", "*", "_", "1", "1,", "1 ", "a/", "\n", "Aa/", "."])
def test_a_model_that_repeats_itself_fails(unit):
    assert not any(holds(spec, "x" + unit * 20_000 + "x") for spec, _, _ in SHORT)


@pytest.mark.parametrize(
    "spec",
    [
        {"regex": "("},
        {"contains": []},
        {"contains": ""},
        {"number": "many"},
        {"number": "NaN"},
        {"number": {"value": "1", "tolerance": "-1"}},
        {"choice": "B"},
    ],
)
def test_bad_parameters_are_refused_before_any_answer(spec):
    with pytest.raises(CheckError):
        compile_checks([spec])


def test_text_checks_import_no_parser():
    code = (
        "import sys, clinsuite.validators.checks.general;"
        "assert not {'lxml', 'regex', 'jsonpath_rfc9535'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
