"""Expected figures are worked out on paper from the task's formulas."""

import json

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinsuite.catalog.errors import InputError
from clinsuite.kinds.qc.constant import constant_predictions
from clinsuite.kinds.qc.contest_score import score_qc
from clinsuite.kinds.qc.problems import Problem
from clinsuite.kinds.qc.rule_files import read_rules
from clinsuite.kinds.qc.scoring import rouge_l
from support.cli import json_lines, suite
from support.qc import RULES, problem, record, write_json

# 3 points each.
HEAVY = [problem(rule) for rule in ("IC-XB-02", "IC-JW-01", "IC-RZCB-01", "DQ-RZ-01")]
GOLD = [
    record("a", *HEAVY),
    record("b", *HEAVY),
    record("c", problem("IC-ZS-01", "发热3天")),
    record("d"),
]
PREDICTED = [
    record("a", *HEAVY),
    record("b", *HEAVY[:3], problem("IC-XB-03")),
    record("c", problem("IC-ZS-01", "咳嗽3年")),
    record("d", *HEAVY),
]


@pytest.fixture
def score(tmp_path):
    def run(gold, predicted, **options):
        files = write_json(tmp_path / "g.json", gold), write_json(tmp_path / "p.json", predicted)
        return score_qc(*files, **options)

    return run


def test_the_command_gives_the_figures_worked_out_on_paper(tmp_path):
    write_json(tmp_path / "g.json", GOLD)
    write_json(tmp_path / "p.json", PREDICTED)
    (found,) = json_lines(suite("qc", "score", "g.json", "p.json", "--json", cwd=tmp_path))
    extract = 0.4 * 16 / 22 + 0.25 * 8 / 13 + 0.15 * 8 / 9 + 0.2 * 7.25 / 8
    # a and b fail with 88. Matched defects flag a alone; all predicted ones flag a, b and d.
    compliant = 0.5 * 2 / 3 + 0.25 * 1 + 0.25 * 1 / 2
    expected = {
        "tp": 8,
        "fp": 5,
        "fn": 1,
        "precision": 8 / 13,
        "recall": 8 / 9,
        "f1": 16 / 22,
        "rouge_l": 7.25 / 8,
        "score_extract": extract,
        "score_compliant": compliant,
        "score_final": 0.7 * extract + 0.3 * compliant,
        "all_deducted_precision": 2 / 3,
        "score_compliant_all_deducted": 0.5 * 0.8 + 0.25 * 2 / 3 + 0.25,
    }
    assert {key: found[key] for key in expected} == pytest.approx(expected)
    table = suite("qc", "score", "g.json", "p.json", cwd=tmp_path).stdout
    assert f"{extract:.4f}" in table and "Constant baseline" in table


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("发热3天", "咳嗽3年", 0.25),
        ("主诉缺时间", "缺时间", 0.75),
        ("", "", 0),
        ("甲乙", "乙甲", 0.5),
    ],
)
def test_rouge_l(first, second, expected):
    assert rouge_l(first, second) == expected


@settings(derandomize=True, max_examples=60, deadline=None)
@given(*[st.text("发热3a 𠮷", min_size=1, max_size=90)] * 2)
def test_rouge_l_agrees_with_the_textbook_table(first, second):
    row = [0] * (len(second) + 1)
    for character in first:
        above, row = row, [0]
        for index, other in enumerate(second):
            row.append(above[index] + 1 if character == other else max(above[index + 1], row[-1]))
    precision, recall = row[-1] / len(second), row[-1] / len(first)
    expected = 2 * precision * recall / (precision + recall) if row[-1] else 0
    assert rouge_l(first, second) == pytest.approx(expected)


def test_perfect_and_empty(score):
    assert score(GOLD, GOLD).figures["score_final"] == pytest.approx(1)
    empty = score(GOLD, [])
    assert (empty.figures["fn"], empty.figures["score_final"]) == (9, 0)
    assert "No prediction" in empty.warnings[0] and "a, b, c, d" in empty.warnings[0]
    assert score([record("a")], [record("a")]).figures["score_final"] == 0


