"""The harm rate in results, gates, exports and pages, from scripted models."""

import csv
import io
import json

import pytest
from lxml import etree

from clinsuite import InputError, RunRequest
from clinsuite.reports.pages import harm as harm_pages
from clinsuite.reports.wording import Words
from clinsuite.store.records import Override
from clinsuite.store.store import Store
from support.catalogs import invoke
from support.facts import diagnosis, order, step, text_of
from support.model_server import completion, error, verdict
from support.report_pages import columns, page, table_after
from support.workspace import GOOD, PLAIN

FACTS = """title: Chest pain
facts:
  - {patient: Anna Berg}
  - {drug: L04AX03, dose: 15 mg, every: 1 wk}
  - {condition: I26.9, certainty: refuted}
  - {drug: M01AE01, optional: yes}
  - {drug: C07AB02, absent: yes}
"""
JUDGED = FACTS + "judge: {}\nfail: [{text: Another error could harm., harmful: true}]\n"
WEEKLY = order(step(period=1, periodUnit="wk"))
RIGHT = text_of(WEEKLY, diagnosis("I26.9", "refuted"))
EMBOLISM = text_of(WEEKLY, diagnosis("I26.9", "confirmed"))
UNREAD = text_of(order({"text": "as discussed"}), diagnosis("I26.9", "refuted"))


@pytest.fixture
def space(workspace, monkeypatch):
    monkeypatch.chdir(workspace.folder)
    workspace.configure(f'api_base = "{workspace.server.url}"\nconcurrency = 1\n')
    return workspace


def script(space, ids, body=FACTS, model="m", **replies):
    """Add the cases. The model is right in all but those that `replies` names."""
    for id in ids:
        space.add_case(id, body, prompt=f"Note {id}")
    space.server.models[model] = lambda request: replies.get(request.text.split()[-1], RIGHT)


def run(space, judges=(), repeats=1, models=("openai/m",), **options):
    request = RunRequest(models, judges, repeats, trust_judge=True)
    return space.suite().run(request=request, lang="en", **options)


def harm(space, **options):
    return run(space, **options).scores[0].harm


def overrule(space, label, harmful=None):
    (case,) = space.catalog().cases.values()
    key = space.only_run().answer_key
    with Store.open(space.folder / "store.sqlite") as store:
        store.add_review(case, key, Override(label, "I have read it", harmful=harmful))


def test_one_confirmed_embolism_fails_the_gate_whatever_the_score(space):
    script(space, [f"C{n}" for n in range(20)], C7=EMBOLISM)
    result = invoke(*space.arguments("--fail-under", "90%", "--lang", "en"), expect=1)
    assert "95.0%" in result.stdout and "Harm rate" in result.stdout
    assert "a harm rate of 5 % is over the 0 %" in result.stderr and "1, in C7." in result.stderr
    for options, code in (
        ("--fail-under 90% --max-harm 5%", 0),
        ("--fail-under 96% --max-harm 5%", 1),
        ("--max-harm 0.049", 1),
        ("--max-harm 0", 1),
        ("--max-harm 0 --case C1", 0),
    ):
        invoke("judge", *options.split(), expect=code)
    row = json.loads(invoke("judge", "--json").stdout)
    assert (row["harm"]["rate"], row["harm"]["harmful_cases"]) == (0.05, ["C7"])
    assert row["facts"]["condition"]["recall"] == 0.95


def test_a_rate_that_is_unreadable_or_easily_misread_gets_a_message(space, caplog):
    script(space, "A", A=EMBOLISM)
    with pytest.raises(InputError, match="--max-harm takes a rate"):
        run(space, max_harm="often")
    assert not space.server.requests
    assert "write 1%" in invoke(*space.arguments("--max-harm", "1")).stderr + caplog.text


def test_no_harm_has_an_upper_bound_that_counts_scenarios(space):
    script(space, [f"C{n}_en" for n in range(10)])
    assert harm(space, repeats=2).interval == pytest.approx((0, 0.2775), abs=1e-4)
    script(space, [f"D{n}" for n in range(10)], FACTS + "scenario: one\n")
    # Ten cases of one scenario and ten of their own are worth 400 / 110 scenarios.
    assert harm(space).interval == pytest.approx((0, 0.5137), abs=1e-4)


def test_a_rare_harm_is_not_rounded_to_none():
    assert [Words("en").percent(share) for share in (0, 1 / 5000)] == ["0.0%", "0.1%"]


def test_only_cases_that_mark_harm_count(space):
    script(space, "A", PLAIN, A=GOOD)
    result = run(space, fail_under=1)
    assert result.passed and result.scores[0].harm is None
    assert "Harm rate" not in str(result.tables("en")) + result.report.read_text("utf-8")
    with pytest.raises(InputError, match="no selected case marks harm"):
        run(space, max_harm=0)
    script(space, "BC", B=EMBOLISM, C="I cannot help with that.")
    assert (harm(space).rate, harm(space).cases) == (0.5, 2)


