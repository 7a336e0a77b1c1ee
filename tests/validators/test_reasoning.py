import sqlite3

import pytest

from clinsuite.validators.reasoning import split_reasoning
from support.cli import json_lines, suite
from support.model_server import completion
from support.workspace import GOOD

ANALYSIS, FINAL = "<|channel|>analysis<|message|>", "<|start|>assistant<|channel|>final<|message|>"
FORMS = [
    *["\n<think> {} </think>\n{}", "\ufeff<think>{}</think>{}", "{}</think>{}", "{}[/THINK]{}"],
    *["[THINK]{}[/THINK]{}", "<unused94>thought\n{}<unused95>{}<end_of_turn>", "{}<channel|>{}"],
    *["<|channel>thought\n{}\n<channel|>{}<turn|>\n", "◁think▷{}◁/think▷{}"],
    *[f"{ANALYSIS}{{}}<|end|>{FINAL}{{}}<|return|>", f"{{}}<|end|>{FINAL}{{}}"],
    f"<|start|>assistant{ANALYSIS}{{}}<|channel|>final <|constrain|>json<|message|>{{}}",
    *["analysis{}assistantfinal{}", "<|channel>thought\n<channel|>{}<channel|>{}"],
]
EQUALS = f"must:\n  - text: Is right\n    checks: [{{equals: {GOOD}}}]\n"


@pytest.mark.parametrize("form", FORMS)
def test_each_format_is_split_off(form):
    assert split_reasoning(form.format("Hm.", "b")) == ("Hm.", "b")


@pytest.mark.parametrize(
    ("content", "reasoning", "answer"),
    [
        ("<think>a", "a", ""),
        ("<unused94>thought\na", "a", ""),
        (f"{ANALYSIS}a<|end|>", "a", ""),
        ("<|channel>thought\n<channel|>b", "", "b"),
        (f"{FINAL}b", "", "b"),
        (f"{ANALYSIS}a<|end|><|channel|>commentary<|message|>c<|end|>{FINAL}b", "a\n\nc", "b"),
        (f"{FINAL}b<|end|><|start|>assistant{ANALYSIS}a", "a", "b"),
        ("[THINK]a[/THINK]b [/THINK] c", "a", "b [/THINK] c"),
        ("no <!-- here</think><a><!-- b --></a>", "no <!-- here", "<a><!-- b --></a>"),
    ],
)
def test_unusual_replies(content, reasoning, answer):
    assert split_reasoning(content) == (reasoning, answer)
    assert split_reasoning(answer, is_split=bool(reasoning)) == ("", answer)


@pytest.mark.parametrize(
    "text",
    [
        *["b <think>a</think> c", "<a><![CDATA[</think>]]></a>", "It ends with `[/THINK]`."],
        *['{"reason": "it holds <unused95>, oddly"}', "analysis of urine", "b<|end|>", " b "],
    ],
)
def test_a_mark_in_an_answer_is_text(text):
    assert split_reasoning(text) == ("", text)


def test_an_answer_that_was_stored_unsplit_is_graded_again_without_a_call(workspace):
    workspace.add_case(body=EQUALS)
    workspace.server.models["m"] = "wrong"
    workspace.run()
    with sqlite3.connect(workspace.folder / "store.sqlite") as database:
        unsplit = f"[THINK]Hm.[/THINK]{GOOD}"
        database.execute("UPDATE messages SET body = replace(body, 'wrong', ?)", (unsplit,))
        database.execute("UPDATE calls SET request = NULL")
        database.execute("UPDATE grades SET fingerprint = 'of an earlier release'")
    database.close()
    (row,) = json_lines(suite("export", cwd=workspace.folder))
    assert (row["label"], row["answer"], row["reasoning"]) == ("correct", GOOD, "Hm.")
    workspace.run()
    assert len(workspace.server.calls("m")) == 1


def test_a_stored_answer_is_not_split_twice(workspace):
    workspace.add_case(body=EQUALS)
    workspace.server.models["m"] = f"<think>Hm.</think>No. </think> {GOOD}"
    workspace.run()
    assert workspace.only_run().attempt.answer == f"No. </think> {GOOD}"


@pytest.mark.parametrize(
    "part",
    [
        {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]},
        {"type": "thinking", "thinking": "Hm.", "signature": "x"},
        {"type": "reasoning", "summary": [{"type": "summary_text", "text": "Hm."}]},
        {"type": "text", "text": "Hm.", "thought": True},
    ],
)
def test_reasoning_in_content_parts_is_stored(workspace, part):
    workspace.add_case(body=EQUALS)
    workspace.server.models["m"] = completion([part, {"type": "text", "text": GOOD}])
    workspace.run()
    run = workspace.only_run()
    assert (run.grade.label, run.attempt.reasoning) == ("correct", "Hm.")


def test_a_reply_that_holds_only_reasoning_is_named(workspace):
    workspace.add_case(body=EQUALS)
    workspace.server.models["m"] = completion(None, reasoning_content=GOOD)
    for _ in ("asked", "stored"):
        result = suite(*workspace.arguments("--lang", "en"), cwd=workspace.folder)
        assert "replies that hold only reasoning: 1" in " ".join(result.stderr.split())
    assert workspace.only_run().grade.label == "not_answered"
    pages = (workspace.folder / "report").rglob("*.md")
    assert any("holds only reasoning" in page.read_text("utf-8") for page in pages)
