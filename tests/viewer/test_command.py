"""`suite view` and `Suite.view` on real files."""

import re
import signal
import subprocess
import sys
import time

import pytest
import requests

from clinsuite import InputError, RunRequest, Suite
from clinsuite.catalog.hashing import prompt_hash

PROMPT = "Name the capital of France."
CASE = """prompt_sha256: {hash}
language: en
must:
  - id: city
    text: It names the city.
    checks: [{{contains: {city}}}]
"""


def paris(prompt):
    return "Paris"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cases" / "series-100").mkdir(parents=True)
    (tmp_path / "cases" / "series-100" / "capital.yaml").write_text(
        CASE.format(hash=prompt_hash(PROMPT), city="Paris")
    )
    (tmp_path / "cases" / "series-100" / "capital.txt").write_text(PROMPT)
    return tmp_path


def eventually(url, text):
    deadline = time.monotonic() + 20
    while text not in (page := requests.get(url).text):
        assert time.monotonic() < deadline, page
        time.sleep(0.05)


def test_it_follows_a_new_store_and_edited_cases(folder):
    suite = Suite(catalog="cases", models={"m": {"function": paris}})
    case = folder / "cases" / "series-100" / "capital.yaml"
    with suite.view(lang="en") as view:
        correct = view.url + "runs.html?label=correct"
        eventually(correct, "No run matches")
        suite.run(request=RunRequest(["m"]))
        eventually(correct, "1 run matches")
        case.write_text("must: [")
        eventually(correct, "capital.yaml")
        case.write_text(CASE.format(hash=prompt_hash(PROMPT), city="Lyon"))
        eventually(view.url + "runs.html?criterion=city", "1 run matches")
        assert "No run matches" in requests.get(correct).text
        for file in list(case.parent.glob("capital.*")):
            file.rename(file.with_stem("renamed"))
        eventually(view.url + "runs.html", "renamed #1")
        assert "capital #1" not in requests.get(view.url + "runs.html").text
        assert requests.get(view.url).ok
    with pytest.raises(requests.ConnectionError):
        requests.get(view.url)


@pytest.mark.parametrize(
    ("store", "port", "message"), [("typo.sqlite", 0, "no such store"), (None, 70_000, "no port")]
)
def test_bad_input_is_named(folder, store, port, message):
    with pytest.raises(InputError, match=message):
        Suite(catalog="cases", store=store).view(port=port, lang="en")


def test_the_command_prints_its_address_and_ends_on_ctrl_c(folder):
    command = [sys.executable, "-m", "clinsuite", "view", "--catalog", "cases", "--no-browser"]
    with subprocess.Popen(
        [*command, "--lang", "zh"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        try:
            url = child.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}/", url)
            assert '<html lang="zh">' in requests.get(url).text
        finally:
            child.send_signal(signal.SIGINT)
        rest, notes = child.communicate(timeout=30)
    assert (child.returncode, rest) == (0, "")
    assert notes.endswith("查看器已停止。\n") and url.split("/")[3] not in notes