def test_exactly_the_threshold_is_compliant(score):
    ninety = [record("a", *HEAVY[:3], problem("IC-ZS-01"))]
    assert score(ninety, ninety).figures["compliance_tp"] == 0
    assert score(ninety, ninety, threshold=90.5).figures["compliance_tp"] == 1
    with pytest.raises(InputError, match="threshold"):
        score(ninety, ninety, threshold=float("nan"))


def test_a_triple_counts_once_with_its_first_description(score):
    gold = [record("a", problem("IC-ZS-01", "发热3天"))]
    twice = [record("a", problem("IC-ZS-01", "咳嗽3年"), problem("IC-ZS-01", "发热3天"))]
    figures = score(gold, twice).figures
    assert (figures["tp"], figures["fp"], figures["rouge_l"]) == (1, 0, 0.25)


@pytest.mark.parametrize(
    "change",
    [{"field": "lab_exam"}, {"issue_type": "CONSISTENCY"}, {"rule_id": "XX-1"}, {"field": None}],
)
def test_every_part_of_the_triple_must_match(score, change):
    result = score([record("a", problem("IC-ZS-01"))], [record("a", problem("IC-ZS-01", **change))])
    assert [result.figures[key] for key in ("tp", "fp", "fn")] == [0, 1, 1]
    assert ("XX-1" in str(result.warnings)) == ("rule_id" in change)


def test_other_letter_case_scores_the_same_and_is_named(score):
    shouted = [{"RECORD_ID": 7, "Problems": [problem("IC-ZS-01", rule_id=" ic-zs-01-v1")]}]
    result = score([record("7", problem("IC-ZS-01"))], shouted)
    assert result.figures["tp"] == 1 and "letter case" in result.warnings[0]


def test_what_is_not_scored_is_named(score):
    gold = [record("a", problem("IC-ZS-01", "缺" * 101)), record("b", *HEAVY), {"record_id": "raw"}]
    predicted = [gold[0], {"record_id": "b", "problems": "?"}, record("raw", *HEAVY), record("zz")]
    result = score(gold, predicted)
    assert [result.figures[key] for key in ("notes", "tp", "fp", "fn", "rouge_l")] == [
        2,
        1,
        0,
        4,
        1,
    ]
    for words in ("unknown record_id, not scored: zz", "100 char", "not scored: raw", "found: b"):
        assert words in str(result.warnings)


@pytest.mark.parametrize(
    ("gold", "predicted", "words"),
    [
        ([record("a"), record("a")], [], "g.json: duplicate record_id a"),
        (GOLD, [record("b"), record("b")], "p.json: duplicate record_id b"),
        (GOLD, [{"problems": []}], "record number 1: no `record_id`"),
        (GOLD, {"a": []}, "expected a JSON list"),
        ([], [], "holds no records"),
        ([{"record_id": "a"}], [], "nothing to score against"),
        ([{"record_id": "a", "problems": "x"}], [], "record a: `problems` must be a list"),
        ([record("a", problem("IC-ZS-01", rule_id="XX-1"))], [], "XX-1 is unknown.*--rules"),
        ([record("a", {"rule_id": "IC-ZS-01-V1"})], [], "a label needs"),
    ],
)
def test_files_that_cannot_be_scored(score, gold, predicted, words):
    with pytest.raises(InputError, match=words):
        score(gold, predicted)


def test_bom_crlf_and_json_lines(tmp_path, score):
    gold, predicted = tmp_path / "gold.json", tmp_path / "pred.jsonl"
    gold.write_bytes(json.dumps(GOLD, indent=1).replace("\n", "\r\n").encode("utf-8-sig"))
    predicted.write_bytes("\r\n".join(map(json.dumps, PREDICTED)).encode("utf-8-sig"))
    assert score_qc(gold, predicted) == score(GOLD, PREDICTED)


def test_the_constant_baseline_never_sees_its_own_note():
    common = [Problem("f", "t", rule, "常见") for rule in "XYZ"]
    labels = {f"n{n}": [*common, Problem("f", "t", f"A{n}")] for n in range(10)}
    assert all(each == common for each in constant_predictions(labels).values())
    own = {f"n{n}": [Problem("f", "t", f"A{n}")] for n in range(3)}
    assert not any(set(own[id]) & set(each) for id, each in constant_predictions(own).items())
    assert constant_predictions({"only": common}) == {"only": []}


