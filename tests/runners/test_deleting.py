"""`suite delete` leaves none of the text in the store, and harms no other run."""

import os
import pty
import shutil
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from clinsuite import InputError, RunRequest, Suite
from clinsuite.store.records import Override
from support.cli import COMMAND, environment, json_lines, suite
from support.model_server import completion, error, judged_answer, verdict
from support.shared import CHECKOUT
from support.workspace import GOOD, JUDGED, PLAIN

JUDGE = ["openai/j"]


def content(workspace):
    return b"".join(path.read_bytes() for path in workspace.folder.glob("store.sqlite*"))


def left(workspace):
    return [(run.case, run.contestant.title) for run in workspace.runs()]


@pytest.fixture
def filled(workspace):
    """Meier is in a prompt, and in answers, an error, verdicts, a review and a calibration."""
    workspace.add_case("Meier", prompt="What does Meier take?" + " Long." * 3000)
    workspace.add_case("B")
    workspace.configure('[models.v]\nmodel = "openai/m"\nsystem = "Hidden rule"')
    workspace.server.models |= {
        "m": lambda r: f"{GOOD} {'Meier' * ('Meier' in r.text)} {'Huber' * ('Hidden' in r.text)}",
        "down": lambda request: error(400, request.text[:30]),
        "j": lambda request: verdict(request, reason=judged_answer(request)),
    }
    workspace.run(["openai/m", "v", "openai/down"], JUDGE)
    with workspace.store() as store:
        for run in filter(lambda run: run.attempt, workspace.runs()):
            override = Override("partial", f"Seen: {run.attempt.answer}")
            store.add_review(workspace.catalog().cases[run.case], run.answer_key, override)
    workspace.suite().calibrate(judges=JUDGE, overrides=True)
    return workspace


@pytest.mark.parametrize(
    ("filters", "texts", "runs"),
    [({"cases": "Meier"}, [b"Meier", b"Long."], 3), ({"models": "v"}, [b"Huber", b"Hidden"], 2)],
)
def test_no_text_is_left_and_the_rest_is_whole(filled, filters, texts, runs):
    before = list(filled.suite().export())
    with filled.store():  # An open store keeps its log.
        assert all(text in content(filled) for text in texts)
        assert filled.suite().delete(**filters).runs == runs
        assert not any(text in content(filled) for text in texts)
    gone = set(filters.values())
    assert list(filled.suite().export()) == [
        r for r in before if not gone & {r["case"], r["model"]}
    ]
    assert filled.run(["openai/m", "v"], JUDGE).model_usage.calls == 2


def test_the_command_shows_asks_and_refuses(filled):
    def delete(*arguments, expect):
        return suite("delete", *arguments, cwd=filled.folder, expect=expect)

    def typed(answer):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, answer)
        command = [*COMMAND, "delete", "--model", "v"]
        ended = subprocess.run(command, cwd=filled.folder, env=environment(), stdin=terminal)
        os.close(keyboard)
        os.close(terminal)
        return ended.returncode, len(left(filled))

    assert "Say what to delete" in delete("--yes", expect=2).stderr
    command = [*COMMAND, "delete", "--series", "1"]
    piped = subprocess.run(command, cwd=filled.folder, input=b"y\n", capture_output=True)
    assert b"B, Meier" in piped.stdout and b"Add --yes" in piped.stderr and piped.returncode == 2
    assert [typed(b"\n"), typed(b"y\n")] == [(1, 6), (0, 4)]
    out = filled.suite().report().parent
    filled.suite().report(format="html")
    filled.suite().report(models="openai/m")
    (own := out / "cases/notes.md").write_text("Mine")
    assert "were removed" in delete("--series", 1, "--case", "B", "--yes", expect=0).stderr
    assert [path for path in out.rglob("[!.]*") if path.is_file()] == [own]
    rows = json_lines(suite("models", "--json", cwd=filled.folder))
    assert [(row["title"], row["runs"], row["failed_calls"]) for row in rows] == [
        *(("openai/down", 1, 1), ("openai/m", 1, 0))
    ]


@pytest.mark.parametrize("filters", [{"models": "V"}, {"cases": "Meyer"}, {"series": 77}])
def test_an_unknown_name_is_refused(filled, filters):
    with pytest.raises(InputError):
        filled.suite().delete(**filters)


