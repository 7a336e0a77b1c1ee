import csv
import json

import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection
from clinsuite.catalog.tables import read_table
from clinsuite.contests.qc import QcRequest, plan_qc, predict_qc
from clinsuite.kinds.qc.contest_score import score_qc
from clinsuite.kinds.qc.problems import Problem, RuleBook, labels_of
from clinsuite.settings import Settings
from support.cli import json_lines, suite
from support.model_server import ModelServer, completion, error
from support.qc import RULES, answer, note, problem, record, write_json

HEAVY = [problem(rule) for rule in ("IC-XB-02", "IC-JW-01", "IC-RZCB-01", "DQ-RZ-01")]


def scripted(request):
    text = request.body["messages"][-1]["content"]
    if "编号bad" in text:
        return f"<think>…</think>```json\n{answer(*HEAVY, HEAVY[0])}\n```"
    return "看不懂" if "编号=odd" in text else answer()


def predict(tmp_path, server, notes, **options):
    request = QcRequest(write_json(tmp_path / "n.json", notes), tmp_path / "p.json", **options)
    settings = Settings(store=tmp_path / "s.sqlite", api_base=server and server.url)
    return predict_qc(request, settings), plan_qc(request, settings)


def test_predict_resume_and_score(tmp_path):
    write_json(tmp_path / "n.json", [note("bad", *HEAVY), note(7), note("=odd")])
    with ModelServer(m=scripted) as server:
        command = ("qc", "predict", "n.json", "--model", "openai/m", "--api-base", server.url)
        assert "Calls: 3. Cost: unknown" in suite(*command, cwd=tmp_path, expect=1).stdout
        again = json_lines(suite(*command, "--json", cwd=tmp_path, expect=1))
    assert len(server.requests) == 3
    assert [(each["record_id"], each["points"], each["verdict"]) for each in again] == [
        ("bad", 88, "non_compliant"),
        (7, 100, "compliant"),
        ("=odd", None, "unreadable"),
    ]
    assert json.loads((tmp_path / "predictions.json").read_bytes()) == [
        {"record_id": "bad", "problems": HEAVY},
        {"record_id": 7, "problems": []},
    ]
    with (tmp_path / "predictions.verdicts.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[2:] == [
            ["7", "100", "compliant", ""],
            ["'=odd", "", "unreadable", ""],
        ]


def test_a_failed_call_is_no_verdict_and_is_asked_again(tmp_path):
    notes = [note("bad", *HEAVY), note("b")]
    with ModelServer(m=lambda r: error(400) if "编号bad" in r.text else answer()) as server:
        result, (plan,) = predict(tmp_path, server, notes, model="openai/m")
        assert [each.verdict for each in result.verdicts] == ["call_failed", "compliant"]
        assert result.problems and result.score is None and plan.calls == 1
        assert len(json.loads((tmp_path / "p.json").read_bytes())) == 1
        server.models["m"] = scripted
        result, _ = predict(tmp_path, server, notes, model="openai/m")
        assert result.score.figures["score_final"] == pytest.approx(1)
        assert len(server.requests) == 3
        written = (tmp_path / "p.json").read_bytes()
        assert not predict(tmp_path, server, notes, model="openai/absent")[0].predictions_file
    assert (tmp_path / "p.json").read_bytes() == written


def test_examples_never_come_from_the_scored_notes(tmp_path):
    scored = note("a", problem("IC-ZS-01", "秘密"))
    copy = scored | {"record_id": "copy", "emr_content": scored["emr_content"].replace(" ", "")}
    unlabelled = {"record_id": "raw", "emr_content": "主诉： 头痛"}
    others = [note("t1", HEAVY[0]), note("t2", *HEAVY[:2]), note("t3", HEAVY[3])]
    train = write_json(
        tmp_path / "t.json", [note("a", *HEAVY, 主诉="改"), copy, unlabelled, *others]
    )
    with ModelServer(m=answer()) as server:
        predict(tmp_path, server, [scored], model="openai/m", train=train, shots=2)
        with pytest.raises(InputError, match="only 3 labelled notes"):
            predict(tmp_path, server, [scored], model="openai/m", train=train, shots=4)
    (request,) = server.requests
    assert [message["content"] for message in request.body["messages"][1:]] == [
        *(others[1]["emr_content"], answer(*HEAVY[:2])),
        *(others[2]["emr_content"], answer(HEAVY[3])),
        scored["emr_content"],
    ]
    assert "秘密" not in request.text


