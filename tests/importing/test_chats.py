import json

import pytest


def said(role, content, **more):
    return {"role": role, "content": content, **more}


def imported(space, chat):
    return space.run("in.jsonl", json.dumps({"input": chat, "ideal": "x"}))


@pytest.mark.parametrize(
    ("chat", "sent"),
    [
        ([said("system", "q")], "user:q"),
        ([said("system", "s"), said("system", "q")], "system:s|user:q"),
        ([said("developer", "s"), said("system", "t"), said("User", "q")], "system:s\n\nt|user:q"),
        (said("user", "q"), "user:q"),
        ([said("user", [{"type": "text", "text": "a", "citations": None}, "b"])], "user:a\nb"),
        ([said("user", [{"type": "input_text", "text": "q"}], type="message")], "user:q"),
        ([said("user", "q", id="1", source="input", tool_call_id=None, tool_calls=[])], "user:q"),
        (
            [
                said("system", "s"),
                said("system", "a", name="example_user"),
                said("system", "b", name="example_assistant"),
                said("user", "q"),
            ],
            "system:s|user:a|assistant:b|user:q",
        ),
        (
            [{"role": role, "parts": [{"text": role[0]}]} for role in ("user", "model", "user")],
            "user:u|assistant:m|user:u",
        ),
    ],
)
def test_chats_of_text(space, chat, sent):
    (case,) = imported(space, chat)
    assert "|".join(f"{turn['role']}:{turn['content']}" for turn in case.messages) == sent


@pytest.mark.parametrize(
    ("chat", "words"),
    [
        ([said("user", ["q", {"type": "image_url", "image_url": {"url": "x"}}])], "images"),
        ([said("user", "q"), said("assistant", "a")], "the last message"),
        ([said("user", "q"), said("system", "s")], "only at the start"),
        ([said("tool", "r"), said("user", "q")], "`tool`"),
        ([said("assistant", None, tool_calls=[{"id": "1"}]), said("user", "q")], "`tool_calls`"),
        ([said("user", "Who am I?", name="Anna")], "`name`"),
        ([{"role": "user"}], "`content`"),
    ],
)
def test_a_chat_that_a_case_cannot_send_is_listed(space, chat, words):
    assert imported(space, chat) == [] and words in space.omitted