def test_stale_runs_go_and_those_of_a_renamed_case_stay(workspace):
    for id in ("Edited", "Removed", "Renamed", "Regraded"):
        workspace.add_case(id, PLAIN, prompt=f"Old text of {id}")
    workspace.run()
    for path in [*workspace.cases.glob("Removed.*"), *workspace.cases.glob("Renamed.*")]:
        path.unlink()
    workspace.add_case("Edited", PLAIN)
    workspace.add_case("New", PLAIN, "Old text of Renamed")
    workspace.add_case("Regraded", JUDGED, "Old text of Regraded")
    workspace.suite().delete(stale=True)
    assert [case for case, _ in left(workspace)] == ["New", "Regraded"]
    assert b"of Edited" not in content(workspace) and b"Removed" not in content(workspace)


def test_a_renamed_case_does_not_come_back(workspace):
    workspace.add_case("Old", PLAIN, "Meier")
    workspace.run()
    for path in list(workspace.cases.iterdir()):
        path.rename(path.with_stem("New"))
    workspace.suite().delete(cases="New")
    assert not list(workspace.suite().export()) and b"Meier" not in content(workspace)


def test_a_template_means_its_rows(workspace):
    workspace.add_case("B", PLAIN)
    (workspace.cases / "_rows.csv").write_text("id,name\nL1,Meier\nL2,Huber\n")
    (workspace.cases / "Letters.txt").write_text("What does {{name}} take?")
    (workspace.cases / "Letters.yaml").write_text(f"rows: _rows.csv\n{PLAIN}")
    workspace.suite().lock()
    workspace.run()
    assert workspace.suite().delete(cases="Letters").runs == 2
    assert left(workspace) == [("B", "openai/m")]


def test_an_answer_that_two_cases_share_stays(workspace):
    for id in "AB":
        workspace.add_case(id, prompt="same")
    workspace.run(judges=JUDGE)
    assert workspace.suite().delete(cases="A").shared == 1
    assert workspace.only_run().attempt.answer == GOOD
    again = workspace.run(judges=JUDGE)
    assert again.model_usage.calls == again.judge_usage.calls == 0


def test_one_served_model_can_go(workspace):
    def serve(request):
        reply = completion(GOOD)
        reply.body["model"] = "v1" if " A " in request.text else "v2"
        return reply

    for id in "AB":
        workspace.add_case(id, PLAIN)
    workspace.server.models["m"] = serve
    workspace.run()
    workspace.suite().delete(models="openai/m [v1]")
    assert left(workspace) == [("B", "openai/m")]


@pytest.mark.parametrize("waiting", ["m", "j"])
@pytest.mark.parametrize("filters", [{"cases": "Meier"}, {"models": "openai/m"}])
def test_a_run_that_is_writing_goes_on_without_the_deleted(workspace, waiting, filters):
    arrived, deleted = threading.Semaphore(0), threading.Event()
    reply = {"m": lambda request: GOOD, "j": verdict}[waiting]

    def slow(request):
        arrived.release()
        deleted.wait(60)
        return reply(request)

    workspace.add_case("Meier")
    workspace.add_case("B")
    workspace.server.models[waiting] = slow
    with ThreadPoolExecutor() as pool:
        running = pool.submit(workspace.run, judges=JUDGE)
        assert arrived.acquire(timeout=60) and arrived.acquire(timeout=60)
        workspace.suite().delete(**filters)
        deleted.set()
        assert "has deleted meanwhile" in running.result().problems[0]
    assert b"Meier" not in content(workspace)
    expected = [("B", "graded")] if "cases" in filters else []
    assert [(run.case, run.status) for run in workspace.runs()] == expected
    assert not workspace.run(judges=JUDGE).problems and len(left(workspace)) == 2


def test_a_store_of_format_1(tmp_path):
    folder = shutil.copytree(CHECKOUT / "tests/released/format-1", tmp_path / "copy")
    with closing(sqlite3.connect(folder / "store.sqlite")) as database:
        database.executescript((folder / "store.sql").read_text("utf-8"))
    own = Suite(folder / "suite.toml", out=folder / "report")
    before = list(own.export())
    deletion = own.delete(cases="Drug_en")
    assert [path.name for path in deletion.backups] == ["store.sqlite.format-1.bak"]
    kept = [run for run in before if run["case"] != "Drug_en"]
    assert list(own.export()) == kept
    with closing(sqlite3.connect(folder / "store.sqlite")) as database:
        calls = {key for (key,) in database.execute("SELECT key FROM calls")}
    assert calls == {run["answer_key"] for run in kept} - {""}
    assert own.plan(request=RunRequest(repeats=2, trust_judge=True))[0].calls == deletion.runs
