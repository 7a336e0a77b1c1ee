import re

import pytest

from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection
from clinsuite.kinds.qc.problems import labels_of
from support.cli import suite
from support.model_server import ModelServer
from support.qc import answer, note, problem, write_json

SETTINGS = """
catalog = "catalog"
models.big = { model = "openai/exact", track = "A", billion_parameters = 72 }
models.tuned = { model = "openai/sloppy", track = "B", billion_parameters = 70 }
"""


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    """Of four notes. `sloppy` misses the first label of each and makes up a rule."""
    folder = tmp_path_factory.mktemp("report")
    heavy = [problem(rule) for rule in ("IC-XB-02", "IC-JW-01", "IC-RZCB-01", "DQ-RZ-01")]
    notes = [note("a", *heavy), note("b", *heavy[1:]), note("c", heavy[0]), note("d")]
    (folder / "suite.toml").write_text(SETTINGS, encoding="utf-8")
    suite("import", write_json(folder / "n.json", notes), "--series", 4, cwd=folder)
    cases = load_catalog(folder / "catalog").select(Selection())
    labels = {case.prompt: [label._asdict() for label in labels_of(case)] for case in cases}

    def exact(request):
        return answer(*labels[request.body["messages"][-1]["content"]])

    def sloppy(request):
        own = labels[request.body["messages"][-1]["content"]]
        return answer(*own[1:], {"rule_id": "X", "description": "<script>"}) if own else "?"

    with ModelServer(exact=exact, sloppy=sloppy) as server:
        models = ("--model", "big", "--model", "tuned", "--api-base", server.url)
        suite("run", "--series", 4, *models, "--repeats", 2, cwd=folder)
    suite("report", "--lang", "en", "--out", "en", cwd=folder)
    files = (folder / "en").rglob("*.md")
    return {path.stem: path.read_text(encoding="utf-8") for path in files}


def row(page, start):
    line = next(line for line in page.splitlines() if line.startswith(f"| {start}"))
    return [cell.strip() for cell in line.split("|")[2:-1]]


def test_tracks_baselines_and_size(pages):
    first, second = re.split("### Track B", pages["4"].partition("\n## ")[2].partition("\n## ")[0])
    assert "[big]" in first and "over 70B" in first and "[tuned]" not in first
    assert "[tuned]" in second and "over 70B" not in second
    for baseline in ("Constant baseline", "Cue-only baseline", "Rule-based checker"):
        assert baseline in first


def test_parts_and_breakdowns(pages):
    # Of 8 labels it finds 5, and invents 3.
    parts = pages["4"].partition("parts of Score_extract")[2]
    assert row(parts, "tuned") == ["62.5%", "62.5%", "62.5%", "100.0%", "70.0%"]
    assert "2 answers are unreadable" in parts
    assert row(pages["4"], "`IC-JW-01-V1`")[:3] == ["2", "100.0%", "66.7%"]
    (model,) = (text for name, text in pages.items() if name.startswith("tuned"))
    assert row(model, "Past history") == ["1.0", "0.0", "1.0", "100.0%", "50.0%", "66.7%"]
    assert row(model, "(not in the rules)")[:3] == ["0.0", "3.0", "0.0"]


def test_a_notes_page(pages):
    assert all(text in pages["a"] for text in ("Found: 3", "Invented: 1", "Missed: 1", "编号a"))
    assert "88: non-compliant" in pages["a"] and "91: compliant" in pages["a"]
    assert "no readable list" in pages["d"] and "no readable list" not in pages["a"]
