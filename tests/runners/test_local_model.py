"""The embedded runtime, with the real SmolLM2-135M."""

import asyncio
import re

import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.judges.replies import Served
from clinsuite.runners.clients.base import CallError
from clinsuite.runners.clients.routes import open_client
from clinsuite.runners.local.client import LocalClient
from clinsuite.runners.local.names import fingerprint
from clinsuite.runners.local.weights import choose_files, describe_weights, gguf_file
from clinsuite.runners.model_settings import ModelSettings
from clinsuite.runners.model_spec import resolve_model
from support.cli import json_lines, suite
from support.model_server import ModelServer
from support.tool_calls import CRITERIA, TOOLS
from support.workspace import PLAIN

SMALL = "local/HuggingFaceTB/SmolLM2-135M-Instruct"
GREEDY = "sampling = {temperature = 0, max_tokens = 120}"


def test_the_converted_model_knows_a_simple_fact(workspace):
    workspace.add_case(
        body=PLAIN.replace("Aspirin", "Paris"), prompt="What is the capital of France?"
    )
    workspace.configure(f'[models.hub]\nmodel = "{SMALL}"\n{GREEDY}')
    workspace.run(["hub"])
    run = workspace.only_run()
    assert run.grade.label == "correct" and run.attempt.usage.output_tokens < 120


@pytest.mark.parametrize("protocol", ["native", "text"])
def test_it_goes_through_the_tool_loop(workspace, protocol):
    workspace.add_case(body=TOOLS + CRITERIA + "max_steps: 2\n", prompt="Look up potassium.")
    settings = f'tool_calling = "{protocol}"\n{GREEDY.replace("120", "24")}'
    workspace.configure(f'[models.hub]\nmodel = "{SMALL}"\nconcurrency = 1\n{settings}')
    workspace.run(["hub"])
    run = workspace.only_run()
    assert run.grade.score == 0 and run.attempt.usage.output_tokens and not run.error


def test_a_reply_names_the_weights_and_no_path():
    async def served():
        entries = {SMALL: ModelSettings(sampling={"max_tokens": 1}, concurrency=1)}
        client = open_client(resolve_model(SMALL, entries))
        try:
            return (await client.complete([{"role": "user", "content": "Hi"}], {})).served
        finally:
            await client.close()

    found = asyncio.run(served())
    assert (found.model, found.file) == ("HuggingFaceTB/SmolLM2-135M-Instruct", "model.gguf")
    assert found.fingerprint == fingerprint(f"local/{gguf_file(SMALL)}")
    assert re.fullmatch("[0-9a-f]{40}", found.revision)


def test_local_models_take_turns_and_free_their_memory(workspace, monkeypatch):
    events = []
    start, stop = LocalClient._start, LocalClient._stop

    async def started(client):
        events.append(f"start {client._spec.name}")
        await start(client)

    async def stopped(client):
        events.extend([f"stop {client._spec.name}"] if client._process else [])
        await stop(client)

    monkeypatch.setattr(LocalClient, "_start", started)
    monkeypatch.setattr(LocalClient, "_stop", stopped)
    workspace.add_case(body=PLAIN)
    entry = '[models.{}]\nmodel = "{}"\nsampling = {{max_tokens = {}}}\n'
    workspace.configure(entry.format("a", SMALL, 2) + entry.format("b", SMALL, 3))
    assert not workspace.run(["a", "openai/m", "b"], repeats=2).problems
    assert events == ["start a", "stop a", "start b", "stop b"]


def test_calls_share_the_context_and_a_long_prompt_makes_it_grow(monkeypatch):
    # The context starts at 256 tokens: too few for two of the first prompts, or for the third.
    monkeypatch.setattr("clinsuite.runners.local.client._USUAL_PROMPT_TOKENS", 120)
    sampling = {"max_tokens": 8, "ignore_eos": True}
    prompts = ["one " * 130, "two " * 130, "three " * 300, "four " * 9000, "Hi"]

    async def replies():
        entries = {SMALL: ModelSettings(sampling=sampling, concurrency=2)}
        client = open_client(resolve_model(SMALL, entries))
        calls = (client.complete([{"role": "user", "content": text}], {}) for text in prompts)
        try:
            return await asyncio.gather(*calls, return_exceptions=True)
        finally:
            await client.close()

    *answered, too_long, last = asyncio.run(replies())
    assert [reply.usage.output_tokens for reply in (*answered, last)] == [8] * 4
    assert answered[2].usage.input_tokens > 300
    assert isinstance(too_long, CallError) and too_long.fault == "context_overflow"
    assert re.search(r"has 9,0\d\d tokens.* holds 8,192", too_long.detail)


@pytest.mark.parametrize(("folder", "revision"), [("own", ""), (f"snapshots/{'a' * 40}", "a" * 40)])
def test_a_file_is_named_without_its_folder(tmp_path, folder, revision):
    file = tmp_path / folder / "m.gguf"
    file.parent.mkdir(parents=True)
    file.write_bytes(b"weights")
    model = f"local/{file}"
    assert describe_weights(model, file) == Served("m.gguf", fingerprint(model), "m.gguf", revision)


def test_a_gguf_file_answers_the_neurology_case(tmp_path):
    entry = f"[models.file]\nmodel = 'local/{gguf_file(SMALL)}'\n{GREEDY}"
    (tmp_path / "suite.toml").write_text(entry, "utf-8")
    suite("run", "--case", "FHIR_HFIR_06_Neurologie", "--model", "file", cwd=tmp_path)
    (run,) = json_lines(suite("export", cwd=tmp_path))
    assert run["answer"].strip() and run["label"] == "wrong"
    assert "0,0" in (tmp_path / "results/report/README.md").read_text("utf-8")


def test_it_fails_the_judge_s_exam(workspace):
    workspace.add_case()
    workspace.configure(f'[models.small]\nmodel = "{SMALL}"\nconcurrency = 1\n{GREEDY}')
    result = suite(*workspace.arguments("--judge", "small"), cwd=workspace.folder, expect=1)
    assert "failed its exam" in result.stderr


def test_a_file_that_is_no_model_is_one_message(workspace):
    workspace.add_case()
    (workspace.folder / "broken.gguf").write_bytes(b"no model")
    result = suite("run", "--model", "local/broken.gguf", cwd=workspace.folder, expect=2)
    assert "did not load as GGUF" in result.stderr


def test_a_failed_download_is_one_message(workspace):
    workspace.add_case()
    with ModelServer() as hub:  # it answers no GET
        env = {"HF_ENDPOINT": hub.url, "HF_HOME": str(workspace.folder / "hub")}
        env["HF_ASSETS_CACHE"] = env["HF_HOME"]
        result = suite("run", cwd=workspace.folder, env=env, expect=2)
    assert "will score near 0 %" in result.stderr and "the download failed" in result.stderr


def test_the_choice_among_a_repository_s_files():
    shards = ["m-F16-00001-of-00002.gguf", "m-F16-00002-of-00002.gguf"]
    files = ["m-Q8_0.gguf", "m-Q4_K_M.gguf", "m-IQ4_K_M.gguf", "m-BF16.gguf", *shards]
    assert choose_files("m", files, "") == ["m-Q4_K_M.gguf"]
    assert choose_files("m", files, "q8_0") == choose_files("m", files, files[0]) == files[:1]
    assert choose_files("m", files, "F16") == shards
    with pytest.raises(InputError, match="add `:`"):
        choose_files("m", ["a.gguf", "b.gguf"], "")