def test_the_checker_needs_no_model_and_takes_separate_fields(tmp_path):
    fields = {"action_in_chief": "腹痛", "auxiliary_exam_result": None, "admsn_diag": ["阑尾炎"]}
    notes = [{"record_id": "a", **fields}, {"record_id": "b", "emr_content": "无标题\ud800"}]
    (tmp_path / "n.json").write_text(json.dumps(notes), encoding="utf-8")
    result = predict_qc(QcRequest(tmp_path / "n.json", tmp_path / "p.json"), Settings())
    assert [(each.points, each.verdict) for each in result.verdicts] == [
        (99, "undetermined"),
        (None, "unreadable"),
    ]
    assert "6 of the 19 rules" in result.warnings[0]


def test_the_users_rules_are_sent(tmp_path):
    rules = tmp_path / "r.csv"
    rules.write_text("rule_id,field,扣分,质控逻辑\nIC-OWN,plan,20,须有计划", encoding="utf-8")
    own = {"field": "plan", "issue_type": "INFO_COMPLETENESS", "rule_id": "IC-OWN"}
    with ModelServer(m=answer(own)) as server:
        result, _ = predict(tmp_path, server, [note("a")], model="openai/m", rules=rules)
    assert result.verdicts[0].points == 80
    assert "须有计划" in server.requests[0].text and "IC-ZS" not in server.requests[0].text


def test_wrong_use(tmp_path):
    empty = [{"record_id": "a", "text": "主诉"}, {"record_id": "b", "emr_content": "\ufeff\ufeff"}]
    path = write_json(tmp_path / "n.json", empty)
    for options, words in (
        ({"out": path}, "is an input"),
        ({"shots": 2}, "need both"),
        ({"shots": 2, "train": path}, "needs --model"),
        ({}, "no note in the record a, b"),
    ):
        with pytest.raises(InputError, match=words):
            predict_qc(QcRequest(path, **options), Settings())


def test_the_checker_calls_no_bad_note_compliant(tmp_path):
    cases = load_catalog().select(Selection(series=[4]))
    book = RuleBook(list(RULES.values()))
    bad = [case for case in cases if book.points(p.triple for p in labels_of(case)) < 90]
    notes = [{"record_id": case.id, "emr_content": case.prompt} for case in bad]
    result, _ = predict(tmp_path, None, notes)
    assert [each.verdict for each in result.verdicts] == ["undetermined"] * 22


@pytest.mark.parametrize(
    ("threshold", "verdict"),
    [(100, "non_compliant"), (99, "undetermined"), (74, "undetermined"), (73, "compliant")],
)
def test_the_checker_decides_what_its_unchecked_rules_cannot_change(tmp_path, threshold, verdict):
    """The note loses 1 point, and the 13 unchecked rules could take 26 more."""
    result, _ = predict(tmp_path, None, [note("a", 主诉="咳嗽")], threshold=threshold)
    assert (result.verdicts[0].points, result.verdicts[0].verdict) == (99, verdict)


@pytest.mark.parametrize(
    "id", ["IC-ZS-01", "ic_zs_01", "IC-ZS-1-v1", "ＩＣ－ＺＳ－０１", " IC‑ZS‑01 "]
)
def test_an_id_that_can_mean_one_rule_is_resolved(id):
    rule = RULES["IC-ZS-01-V1"]
    written = Problem("", "", id, "x")
    assert RuleBook(list(RULES.values())).resolved(written) == Problem.of(rule, "x")


