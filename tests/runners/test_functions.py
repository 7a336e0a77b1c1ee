"""A Python function answers in place of a model."""

import asyncio
import functools
import signal
import subprocess
import sys
import threading
import time
from itertools import count
from pathlib import Path

import pytest

from clinsuite import InputError, RunRequest, Suite
from clinsuite.judges.core import Attempt, kind_of
from clinsuite.runners.functions.loading import load_function
from support.cli import COMMAND, environment, json_lines, suite
from support.workspace import GOOD, PLAIN

ENTRY = '[models.rag]\nfunction = "pipeline.py:answer"\n'
PIPELINE = """
DRUG = "Aspirin"

def dose():
    return "100 mg"

def answer(messages):
    print("asked")
    return f"{DRUG} {dose()}"
"""


@pytest.fixture
def run(workspace):
    workspace.add_case(body=PLAIN)

    def run(function, request=None, **entry):
        models = {"f": {"function": function, **entry}}
        own = Suite(workspace.folder / "suite.toml", models=models)
        return own.run(request=RunRequest("f", **request or {}))

    return run


def code_of(function):
    return load_function("f", function, Path()).code


def test_from_the_configuration_an_edit_asks_again_and_a_comment_does_not(workspace):
    def calls(source, entry=""):
        (workspace.folder / "pipeline.py").write_text(source)
        workspace.configure(ENTRY + entry)
        return workspace.run(["rag"]).model_usage.calls

    workspace.add_case(body=PLAIN)
    workspace.configure(ENTRY)
    (workspace.folder / "pipeline.py").write_text(PIPELINE)
    config = ("--config", workspace.folder / "suite.toml")
    result = suite("run", "--model", "rag", "--json", *config, cwd=workspace.cases)
    (row,) = json_lines(result)
    assert (row["score"], row["usage"]["cost"]) == (1, None)
    assert calls("# Ours\nimport os\n" + PIPELINE.replace("    print", "\n    print")) == 0
    for old, new in (("Aspirin", "Heparin"), ("100", "200"), ("} {", "}-{")):
        assert calls(PIPELINE.replace(old, new)) == 1
    assert [calls(PIPELINE), calls(PIPELINE, "version = 2")] == [0, 1]
    assert len({run.contestant.title for run in workspace.runs()}) == 5


def test_every_sort_of_callable_answers(workspace):
    async def coroutine(messages, tools):
        return {"role": "assistant", "content": GOOD + "".join(tools)}

    def optional(messages, text=GOOD):
        messages[0]["content"] = "changed"
        return text

    class Pipeline:
        async def __call__(self, messages, *, tools):
            return GOOD

        def method(self, messages):
            return GOOD

    workspace.add_case(body=PLAIN)
    functions = [coroutine, optional, lambda m: GOOD, Pipeline(), Pipeline().method]
    functions.append(functools.partial(optional, text="Aspirin"))
    result = workspace.suite().run(request=RunRequest(functions, cluster="local"))
    assert [row.score for row in result.scores] == [1] * 6
    assert {run.attempt.messages[0]["content"] for run in workspace.runs()} == {
        "Which drug does patient A take?"
    }


def test_values_tell_functions_apart():
    def closure(value):
        return lambda messages: value

    class Pipeline:
        def __init__(self, value):
            self.value, self.lock, self.itself = value, threading.Lock(), self

        def __call__(self, messages):
            return self.value

    def cached(value):
        return functools.lru_cache(closure(value))

    def bound(value):
        return functools.partial(lambda messages, k: k, k=value)

    def in_notebook(value):
        exec(f"def answer(messages):\n    return {value!r}", names := {})
        return names["answer"]

    for make in (closure, Pipeline, cached, bound, in_notebook):
        assert code_of(make({"k": [1]})) == code_of(make({"k": [1]})) != code_of(make({"k": [2]}))


def test_a_file_that_was_edited_after_its_import_does_not_speak_for_the_old_code(tmp_path):
    path, hashes = tmp_path / "m.py", []
    for text in ("old", "new"):
        path.write_text(source := f"def f(messages):\n    return {text!r}\n")
        exec(compile(source, str(path), "exec"), names := {})
        path.write_text("def f(messages):\n    return 'new'\n")
        hashes.append(code_of(names["f"]))
    assert hashes[0] != hashes[1]


def test_a_new_key_and_another_folder_are_no_edit(tmp_path, monkeypatch):
    source = (
        "import os, pathlib\nKEY = os.environ['VENDOR_KEY']\n"
        "INDEX = pathlib.Path(__file__).parent / 'index'\ndef f(messages): return KEY, INDEX"
    )
    hashes = set()
    for name in ("first-checkout", "second-checkout"):
        monkeypatch.setenv("VENDOR_KEY", name)
        (tmp_path / name).mkdir()
        (tmp_path / name / "p.py").write_text(source)
        hashes.add(load_function("f", "p.py:f", tmp_path / name).code)
    assert len(hashes) == 1


