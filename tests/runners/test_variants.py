"""An entry's system prompt, wrapper and examples go to the model, and never to a judge."""

import pytest

from clinsuite import InputError, RunRequest, Suite
from clinsuite.runners.variants import varied
from clinsuite.store.records import Variant
from support.cli import suite
from support.model_server import verdict
from support.report_pages import page
from support.stored_runs import rubric_case
from support.workspace import GOOD, JUDGED, PLAIN

TERSE = """
[models.terse]
model = "openai/m"
system = "Be terse."
wrapper = 'Task: {{prompt}} \\1 {0}'
examples = [{ user = "Q {{prompt}}", assistant = "A" }]
"""


def sent(request):
    return [(message["role"], message["content"]) for message in request.body["messages"]]


@pytest.mark.parametrize("cluster", [None, "local"])
def test_the_variant_is_sent_and_stored_and_the_judge_sees_the_case(workspace, cluster):
    workspace.configure(TERSE + '[models.j]\nmodel = "openai/j"\nsystem = "Be terse."')
    turns = "turns: [{role: user, content: Hi}, {role: assistant, content: Yes}]\n"
    workspace.add_case(body=f"{JUDGED}system: Answer in English.\n{turns}", prompt=r"{{prompt}} \1")
    workspace.run(["terse"], ["j"], cluster=cluster)
    (request,) = workspace.server.calls("m")
    assert sent(request) == [
        ("system", "Be terse.\n\nAnswer in English."),
        *(("user", "Q {{prompt}}"), ("assistant", "A"), ("user", "Hi"), ("assistant", "Yes")),
        ("user", r"Task: {{prompt}} \1 \1 {0}"),
    ]
    assert workspace.only_run().attempt.messages[:-1] == request.body["messages"]
    (judged,) = workspace.server.calls("j")
    assert "Answer in English." in judged.text
    assert "Be terse" not in judged.text and "Task: {{" not in judged.text


def test_later_turns_stay_as_they_are():
    case = rubric_case("A", prompt="Look it up")
    later = [
        {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
        {"role": "tool", "content": "Look it up", "tool_call_id": "1"},
        {"role": "user", "content": "Look it up"},
    ]
    variant = Variant("S", "<{{prompt}}>", (("u", "a"),))
    first = varied(case.messages, variant, case)
    assert [message["content"] for message in first] == ["S", "u", "a", "<Look it up>"]
    assert varied([*case.messages, *later], variant, case) == [*first, *later]
    assert case.messages == [{"role": "user", "content": "Look it up"}]


def test_files_give_the_same_contestant_and_an_edit_another(workspace, caplog):
    workspace.add_case(body=PLAIN)
    workspace.configure(TERSE)
    workspace.run(["terse"])
    (workspace.folder / "s.txt").write_bytes(b"\xef\xbb\xbfBe terse.\r\n")
    (workspace.folder / "e.jsonl").write_text('{"user": "Q {{prompt}}", "assistant": "A"}\n')
    with_files = TERSE.replace('"Be terse."', '{ file = "s.txt" }').partition("examples")[0]
    workspace.configure(with_files + 'examples = { file = "e.jsonl" }')
    assert workspace.run(["terse"]).model_usage.calls == 0
    (workspace.folder / "s.txt").write_text("Be kind.")
    workspace.suite().report()
    assert "another prompt than its entry has now" in caplog.text
    assert workspace.run(["terse"]).model_usage.calls == 1
    assert all(run.contestant.title.startswith("terse (prompt ") for run in workspace.runs())
    (workspace.folder / "s.txt").unlink()
    assert "Be kind." in workspace.suite().report().read_text("utf-8")


def test_runs_from_before_a_variant_do_not_keep_the_bare_name(workspace):
    workspace.add_case(body=PLAIN)
    workspace.run()
    workspace.run(system="Be terse.")
    assert workspace.runs()[0].contestant.title == "openai/m (plain prompt)"


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ('wrapper = "Task: {prompt}"', "must hold {{prompt}} once"),
        ('wrapper = "{{prompt}} {{ prompt }}"', "holds it 2 times"),
        ('system = { file = "lost.txt" }', "lost.txt: No such file"),
        ("system = 3", "models.x.system: expected a text"),
        ('examples = [{ user = "Q" }]', "needs `user` and `assistant`"),
        ('examples = [{ user = "Q", assistant = "" }]', "has no text"),
    ],
)
def test_a_wrong_variant_is_refused(workspace, entry, message):
    workspace.add_case(body=PLAIN)
    workspace.configure(f'[models.x]\nmodel = "openai/m"\n{entry}')
    with pytest.raises(InputError) as refusal:
        workspace.run(["x"])
    assert message in str(refusal.value) and not workspace.server.requests


def test_plan_and_budget_count_the_variant(workspace):
    workspace.add_case(body=PLAIN)
    plain = {"model": "openai/m", "input_price": 1, "output_price": 0}
    models = {"plain": plain, "long": plain | {"system": "x" * 30_000}}
    own = Suite(workspace.folder / "suite.toml", api_base=workspace.server.url, models=models)
    short, long = own.plan(request=RunRequest(["plain", "long"]))
    assert long.input_tokens - short.input_tokens == 10_000
    assert not own.run(request=RunRequest("long", max_cost=0.01)).passed
    assert own.run(request=RunRequest("plain", max_cost=0.01)).passed


def test_two_variants_are_paired_and_their_model_judges_itself(workspace):
    workspace.configure(TERSE)
    workspace.add_case()
    workspace.server.models["m"] = lambda r: verdict(r) if "Open criteria" in r.text else GOOD
    request = RunRequest(["openai/m", "terse"], "terse", trust_judge=True, tag="t")
    result = workspace.suite().run(request=request, lang="en")
    assert [row.self_judged for row in result.scores] == [True, True]
    assert workspace.suite().compare("openai/m#t", "terse#t")[0].cases == 1
    assert "+ Be terse." in page(result.report).text_content()


def test_options_stand_over_the_entry_and_spare_the_judge(workspace):
    workspace.add_case()
    entry = '[models."openai/m"]\nsystem = "{}"\nsampling = {{temperature = {}, max_tokens = {}}}'
    workspace.configure(entry.format("Old", 1, 5))
    options = ("--system", "New", "--temperature", "0.0", "--max-tokens", 9)
    judge = ("--judge", "openai/j", "--trust-judge")
    suite(*workspace.arguments(*options, *judge), cwd=workspace.folder)
    model, judged = workspace.server.requests
    assert (model.body["temperature"], model.body["max_tokens"]) == (0, 9)
    assert sent(model)[0] == ("system", "New") and "max_tokens" not in judged.body
    workspace.configure(entry.format("New", 0, 9))
    assert workspace.run().model_usage.calls == 0
