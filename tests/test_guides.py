"""Every command of the guides runs against scripted models, and prints what the guide shows."""

import json
import re
import shutil

import openpyxl
import pytest
import yaml

from clinsuite import Selection, Suite
from clinsuite.judges.exam import exam_items
from support.manual import Reader, blocks
from support.model_server import ModelServer, judged_answer, verdict
from support.tool_calls import scripted

LETTERS = "".join(
    f'L{n:03},"Old{n}x was stopped. She now takes new{n}x 5 mg.",new{n}x,old{n}x\n'
    for n in range(3, 81)
)


@pytest.fixture(scope="module")
def cases():
    """The bundled cases that the guides run, by their prompts."""
    found = Suite().cases(Selection(series=[1, 2, 7]))
    return {case.messages[-1]["content"]: case for case in found}


@pytest.fixture
def reader(cases, tmp_path):
    def knowing(count):
        """Gives the reference answer in the first scenarios of a series, and else "10"."""

        def answer(request):
            case = cases.get(request.body["messages"][-1]["content"])
            is_known = case and (case.series == 2 or int(case.id.split("_")[1]) <= count)
            return case.reference if is_known else "10"

        return answer

    def examiner(request):
        known = {item.answer.strip(): item.label for item in exam_items("de")}
        return verdict(request, known.get(judged_answer(request).strip(), "mostly_correct"))

    def agent(request):
        solution = cases[request.body["messages"][1]["content"]].solution
        steps = [[("fhir", {"method": call.method, "url": call.url})] for call in solution.calls]
        return scripted(*steps, solution.answer)(request)

    models = {"small": knowing(11), "large": knowing(18), "examiner": examiner, "agent": agent}
    with ModelServer(**models, ward=ward(())) as server:
        yield Reader(tmp_path, server)


def ward(slips):
    """Names the stopped drug too in some letters: these, or without a system prompt a tenth."""

    def answer(request):
        stopped, drug = re.search(r"(\w+) was stopped.* (\w+) \d+ mg", request.text).groups()
        is_careful = request.body["messages"][0]["role"] == "system"
        slipped = drug in slips or (not is_careful and drug.endswith("0x"))
        return f"{drug}, {stopped}" if slipped else drug

    return answer


def fill(path, is_differing):
    """Label a sheet as the grades do, or differ on the first answer of each label.

    The rows' order follows the server's port, so a row's number would not repeat.
    """
    book = openpyxl.load_workbook(path)
    heading, *rows = book.active.rows
    seen = set()
    for row in rows:
        cells = {name.value: cell for name, cell in zip(heading, row, strict=True)}
        answer = str(cells["answer"].value)
        label = "wrong" if answer == "10" else "mostly_correct" if "<" in answer else "correct"
        cells["new_label"].value = "partial" if is_differing and label not in seen else label
        seen.add(label)
        cells["reason"].value = "Read against the source."
    book.save(path)


def test_comparing_and_reviewing(reader):
    def fill_sheets(command):
        if name := re.match(r"suite review import (\S+)", command):
            fill(reader.folder / name[1], is_differing=name[1] != "weber.xlsx")

    reader.follow("docs/guides/compare-models.md")
    assert (reader.folder / "results/report/index.html").exists()
    assert "openai/large" in (reader.folder / "summary.html").read_text("utf-8")
    reader.follow("docs/guides/reviewing.md", before=fill_sheets)
    assert any(json.loads(run)["overruled"] for run in reader.shell("suite export").splitlines())


def test_gating(reader):
    def add_letters(command):
        if command == "suite lock":
            with (reader.folder / "catalog/series-101/letters.csv").open("a") as file:
                file.write(LETTERS)

    reader.follow("docs/guides/gating.md", before=add_letters, until="## Gate every update")
    store = shutil.copy(reader.folder / "results/results.sqlite", reader.folder / "kept.sqlite")
    pipeline = yaml.safe_load(blocks("docs/guides/gating.md", "yaml")[-1])
    accept, compare = pipeline["model-gate"]["script"]
    assert "gate passes" in reader.shell(f"{accept}\n{compare}", CI_JOB_ID="1", STORE=store)
    reader.server.models["ward"] = ward({"new7x"})
    assert "too few cases" in reader.shell(accept, 1, CI_JOB_ID="2", STORE=store)
    assert "gave none: L007." in reader.shell(compare, 1, CI_JOB_ID="2", STORE=store)
    assert len(reader.server.requests) == 5 * 80


def test_evaluating_an_agent(reader):
    reader.follow("docs/guides/agents.md")
    assert reader.server.requests[-1].body["messages"][-1]["role"] == "tool"


def test_the_german_guide(reader):
    printed = reader.follow("docs/anleitung.md")
    assert "gesichert" in printed and "openai/large#neu" in printed


def test_the_commands_of_the_reference(reader):
    for name in ("models", "judges", "scoring", "reports"):
        reader.follow(f"docs/reference/{name}.md")
    assert {"ward#friday", "rag"} <= set(reader.shell("suite models").split())
    reader.follow("docs/reference/store.md")
    assert "rag" not in reader.shell("suite models").split()
    assert (reader.folder / "results/saved.sqlite").exists()