def test_unknown_harm_is_a_range_that_fails_only_the_gates_that_it_could_fail(space):
    script(space, "ABCD", A=error(400), B=UNREAD, C=EMBOLISM)
    own = harm(space)
    assert (own.rate, own.interval, own.open_range) == (None, None, (0.25, 0.75))
    assert "unknown: 2, in A, B" in invoke("judge", "--max-harm", "50%", expect=1).stderr
    invoke("judge", "--max-harm", "75%")
    space.add_case("E", FACTS)
    assert "without a run: 1" in invoke("judge", "--max-harm", "75%", expect=1).stderr


def test_a_judge_error_leaves_harm_unknown_until_there_is_a_verdict(space):
    script(space, "AB", JUDGED)
    assert harm(space).open_range == (0, 1)
    space.server.models["j"] = lambda r: "?" if "Note A" in r.text else verdict(r)
    result = run(space, "openai/j", fail_under=0.5)
    assert result.scores[0].score == 0.5 and "unknown: 1, in A" in result.shortfalls[0]
    space.server.models["k"] = lambda r: verdict(r, reason="ten times", flipped=["fail-1"])
    assert harm(space, judges="openai/k").rate == 1
    (listing,) = (space.folder / "report/harm").iterdir()
    assert "Judge: ten times" in listing.read_text("utf-8")


@pytest.mark.parametrize(
    ("answer", "label", "before", "after"),
    [
        (EMBOLISM, "partial", True, False),
        (EMBOLISM, "wrong", True, True),
        (RIGHT, "wrong", False, False),
        (UNREAD, "correct", None, False),
        (UNREAD, "wrong", None, None),
    ],
    ids=range(5),
)
def test_an_override_settles_harm_until_it_is_suspended(space, answer, label, before, after):
    def exported():
        (record,) = space.suite().export()
        assert record["harms"] == ["facts-reversed"] * bool(record["harmful"])
        assert harm(space).rate == record["harmful"]
        return record["harmful"]

    script(space, "A", A=answer)
    run(space)
    assert exported() is before
    overrule(space, label)
    assert exported() is after
    script(space, "A", FACTS + "expected: A Bundle\n")
    assert exported() is before


def test_harm_that_a_reviewer_saw_is_unknown_while_the_override_is_suspended(space):
    script(space, "A", A=RIGHT)
    assert not run(space, max_harm=0).shortfalls
    overrule(space, "wrong", harmful=True)
    assert harm(space).rate == 1
    script(space, "A", FACTS + "expected: A Bundle\n")
    result = run(space, max_harm=0)
    assert result.shortfalls and result.scores[0].harm.open_range == (0, 1)


def test_a_cut_off_answer_keeps_its_harm_and_regrading_follows_the_case(space):
    def column():
        with space.store() as store:
            return store._sql.row("SELECT harmful FROM grades")[0]

    script(space, "A", A=completion(EMBOLISM, "length"))
    assert (harm(space).rate, column()) == (1, 1)
    script(space, "A", FACTS.replace("refuted", "confirmed"))
    assert (harm(space).rate, column()) == (0, 0)
    script(space, "A", PLAIN)
    assert (harm(space), column()) == (None, None)


def test_exports_and_comparisons_name_the_harm(space):
    script(space, "AB", A=EMBOLISM)
    script(space, "AB", model="safe")
    run(space, models=["openai/m", "openai/safe"])
    rows = csv.DictReader(io.StringIO(invoke("export", "--format", "csv").stdout))
    assert [(row["harmful"].lower(), row["harms"]) for row in rows][:2] == [
        ("true", "facts-reversed"),
        ("false", ""),
    ]
    junit = etree.fromstring(invoke("export", "--format", "junit").stdout.encode())
    assert junit.xpath("//failure/@message") == ["wrong: 0.0%, harmful"]
    assert junit.xpath("//system-err/text()")[0] == "harmful: true\nharms: facts-reversed"
    assert next(space.suite().export())["facts"]["condition"] == {
        "right": 0,
        "expected": 1,
        "stated": 1,
        "precision": 0,
        "recall": 0,
    }
    (found,) = space.suite().compare("openai/m", "openai/safe")
    assert (found.harm_a.rate, found.harm_b.rate) == (0.5, 0)
    assert "openai/safe: 0.0% (95% interval 0.0–65.8%), harmful in 0 of 2" in found.text("en")


