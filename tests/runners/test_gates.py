"""A score is the model's doing alone, and a gate passes only on what is known."""

import pytest

from clinsuite import RunRequest, Selection
from support.catalogs import invoke
from support.model_server import completion, error, verdict
from support.workspace import GOOD, JUDGED, PLAIN


@pytest.fixture
def space(workspace, monkeypatch):
    monkeypatch.chdir(workspace.folder)
    workspace.configure(f'api_base = "{workspace.server.url}"\nconcurrency = 1\n')
    for id in "AB":
        workspace.add_case(id, PLAIN)
    return workspace


def scores(space, *models, **request):
    request = RunRequest([f"openai/{name}" for name in models], stored_only=not models, **request)
    return space.suite().run(request=request).scores


def gate(*arguments, expect=1):
    return invoke("judge", "--fail-under", "10%", *arguments, expect=expect).stderr


def served_as(name):
    reply = completion(GOOD)
    reply.body |= {"model": name, "system_fingerprint": f"fp-{name}"}
    return reply


def test_a_withheld_answer_is_not_answered_and_not_asked_again(space):
    space.server.models["m"] = lambda r: completion(GOOD, "stop" if r.number else "content_filter")
    for _ in range(2):
        (row,) = scores(space, "m")
        assert (row.score, row.withheld, len(space.server.requests)) == (0.5, 1, 2)
    assert space.runs()[0].grade.label == "not_answered"
    assert "Inhaltsfilter" in (space.folder / "report/cases/A.md").read_text("utf-8")


def test_one_failed_repeat_leaves_a_range_that_passes_no_gate(space):
    space.server.models["m"] = lambda request: error(400) if request.number == 3 else GOOD
    (row,) = scores(space, "m", repeats=2)
    assert (row.score, row.open_range, row.interval) == (None, (0.75, 1), None)
    assert "failed calls: 1" in gate()
    scores(space, "m", repeats=2)
    gate(expect=0)


def test_runs_that_a_stopped_command_did_not_reach_are_missing(space):
    space.configure(
        f'api_base = "{space.server.url}"\n[models."openai/m"]\n'
        "input_price = 0\noutput_price = 10000\nsampling = {max_tokens = 50}"
    )
    (row,) = scores(space, "m", repeats=2, max_cost=1.2)
    assert (row.graded, row.missing, row.open_range) == (2, 2, (0.5, 1))
    assert "missing runs: 2" in gate()
    assert 'tests="4" failures="0" errors="2"' in invoke("export", "--format", "junit").stdout
    assert "2 Runs fehlen" in (space.folder / "report/README.md").read_text("utf-8")
    assert scores(space, "m")[0].score == 1  # the latest command says how many repeats are wanted


def test_a_gate_needs_every_selected_case(space):
    space.suite().run(Selection(cases=["A"]), RunRequest(["openai/m"]))
    assert "without a run: 1" in gate()
    gate("--case", "A", expect=0)


def test_a_range_passes_no_gate_however_high_it_starts(space):
    space.add_case("B", JUDGED)
    assert scores(space, "m")[0].open_range == (0.5, 1)
    assert "await a judge: 1" in gate()


def test_an_unreachable_judge_gives_no_score_and_exit_1(space):
    space.add_case("B", JUDGED)
    space.server.models["j"] = error(503)
    invoke("run", "--model", "openai/m", "--judge", "openai/j", "--trust-judge", expect=1)
    record = list(space.suite().export())[1]
    assert (record["status"], record["score"]) == ("awaiting_judge", None)
    assert "HTTP 503" in (space.folder / "report/cases/B.md").read_text("utf-8")


@pytest.mark.parametrize("failure", [error(400), "no verdict"])
def test_a_failing_judge_leaves_the_grade_that_another_process_stored_meanwhile(space, failure):
    space.add_case("B", JUDGED)

    def slow(request):
        if request.number == 0:
            space.run(judges=["openai/j"])
        return failure

    space.server.models["slow"] = slow
    assert space.run(judges=["openai/slow"]).problems
    assert space.runs()[1].grade.label == "correct"


def test_two_judges_give_no_rank_until_one_has_graded_both(space):
    for id in "AB":
        space.add_case(id, JUDGED)
    space.server.models |= {"n": GOOD, "harsh": lambda request: verdict(request, "partial")}
    scores(space, "m", judges=["openai/j"], trust_judge=True)
    scores(space, "n", judges=["openai/harsh"], trust_judge=True)
    overview = space.folder / "report/README.md"
    assert "| 1 | [openai/" not in (text := overview.read_text("utf-8"))
    assert "suite judge --judge" in text
    scores(space, judges=["openai/j"], trust_judge=True)
    assert overview.read_text("utf-8").count("| 1 | [openai/") == 2


