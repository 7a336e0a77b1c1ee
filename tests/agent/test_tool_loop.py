"""The loop goes on after any call, and sends back only what servers accept."""

import asyncio
import json

from clinsuite.judges.replies import Reply
from clinsuite.judges.tool_loop import converse
from clinsuite.kinds.agent.tool import FHIR_TOOL, MAX_RESULT_CHARACTERS, _limited


def call(arguments, name="fhir", **more):
    return {"function": {"name": name, "arguments": arguments}, **more}


def conversation(*steps, max_steps=5):
    replies = iter(steps)

    async def generate(messages, tools=()):
        calls = next(replies, None)
        message = {"role": "assistant", "content": None if calls else "42", "tool_calls": calls}
        return Reply(message["content"] or "", message=message)

    task = [{"role": "user", "content": "?"}]
    return asyncio.run(converse(generate, task, [FHIR_TOOL], lambda _, a: str(a), max_steps))


def test_parallel_broken_and_unknown_calls_each_get_a_result():
    calls = [call('{"a": 1}', id="x"), call('{"a": ', id="x"), call("{}", "shell"), call("[1]"), 7]
    attempt = conversation(calls)
    _, asked, *results, _ = attempt.messages
    assert (attempt.answer, attempt.stop) == ("42", "finished")
    assert [own["tool_call_id"] for own in results] == [own["id"] for own in asked["tool_calls"]]
    assert len({own["tool_call_id"] for own in results}) == 5
    assert all(
        isinstance(json.loads(c["function"]["arguments"]), dict) for c in asked["tool_calls"]
    )
    expected = ["{'a': 1}", "not JSON", "The tools are: fhir", "one JSON object", "no tool"]
    assert all(part in own["content"] for part, own in zip(expected, results, strict=True))


def test_the_step_limit_ends_a_run():
    assert conversation(*[[call("{}")]] * 3, max_steps=3).stop == "step_limit"
    assert conversation(*[[call("{}")]] * 2, max_steps=3).stop == "finished"


def test_a_long_result_says_how_to_narrow_the_search():
    entries = [{"text": "x" * (MAX_RESULT_CHARACTERS // 10)}] * 40
    result = json.loads(_limited(200, {"type": "searchset", "total": 99, "entry": entries}))
    assert result["total"] == 99 and "_count=7" in result["note"] and "body" not in result
