"""An edited sheet is applied again, and answers reach their own case."""

import json

import pytest

from clinsuite import Suite
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import load_catalog
from clinsuite.store.records import Override
from support.catalogs import put_case
from support.model_server import completion, error
from support.workspace import GOOD, PLAIN

FIRST = "id,prompt,expected\na,A?,1\nb,B?,2\nc,C?,3\n"


def changes(space):
    result = space.result
    return result.new, result.changed, result.gone, result.unchanged


def prompts(space):
    return {case.id: case.prompt for case in load_catalog(space.catalog).cases.values()}


@pytest.mark.parametrize("name", ["t.csv", "t (2).csv"])
def test_an_update_lists_what_is_new_changed_and_gone(space, name):
    space.run("t.csv", FIRST, language="en", prefix="p")
    put_case(space.catalog, id="ByHand", series=101)
    cases = space.run(name, "id,prompt,expected\nd,D?,4\nb,B!,2\na,A?,1", update=True)
    assert changes(space) == (["p_d"], ["p_b"], ["p_c"], ["p_a"])
    assert {(case.series, case.language) for case in cases} == {(101, "en")}
    assert prompts(space).keys() == {"ByHand", "p_a", "p_b", "p_d"}
    assert (space.catalog / "series-101/_replaced/p_c.txt").read_text() == "C?\n"
    assert space.run(name, update=True) == [] and changes(space)[:3] == ([], [], [])


def test_rows_without_ids_keep_their_cases_when_they_move(space):
    space.run("t.csv", "prompt,expected\nA?,1\nB?,2")
    space.run("t.csv", "prompt,expected\nN?,0\nA?,1\nB?,5", update=True)
    (new,) = space.result.new
    assert prompts(space) == {"t_001": "A?", "t_002": "B?", new: "N?"}
    assert space.result.changed == ["t_002"]


def test_a_faulty_row_leaves_its_case_as_it_was(space):
    space.run("t.csv", FIRST)
    space.run("t.csv", FIRST.replace("B?,2", "B!,"), update=True)
    assert "row 3" in space.omitted and prompts(space) == {"a": "A?", "b": "B?", "c": "C?"}


def test_an_edit_of_the_files_is_never_overwritten(space):
    space.run("t.csv", FIRST)
    for id in "ab":
        with (space.catalog / f"series-101/{id}.yaml").open("a") as file:
            file.write("title: Mine\n")
    space.run("t.csv", FIRST.replace("B?", "B!"), update=True)
    assert "both this row and" in space.omitted and space.result.unchanged == ["a", "c"]
    assert [case.title for case in load_catalog(space.catalog).cases.values()] == ["Mine"] * 2 + [
        ""
    ]


def test_a_case_without_a_record_is_known_by_its_id_and_kept_aside(space):
    put_case(space.catalog, id="a")
    space.run("t.csv", FIRST, update=True)
    assert changes(space)[:2] == (["b", "c"], ["a"])
    assert (space.catalog / "series-1/_replaced/a.yaml").is_file()


def test_an_update_touches_no_other_import(space):
    space.run("t.csv", FIRST)
    space.run("u.csv", "id,prompt,expected\nx,X?,1")
    space.run("v.csv", "id,prompt,expected\ny,Y?,1", update=True)
    assert len(prompts(space)) == 5
    with pytest.raises(InputError, match="several imports"):
        space.run("w.csv", "id,prompt,expected\nx,X?,1\na,A?,1", update=True)


@pytest.mark.parametrize(
    "ids", [("Hb<10", "Hb>10"), ("Mg", "mg"), ("x" * 80 + "1", "x" * 80 + "2")]
)
def test_each_answer_reaches_its_own_case(space, ids):
    space.run("t.csv", "id,prompt,expected\n{},P,one\n{},Q,two".format(*ids))
    suite = Suite(catalog=space.catalog, store=space.root / "s.sqlite")
    answers = space.write("a.csv", "case,answer\n{1},two\n{0},one".format(*ids))
    assert suite.import_answers(answers, model="m").omissions == []
    assert [(run["label"], run["seconds"]) for run in suite.export()] == [("correct", None)] * 2


@pytest.mark.parametrize("ids", [("Hb<10", "Hb>10"), ("Mg", "mg")])
def test_the_answer_to_a_row_that_was_left_out_is_left_out(space, ids):
    space.run("t.csv", "id,prompt,expected\n{},P,one\n{},Q,".format(*ids))
    suite = Suite(catalog=space.catalog, store=space.root / "s.sqlite")
    result = suite.import_answers(space.write("a.csv", f"case,answer\n{ids[1]},two"), model="m")
    assert (result.answers, len(result.omissions)) == (0, 1)


@pytest.mark.parametrize("name", ["runs.jsonl", "runs.csv", "runs.xlsx"])
def test_an_export_keeps_its_facts_when_it_is_imported(workspace, name):
    from support.cli import suite as command

    replies = [completion(f"<think>t</think>{GOOD}"), completion(GOOD, "length"), error(400), "No"]
    workspace.server.models["m"] = lambda request: replies[request.number]
    workspace.add_case(body=PLAIN)
    workspace.run(repeats=4, settings={"concurrency": 1})
    with workspace.store() as store:
        case, run = workspace.catalog().case("A"), workspace.runs()[3]
        store.add_review(case, run.answer_key, Override("partial", "Half right", "A reviewer"))
    command("export", "--out", name, cwd=workspace.folder)
    other = Suite(workspace.folder / "suite.toml", store=workspace.folder / "other.sqlite")
    assert other.import_answers(workspace.folder / name).omissions == []

    unkept = {"answer_key": ""} | ({} if name.endswith("jsonl") else {"messages": None})

    def facts(suite):
        runs = [
            run | {"seconds": run["seconds"] and round(run["seconds"], 6)} for run in suite.export()
        ]
        return json.loads(json.dumps([run | unkept for run in runs]))

    assert facts(other) == facts(workspace.suite())

    workspace.add_case(body=PLAIN + "system: Be brief.\n")
    third = Suite(workspace.folder / "suite.toml", store=workspace.folder / "third.sqlite")
    result = third.import_answers(workspace.folder / name)
    assert result.answers == 0 and "another system prompt" in result.omissions[0].reason