def test_a_model_that_judges_itself_needs_trust(space):
    space.add_case("B", JUDGED)
    space.configure(
        f'api_base = "{space.server.url}"\n'
        '[models.other]\nmodel = "hosted_vllm/m"\nsampling = {temperature = 0}'
    )
    space.server.models["m"] = lambda r: verdict(r) if "Open criteria" in r.text else GOOD
    scores(space, "m", judges=["other"], trust_judge=True)
    assert "judged itself" in gate()
    gate("--trust-judge", expect=0)
    space.server.models["n"] = GOOD
    scores(space, "n", judges=["other"], trust_judge=True)
    compare = ("compare", "openai/n", "openai/m", "--fail-if-worse")
    assert "judged itself" in invoke(*compare, expect=1).stderr
    invoke(*compare, "--trust-judge")


def test_two_served_models_are_shown_apart_unless_it_is_a_router(space):
    space.server.models["m"] = lambda request: served_as(f"v{request.number}")
    titles = [row.contestant.title for row in scores(space, "m")]
    assert titles == ["openai/m [v0]", "openai/m [v1]"]
    assert "(v0, v1)" in gate()
    gate("--case", "A", expect=0)
    pages = [path.read_text("utf-8") for path in (space.folder / "report/models").iterdir()]
    assert sorted("fp-v0" in page for page in pages) == [False, True]

    space.configure(f'api_base = "{space.server.url}"\n[models."openai/m"]\nrouter = true')
    assert [(row.contestant.title, row.score) for row in scores(space, "m")] == [("openai/m", 1)]
    gate(expect=0)


def test_one_model_under_several_names_is_one_contestant(space):
    space.configure(f'api_base = "{space.server.url}"\n[models.ward]\nmodel = "openai/m"')
    space.run(["m", "hosted_vllm/m", "ward"])
    space.run(["ollama/m"])
    assert {run.contestant.title for run in space.runs()} == {"ollama/m"}
    assert len(space.server.requests) == len(space.runs()) == 2
    assert len(list(space.suite().export(models=["ward"]))) == 2


@pytest.mark.parametrize(
    ("check", "answer", "label"),
    [
        ("{contains: Observation}", "maybe Observation? No, it", "partial"),
        ("{contains: Observation}", "**Observation**", "correct"),
        ("{contains: Observation}", "maybe Specimen? No, it", "wrong"),
        ("{regex: Obs}", "Observation, or rather", "partial"),
        ("{regex: {pattern: 'Obs\\w+', whole: true}}", "Observation", "correct"),
        ("{number: 5}", "5 at first sight, but", "partial"),
        ("{any: [{number: 5}, {equals: five}]}", "5", "correct"),
    ],
)
def test_a_cut_off_answer_is_at_most_partial_unless_it_is_whole(space, check, answer, label):
    space.add_case("A", f"must:\n  - text: Right\n    checks: [{check}]\n")
    space.server.models["m"] = completion(answer, "length")
    space.run()
    assert space.runs()[0].grade.label == label


def test_a_judge_cannot_lift_a_cut_off_answer(space):
    space.add_case("A", JUDGED)
    space.server.models["m"] = completion(f"{GOOD}, unless", "length")
    space.run(judges=["openai/j"])
    assert space.runs()[0].grade.label == "partial"


OWN_CHECK = """
from pathlib import Path
from clinsuite import check

@check
def listed(answer):
    return answer in Path(__file__).with_name("formulary.txt").read_text()
"""


def test_own_checks_run_again_and_one_that_crashes_leaves_no_score(space):
    (space.folder / "checks.py").write_text(OWN_CHECK)
    space.configure(f'api_base = "{space.server.url}"\nchecks = ["checks.py"]')
    space.add_case("A", "must:\n  - {text: Listed, checks: [listed]}\n  - Short\njudge: {}\n")
    formulary = space.folder / "formulary.txt"
    formulary.write_text(GOOD)
    assert scores(space, "m", judges=["openai/j"], trust_judge=True)[0].score == 1

    formulary.unlink()
    assert "FileNotFoundError" in invoke("judge", expect=1).stderr
    assert [(r["status"], r["score"]) for r in space.suite().export()] == [
        ("check_failed", None),
        ("graded", 1),
    ]

    formulary.write_text(GOOD)
    assert scores(space)[0].score == 1  # with the verdict that was paid for
    formulary.write_text("Heparin")
    assert scores(space)[0].open_range == (0.5, 0.9)
    assert len(space.server.calls("j")) == 1