def test_the_bundled_rules_have_the_contests_deductions():
    by_points = {
        1: "IC-ZS-01 IC-XB-01 CO-XB-02 CO-XB-04 EN-XB-01 EN-XB-02 EN-JW-01 EN-FZ-01 EN-RZCB-01",
        2: "EN-ZS-01 IC-XB-03 CO-XB-01 CO-XB-03 IC-ZK-01",
        3: "IC-XB-02 IC-JW-01 IC-RZCB-01 DQ-RZ-01 DQ-RZ-02",
    }
    expected = {f"{id}-V1": points for points, ids in by_points.items() for id in ids.split()}
    assert {id: rule.deduction for id, rule in RULES.items()} == expected


def test_the_contests_sheet_with_merged_cells(tmp_path, score):
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    sheet.append(["质控规则"])
    fields = ["质控字段_CH（field_CH）", "质控字段_EN（field_EN）"]
    sheet.append(
        ["issue_type", "定义", "典型缺陷", "质控逻辑（标注规范）", *fields, "扣分", "rule_id", ""]
    )
    first = ["INFO_COMPLETENESS", "完整", "缺时间", "看主诉", "主诉", "chief_complaint"]
    sheet.append([*first, 11, "IC-ZS-01-V1"])
    sheet.append([None, None, "缺部位", "看部位", None, None, "0.5分", "OWN-1"])
    for cells in ("A3:A4", "B3:B4", "E3:E4", "F3:F4"):
        sheet.merge_cells(cells)
    workbook.save(path := tmp_path / "rules.xlsx")
    assert [
        tuple(rule.model_dump(exclude_defaults=True).values()) for rule in read_rules(path)
    ] == [
        ("IC-ZS-01-V1", "chief_complaint", "INFO_COMPLETENESS", 11, "缺时间", "看主诉"),
        ("OWN-1", "chief_complaint", "INFO_COMPLETENESS", 0.5, "缺部位", "看部位"),
    ]
    gold = [record("a", problem("IC-ZS-01"))]
    assert score(gold, gold, rules=path).figures["score_compliant"] == 1
    assert score(gold, gold).figures["score_compliant"] == 0


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("IC-ZS-01-V1;viel", "row 2: the deduction"),
        ("IC-ZS-01-V1;1\nIC-ZS-01-V1;2", "row 3: IC-ZS-01-V1 occurs again"),
        ("IC-NEW;1", "IC-NEW has no field"),
        ("", "no rules"),
    ],
)
def test_faulty_sheets(tmp_path, rows, words):
    (path := tmp_path / "rules.csv").write_text(f"Rule ID;扣分\n{rows}", encoding="utf-8-sig")
    with pytest.raises(InputError, match=words):
        read_rules(path)


def test_a_deduction_is_the_stored_number_and_a_sheet_may_be_gbk(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["rule_id", "扣分"], ["IC-ZS-01-V1", 0.5]):
        workbook.active.append(row)
    workbook.active["B2"].number_format = "0"
    workbook.save(tmp_path / "rules.xlsx")
    (tmp_path / "rules.csv").write_text("rule_id,扣分\nIC-ZS-01-V1,0.5", "gbk")
    assert read_rules(tmp_path / "rules.xlsx") == read_rules(tmp_path / "rules.csv", "gbk")


@pytest.mark.parametrize(
    ("typed", "issue_type"), [("一致性 ＯＷＮ", "OWN"), ("Plausibilita\u0308t", "PLAUSIBILITÄT")]
)
def test_an_issue_type_is_read_whole_and_a_deduction_with_its_exponent(tmp_path, typed, issue_type):
    text = f"rule_id,deduction,field,issue_type\nX-1,2.50E+00,chief_complaint,{typed}"
    (path := tmp_path / "rules.csv").write_text(text, "utf-8")
    assert [(rule.issue_type, rule.deduction) for rule in read_rules(path)] == [(issue_type, 2.5)]