def test_every_call_of_an_agent_gets_the_variant_and_is_deleted_with_it(
    run, workspace, monkeypatch
):
    tools, seen = [{"type": "function", "function": {"name": "look_up"}}], []

    async def solve(self, case, generate, run):
        first = await generate(case.messages, tools)
        messages = [*case.messages, first.message, {"role": "tool", "content": "Meier"}]
        return Attempt.of(await generate(messages, tools), messages)

    def agent(messages, tools):
        seen.append([message["content"] for message in messages])
        return GOOD if len(messages) > 2 else {"tool_calls": tools}

    monkeypatch.setattr(type(kind_of(workspace.catalog().cases["A"])), "solve", solve)
    assert run(agent, system="S", wrapper="<{{prompt}}>").scores[0].score == 1
    start = ["S", "<Which drug does patient A take?>"]
    assert seen == [start, [*start, None, "Meier"]]
    assert [m["content"] for m in workspace.only_run().attempt.messages] == [*seen[1], GOOD]
    workspace.suite().delete(cases="A")
    assert b"look_up" not in (workspace.folder / "store.sqlite").read_bytes()


def test_what_its_own_calls_change_is_no_edit(run):
    seen, settings = [], {"text": GOOD}

    def answer(messages):
        seen.append(messages)
        return settings["text"]

    assert [run(answer).model_usage.calls for _ in range(2)] == [1, 0]
    assert [run(answer, {"repeats": 2}).model_usage.calls for _ in range(2)] == [1, 0]
    settings["text"] = "Heparin"
    assert run(answer).scores[0].score == 0


async def cancelled(messages):
    raise asyncio.CancelledError


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda m: 1 / 0, "ZeroDivisionError: division by zero (test_functions.py, line"),
        (lambda m: sys.exit(3), "SystemExit: 3"),
        (lambda m: next(iter(())), "StopIteration"),
        (cancelled, "CancelledError"),
        (lambda m: None, "returned None"),
        (lambda m: [GOOD], "must return a text"),
        (lambda m: {"answer": GOOD}, "needs a text in `content`"),
        (lambda m: m[-1], "must be `assistant`"),
        (lambda m: {"content": GOOD, "when": object()}, "JSON values"),
        (lambda m: {"tool_calls": ["x"]}, "`tool_calls` must be"),
        (lambda m: time.sleep(5), "no reply within 0.3 s"),
        (lambda m: asyncio.sleep(5), "no reply within 0.3 s"),
    ],
)
def test_a_fault_is_a_failed_call_and_no_score(run, function, cause):
    result = run(function, retries=0, timeout=0.3)
    assert (result.scores[0].score, result.scores[0].failed_calls) == (None, 1)
    assert cause in result.problems[0]


def test_an_exception_is_retried_within_the_concurrency(run):
    flying, counts, numbers = [], [], count()

    def answer(messages):
        flying.append(1)
        counts.append(len(flying))
        fails = next(numbers) < 2
        time.sleep(0.05)
        flying.pop()
        return 1 / 0 if fails else GOOD

    assert run(answer, {"repeats": 6}, concurrency=2).passed
    assert (len(counts), max(counts)) == (8, 2)


def test_tool_calls_are_kept(run, workspace):
    run(lambda m: {"tool_calls": [{"function": {"name": "look_up", "arguments": {"x": 1}}}]})
    (call,) = workspace.only_run().attempt.messages[-1]["tool_calls"]
    assert (call["id"], call["function"]["arguments"]) == ("call_1", '{"x": 1}')


def test_prices(run):
    with pytest.raises(InputError, match="Set call_price"):
        run(lambda m: GOOD, {"max_cost": 1})
    result = run(lambda m: GOOD, {"max_cost": 1, "repeats": 5}, call_price=0.4)
    assert (result.model_usage.calls, result.model_usage.cost) == (2, 0.8)
    reply = {"content": GOOD, "usage": {"prompt_tokens": 10**6, "completion_tokens": 10**6}}
    assert run(lambda m: reply, input_price=1, output_price=2).model_usage.cost == 3


@pytest.mark.parametrize(
    ("source", "entry", "judges", "message"),
    [
        ("def answer(:", "", [], "pipeline.py cannot be loaded: SyntaxError"),
        ("other = 1", "", [], "has no `answer`"),
        ("answer = 1", "", [], "is not a function"),
        ("def answer(): ...", "", [], "must take (messages) or (messages, tools)"),
        (PIPELINE, "sampling = {temperature = 0}", [], "takes no `sampling`"),
        (PIPELINE, "", ["rag"], "not a judge"),
    ],
)
def test_a_wrong_entry_is_refused(workspace, source, entry, judges, message):
    workspace.add_case()
    workspace.configure(ENTRY + entry)
    (workspace.folder / "pipeline.py").write_text(source)
    with pytest.raises(InputError) as refusal:
        workspace.run(["rag"], judges)
    assert message in str(refusal.value)


def test_ctrl_c_does_not_wait_for_a_function(workspace):
    workspace.add_case(body=PLAIN)
    workspace.configure('[models.rag]\nfunction = "slow_pipeline:answer"')
    source = "import time\ndef answer(m):\n    print('in', flush=True)\n    time.sleep(600)"
    (workspace.folder / "slow_pipeline.py").write_text(source)
    command = [*COMMAND, "run", "--model", "rag"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=workspace.folder, env=environment(), **pipes) as process:
        try:
            assert process.stdout.readline() == "in\n"
            process.send_signal(signal.SIGINT)
            assert "Interrupted." in process.communicate(timeout=60)[1]
        finally:
            process.kill()