def test_an_id_that_can_mean_two_rules_or_none_stays():
    rule = RULES["IC-ZS-01-V1"]
    book = RuleBook([rule, rule.model_copy(update={"id": "IC-ZS-01-V2"})])
    for id in ("IC-ZS-01", "IC-ZS-01-V3", "IC-ZS-10", ""):
        assert book.resolved(Problem("", "", id)).rule_id == id


SHORT = [each | {"rule_id": each["rule_id"].removesuffix("-V1")} for each in HEAVY]
UNKNOWN = problem("IC-ZS-01", rule_id="XX-1")


@pytest.mark.parametrize(
    ("reply", "points", "verdict", "written"),
    [
        (answer(*SHORT, HEAVY[0]), 88, "non_compliant", HEAVY),
        (answer(UNKNOWN), 100, "undetermined", [UNKNOWN]),
        (answer(*HEAVY, UNKNOWN), 88, "non_compliant", [*HEAVY, UNKNOWN]),
        (completion(answer() + " But wait", "length"), None, "unreadable", None),
    ],
)
def test_verdicts_of_a_model(tmp_path, reply, points, verdict, written):
    with ModelServer(m=reply) as server:
        result, _ = predict(tmp_path, server, [note("a")], model="openai/m")
    assert (result.verdicts[0].points, result.verdicts[0].verdict) == (points, verdict)
    expected = [record("a", *written)] if written else []
    assert json.loads((tmp_path / "p.json").read_bytes()) == expected


def test_a_withheld_answer_is_no_clean_note(tmp_path):
    with ModelServer(m=completion(answer(), "content_filter")) as server:
        result, _ = predict(tmp_path, server, [note("a"), note("b")], model="openai/m")
    assert [each.points for each in result.verdicts] == [None, None]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.json", json.dumps([note("x", *HEAVY)], ensure_ascii=False, indent=2) + "\n"),
        ("p.json", json.dumps([record("x", *HEAVY)])),
        ("p.json", 'store = "mine"'),
        ("p.verdicts.csv", "record_id,points,verdict,rule_ids,checked by\n1,100,compliant,,Wu\n"),
    ],
)
def test_another_file_is_refused_before_any_call(tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    with ModelServer(m=answer()) as server, pytest.raises(InputError, match="left as it is"):
        predict(tmp_path, server, [note("a")], model="openai/m")
    assert (tmp_path / name).read_text("utf-8") == text and not server.requests


def test_files_of_the_first_release_are_replaced_for_their_owner(tmp_path):
    old = json.dumps([record(1, problem("IC-ZS-01", "缺\x9b"))], ensure_ascii=False, indent=2)
    (tmp_path / "p.json").write_text(old + "\n", "utf-8")
    table = tmp_path / "p.verdicts.csv"
    table.write_text("record_id,points,verdict,rule_ids\r\n1,99,compliant,\r\n", "utf-8-sig")
    predict(tmp_path, None, [note("a\x9bb")])
    assert json.loads((tmp_path / "p.json").read_bytes()) == [record("a\x9bb")]
    for path in (tmp_path / "p.json", table):
        assert "\x9b" not in path.read_text("utf-8") and path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("name", ["p.xlsx", "p.jsonl"])
def test_the_name_decides_the_format(tmp_path, name):
    notes = write_json(tmp_path / "n.json", [note("a", problem("IC-ZS-01"), 主诉="咳嗽"), note(2)])
    request = QcRequest(notes, tmp_path / name)
    for _ in range(2):
        predict_qc(request, Settings())
    assert score_qc(notes, request.predictions_file).figures["tp"] == 1
    rows = read_table(request.verdicts_file, ["points"])
    assert [row.cells["points"] for row in rows] == ["99", "100"]
