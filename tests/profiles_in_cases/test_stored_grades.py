"""Guides are part of a grade's key, and reports say what they did not cover."""

import json
import re
import shutil
import socket

import pytest

from clinsuite import RunRequest, Suite
from clinsuite.runners import graders
from clinsuite.store.records import Override
from support.cli import suite
from support.guides import BASE, MENTIONS, NAMED, NAMELESS, PATIENT, bundle, write_guide

NAMES = f"guides: guide\nprofile: {PATIENT}\n"


def exported(space):
    (run,) = space.suite().export(lang="en")
    return run


def test_editing_a_profile_regrades_and_moving_it_does_not(space):
    space.add_case(body=NAMES)
    space.run()
    with space.store() as store:
        case = space.catalog().cases["A"]
        store.add_review(case, space.only_run().answer_key, Override("partial", "Wrong name"))
    (space.cases / "guide").rename(space.cases / "moved")
    space.add_case(body=NAMES.replace(": guide", ": moved"))
    assert exported(space)["label"] == "partial"
    write_guide(space.cases / "moved", gender={"min": 1})
    run = exported(space)
    assert (run["label"], run["suspended_override"]) == ("wrong", "partial")
    assert len(space.server.calls("m")) == 1


def test_results_outlive_their_guide(space):
    space.add_case(body=NAMES + MENTIONS + "  - Is plausible\njudge: {}\n")
    space.run(judges=["openai/j"])
    shutil.move(space.cases / "guide", space.folder / "away")
    result = suite("report", "--lang", "en", cwd=space.folder)
    assert "A.yaml, line 3: guides:" in result.stderr
    assert "can no longer be loaded" in (space.folder / "report/README.md").read_text("utf-8")
    run = exported(space)
    assert run["label"] == "correct" and "guides:" in run["guides_missing"]
    shutil.move(space.folder / "away", space.cases / "guide")
    assert exported(space) == run | {"guides_missing": ""}


def test_a_completed_guide_gives_the_score_that_was_open(space):
    write_guide(space.cases / "guide", name={"type": [{"code": "HumanName", "profile": [BASE]}]})
    space.add_case(body=NAMES)
    (score,) = space.suite().run(request=RunRequest(["openai/m"])).scores
    assert (score.score, score.open_range, score.failed_checks) == (None, (0, 1), 1)
    write_guide(space.cases / "guide")
    assert exported(space)["label"] == "correct"


def test_reading_keeps_the_terminology_option_of_the_last_run(space):
    space.add_case(body="valid_fhir: true\n" + MENTIONS)
    space.add_case("B", MENTIONS)

    def hashes():
        return [run["rubric_sha256"] for run in space.suite().export()]

    space.run()
    before = hashes()
    suite("judge", "--tx", "off", cwd=space.folder)
    after = hashes()
    assert (after[0] != before[0], after[1]) == (True, before[1])
    Suite(space.folder / "suite.toml").run(request=RunRequest(stored_only=True))
    assert hashes() == before


def test_loading_a_guide_is_outside_the_limit_of_an_answer(space, monkeypatch):
    limits = []
    call = graders._Process._call

    def noted(process, job, cpu_seconds, *arguments):
        limits.append((job, bool(cpu_seconds)))
        return call(process, job, cpu_seconds, *arguments)

    monkeypatch.setattr(graders._Process, "_call", noted)
    space.add_case(body=NAMES)
    with graders.Graders(space.settings().grading) as fresh:
        fresh.assess(space.catalog().cases["A"], graders.Attempt(json.dumps(NAMED)))
    assert [job for job in limits if job[0] != "start"] == [
        ("load_guides", False),
        ("assess", True),
    ]


def test_a_cluster_grades_by_the_coordinators_guides(space):
    pytest.importorskip("distributed")
    space.add_case(body=NAMES)
    space.server.models["m"] = json.dumps(NAMELESS)
    suite(*space.arguments("--cluster", "local"), cwd=space.folder)
    assert space.only_run().grade.label == "wrong"


def test_every_score_says_what_was_not_checked(space):
    binding = {"strength": "required", "valueSet": f"{BASE}/statuses"}
    write_guide(space.cases / "guide", maritalStatus={"binding": binding})
    space.add_case(body=NAMES)
    answer = NAMED | {
        "meta": {"profile": [f"{BASE}/other"]},
        "extension": [{"url": f"{BASE}/colour", "valueString": "red"}],
        "maritalStatus": {"coding": [{"system": f"{BASE}/codes", "code": "x"}]},
    }
    space.server.models["m"] = json.dumps(answer)
    remark = "not checked: 1 profile, 1 extension, 1 value set, 1 code system"
    assert remark in suite(*space.arguments("--lang", "en"), cwd=space.folder).stdout
    pages = list((space.folder / "report").rglob("*.md"))
    assert len(pages) == 4
    for page in pages:
        assert remark in (text := page.read_text("utf-8")) and f"{BASE}/statuses" in text
    assert exported(space)["not_checked"] == (
        f"Profiles: {BASE}/other; Extensions: {BASE}/colour; Value sets: {BASE}/statuses; "
        f"Code systems: {BASE}/codes"
    )


def test_the_series_page_counts_each_mistake_once_a_run(space):
    space.add_case(body=NAMES)
    faulty = bundle(*[NAMELESS] * 30, *[NAMED | {"gender": "weiblich"}] * 2)
    faulty["entry"][:0] = bundle(*[{}] * 60, *[NAMED | {"x": 1}] * 25)["entry"][60:]
    space.server.models["m"] = lambda request: json.dumps(faulty if request.number else NAMED)
    suite(*space.arguments("--repeats", 3, "--concurrency", 1, "--lang", "en"), cwd=space.folder)
    page = (space.folder / "report/series/1.md").read_text("utf-8")
    case_page = (space.folder / "report/cases/A.md").read_text("utf-8")
    for mistake in ("`Patient.name`", "`weiblich`"):
        (row,) = [line for line in page.splitlines() if mistake in line]
        anchor = re.search(r"\| 2 \| \[A\]\(\.\./cases/A\.md#(.+)\)", row)[1]
        assert f'"{anchor}"' in case_page


def test_the_terminology_setting_decides_how_codes_are_checked(space, tmp_path):
    def status(*options, expect=0):
        env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
        suite(*space.arguments(*options), cwd=space.folder, env=env, expect=expect)
        return (run := exported(space))["status"], run["label"]

    space.add_case(body="valid_fhir: true\n" + MENTIONS)
    codes = [{"system": "http://loinc.org", "code": code} for code in ("2951-3", "2823-3")]
    answer = {"resourceType": "Observation", "status": "final", "code": {"coding": codes}}
    space.server.models["m"] = json.dumps(answer)
    assert status() == ("graded", "mostly_correct")
    assert space.only_run().grade.wrong_codes == (("http://loinc.org", "2951-3"),)
    assert status("--tx", "off") == ("graded", "correct")
    assert exported(space)["not_checked"] == "Code systems: http://loinc.org"
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}/fhir"
        assert status("--tx", url, expect=1) == ("check_failed", None)
    assert len(space.server.calls("m")) == 1