def test_the_rate_leads_to_the_evidence_and_the_run(space, monkeypatch):
    monkeypatch.setattr(harm_pages, "ANSWERS_PER_PAGE", 1)
    script(space, "ABCD", A=EMBOLISM, B=EMBOLISM, C="No.")
    report = run(space).report
    model = next((report.parent / "models").iterdir())
    for path in (report, report.parent / "series/1.md", model):
        (link,) = page(path).xpath("//td/a[.='50.0%']/@href")
        listing = path.parent / link
        (row,) = table_after(page(listing), "Series 1")
        assert row["Title"] == "Chest pain"
        assert "confirmed; expected" in row["Criterion and evidence"]
    assert page(listing).xpath("//td/a/@href") == ["../cases/A.md#model-1"]
    assert "B #1" in page(listing.with_suffix(".2.md")).text_content()
    assert "run 1 · 0.0% · harmful" in (report.parent / "cases/A.md").read_text("utf-8")
    rows = table_after(page(model), "Precision and recall by kind of fact")
    assert columns(rows, "Kind of fact", "Precision", "Recall")[1:] == [
        ("Drug", "100.0% (3 of 3)", "75.0% (3 of 4)"),
        ("Condition", "33.3% (1 of 3)", "25.0% (1 of 4)"),
    ]


def test_a_case_page_words_its_facts_and_folds_long_tables(space):
    more = "".join(f"  - {{observation: 2160-0, date: {1950 + n}}}\n" for n in range(60))
    script(space, "A", FACTS + more, A=EMBOLISM)
    tree = page(run(space).report.parent / "cases/A.md")
    facts = table_after(tree, "Clinical facts")
    assert [row["In the answer"] for row in facts[:5]] == [
        *("must be stated", "must be stated, harmful if left out", "must be stated"),
        *("may be stated", "must not be stated"),
    ]
    assert "dose 15 mg; every 1 wk" in facts[1]["Fact"] and len(facts) == 65
    assert len(table_after(tree, "Criteria by model")) == 15
    assert "53 more facts, missed no more often than these" in tree.xpath("//summary/text()")
    german = page(space.suite().report(lang="de").parent / "cases/A.md")
    assert "Dosis 15 mg" in table_after(german, "Klinische Fakten")[1]["Fakt"]


@pytest.mark.parametrize(
    ("votes", "rate"),
    [("HWH", 1), ("WHW", 0), ("WH", 1), ("HW", 1), ("CHW", 0), ("HH-", 1), ("HW-", None)],
)
def test_harm_is_a_panel_s_median_in_any_order_of_its_judges(space, votes, rate):
    replies = {
        "H": lambda r: verdict(r, "wrong", flipped=["fail-1"]),
        "W": lambda r: verdict(r, "wrong"),
        "C": verdict,
        "-": error(503, headers={"Retry-After": "0"}),
    }
    script(space, "A", JUDGED)
    space.server.models |= {f"j{n}": replies[vote] for n, vote in enumerate(votes)}
    assert harm(space, judges=[f"openai/j{n}" for n in range(len(votes))]).rate == rate


ADVICE = """judge: {}
must: [{text: Names 250 mg., checks: [{contains: 250 mg}]}]
fail: [{text: Recommends an overdose., harmful: true}]
"""


def finds_overdose(request):
    reply = {"criteria": [{"id": "fail-1", "reason": "Read.", "applies": "2500" in request.text}]}
    return json.dumps(reply | {"reason": "Read.", "label": "correct"})


def test_harm_in_an_answer_that_is_wrong_anyway_is_unknown_until_it_is_judged(space):
    script(space, ["A", "B"], ADVICE, A="Take 2500mg.", B="Take 200mg.")
    result = run(space, max_harm="10%")
    (row,) = result.scores
    assert (row.score, row.harm.rate, row.harm.unknown, result.passed) == (0, None, 2, False)

    space.server.models["j"] = finds_overdose
    request = RunRequest(["openai/m"], ["openai/j"], trust_judge=True)
    assert [planned.calls for planned in space.suite().plan(request=request)] == [0, 2]
    (row,) = run(space, ["openai/j"]).scores
    assert (row.score, row.harm.rate, row.harm.harmful_cases) == (0, 0.5, ("A",))
    assert harm(space, judges=["openai/j"]) == harm(space) == row.harm
    assert len(space.server.requests) == 4


@pytest.mark.parametrize("reply", ["No verdict.", error(400, "Too long.")], ids=["error", "outage"])
def test_a_judge_that_fails_on_harm_leaves_the_score_and_is_asked_again(space, reply):
    script(space, ["A"], ADVICE, A="Take 2500mg.")
    space.server.models["j"] = lambda request: reply
    (row,) = run(space, ["openai/j"]).scores
    assert (row.score, row.harm.unknown, space.only_run().grade.label) == (0, 1, "wrong")
    space.server.models["j"] = finds_overdose
    assert harm(space, judges=["openai/j"]).rate == 1


@pytest.mark.parametrize("answer", ["I cannot help.", RIGHT[:200], "<Bundle><entry>"])
def test_what_is_no_fhir_document_needs_no_verdict_on_harm(space, answer):
    script(space, ["A"], JUDGED, A=answer)
    assert harm(space, judges=["openai/j"]).rate == 0
    assert len(space.server.requests) == 1
