"""A quicker way to a result gives the same result."""

import hashlib
import json
import os
from dataclasses import replace

import pytest

from clinsuite import RunRequest, Selection
from clinsuite.judges import panel
from clinsuite.reports.pages.answer import formatted
from clinsuite.store.calls import Calls
from clinsuite.store.messages import message_row
from clinsuite.validators.cleaning import storable
from support.model_server import verdict
from support.workspace import GOOD, PLAIN

EVERY_CHARACTER = "".join(map(chr, [*range(1, 0xD800), *range(0xE000, 0x110000)]))


@pytest.mark.parametrize("content", [EVERY_CHARACTER, [1e16, 1e-7, None]], ids=["text", "numbers"])
def test_a_message_s_key_is_that_of_its_standard_json(content):
    message = {"role": "assistant", "content": content}
    body = json.dumps(message, ensure_ascii=False, separators=(",", ":"))
    assert message_row(message) == (hashlib.sha256(body.encode()).hexdigest()[:32], body)


def test_only_nul_and_surrogates_are_replaced():
    assert storable(EVERY_CHARACTER) == EVERY_CHARACTER
    texts = ["a\x00", "ä\x00", "a\udc00", "\ud83d\ude00", ""]
    assert list(map(storable, texts)) == ["a\ufffd", "ä\ufffd", "a\ufffd", "\ufffd\ufffd", ""]


@pytest.mark.parametrize(("start", "part"), [("<a>\n<b/>", "<b/>"), ('[{"a":\n', "1,")])
def test_many_parts_on_one_line_are_minified(start, part):
    def answer(parts):
        return f"{start}{part * parts}\n{'x' * 100}"

    assert formatted(answer(7)) is None and formatted(answer(10))


def test_a_verdict_is_read_once(workspace, monkeypatch):
    replies, read = [], panel.read_verdict
    monkeypatch.setattr(panel, "read_verdict", lambda r, *a: replies.append(r) or read(r, *a))
    workspace.add_case()
    workspace.server.models |= {"m": GOOD, "j": verdict}
    workspace.run(judges=["openai/j"])
    assert len(replies) == 1 and workspace.only_run().grade.label == "correct"


def test_the_verdict_that_another_process_stored_first_counts(workspace, monkeypatch):
    add = Calls.add

    def add_after_another(calls, key, sent, reply, **more):
        if '"label"' in reply.text:
            first = reply.text.replace('"correct"', '"partial"')
            add(calls, key, sent, replace(reply, text=first, message=None), **more)
        return add(calls, key, sent, reply, **more)

    monkeypatch.setattr(Calls, "add", add_after_another)
    workspace.add_case()
    workspace.server.models |= {"m": GOOD, "j": verdict}
    workspace.run(judges=["openai/j"])
    assert workspace.only_run().grade.votes[0].label == "partial"


@pytest.mark.parametrize("format", ["md", "html"])
def test_only_pages_whose_content_changed_are_written(workspace, format):
    def written_by(command, *arguments):
        def files():
            return [path for path in (workspace.folder / "report").rglob("*") if path.is_file()]

        before = {path: path.read_bytes() for path in files()}
        for path in before:
            os.utime(path, (0, 0))
        command(*arguments, format=format)
        written = [path for path in files() if path.stat().st_mtime]
        assert all(path.read_bytes() != before.get(path) for path in written)
        return {path.stem for path in written}

    workspace.add_case("A", PLAIN)
    workspace.add_case("B", PLAIN)
    workspace.server.models["m"] = GOOD
    suite, once = workspace.suite(), RunRequest(["openai/m"])
    assert written_by(suite.run, Selection(), once) >= {"A", "B"}
    assert not written_by(suite.run, Selection(), once) and not written_by(suite.report)
    twice = RunRequest(["openai/m"], repeats=2)
    assert written_by(suite.run, Selection(cases=["A"]), twice) & {"A", "B"} == {"A"}
