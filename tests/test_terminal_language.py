"""The terminal speaks one language at a time."""

import re
import tomllib
from importlib.metadata import version
from string import Formatter

import pytest

from clinsuite.cli import progress
from support.catalogs import invoke, put
from support.model_server import completion, error
from support.shared import CHECKOUT
from support.workspace import GOOD, JUDGED, PLAIN

HARM = PLAIN + "fail:\n  - {text: Warfarin, harmful: true, checks: [{contains: Warfarin}]}\n"
SIGNS = {
    "en": r"\b(the|of|to|is|are|and|not|no|with|calls?|cases?|model|series|report|failed)\b",
    "de": r"\b(der|die|das|und|nicht|ist|von|mit|kein|Fall|Fälle|Modell|Serie|Bericht)\b",
    "zh": r"[\u4e00-\u9fff]",
}
# Commands, options, paths and names are the same in every language.
NAMES = (
    r"`[^`]*`|suite \w+|report(?= )|--[\w-]+( any| 30d)?|\S*/\S*"
    r"|\w+\.sqlite|max_tokens|UTC|FHIR|Token|[0-9a-f]{8}"
    r"|\w+: HTTP \d+ \{.*?\}\}|OPENAI_API_KEY|Aspirin|Warfarin|(must|fail)-1"
)
MODELS = ("--model", "openai/m", "--model", "openai/bad")
JUDGE = ("--judge", "openai/j", "--trust-judge")
COMMANDS = [
    (0, "models"),
    (0, "list"),
    (0, "run", *MODELS, "--judge", "openai/j", "--dry-run"),
    (1, "run", *MODELS, "--fail-under", "90%"),
    (1, "compare", "openai/m", "openai/bad", "--fail-if-worse"),
    (1, "judge", *JUDGE, "--max-harm", "1%"),
    (1, "run", *MODELS, "--limit", 2),
    (0, "run", "--model", "openai/m"),
    (1, "compare", "openai/m", "openai/bad", "--fail-if-worse"),
    (0, "compare", "openai/bad", "openai/m", "--fail-if-worse"),
    (0, "report", "--model", "openai/m"),
    (0, "export", "--out", "runs.csv"),
    (1, "run", "--model", "openai/down"),
    (2, "run", "--model", "openai/locked"),
    (0, "run", "--model", "openai/m", "--repeats", 2, *JUDGE),
    (0, "run", "--model", "openai/m"),
    (1, "check", "A", "answers/bad"),
    (0, "models"),
    (0, "delete", "--stale", "--yes"),
    (0, "delete", "--model", "openai/bad", "--yes"),
]


def foreign(text, lang):
    """Return the words of other languages. Chinese has no Latin words at all."""
    text = re.sub(NAMES, " ", text)
    signs = [r"[A-Za-zäöü]{3,}"] if lang == "zh" else [SIGNS[k] for k in SIGNS if k != lang]
    return [found[0] for sign in signs for found in re.finditer(sign, text, re.IGNORECASE)]


@pytest.fixture
def space(workspace, monkeypatch):
    monkeypatch.chdir(workspace.folder)
    monkeypatch.setattr(progress, "_QUIET_SECONDS", -1)
    for id in "ABCDEFG":
        workspace.add_case(id, JUDGED if id == "G" else HARM)
    workspace.server.models["bad"] = lambda request: (
        completion("", reasoning_content="Hm") if " A " in request.text else "Warfarin"
    )
    workspace.server.models |= {"m": GOOD, "down": error(400), "locked": error(401)}
    put(workspace.folder / "answers/bad", "Warfarin")
    return workspace


@pytest.mark.parametrize(("lang", "given"), [("de", "file"), ("zh", "option"), ("en", "default")])
def test_no_sentence_is_in_another_language(space, lang, given):
    setting = {"file": f'lang = "{lang}"', "option": 'lang = "de"', "default": ""}[given]
    space.configure(f'api_base = "{space.server.url}"\n{setting}\n[acceptance.1]\nscore = 0.5')
    invoke("run", "--model", "openai/m", "--case", "A", expect=1)
    for expect, *command in COMMANDS:
        result = invoke(*command, *(("--lang", lang) if given == "option" else ()), expect=expect)
        assert foreign(result.output, lang) == [], result.output
        assert command[0] == "export" or re.search(SIGNS[lang], result.output, re.IGNORECASE)


def test_a_wrong_sentence_is_found():
    assert foreign("Modell  Score\nNew calls: 0 to models", "de")
    assert foreign("Modell  Score\nNew calls: 0 to models", "en")
    assert foreign("模型\nInterrupted.", "zh")


def test_json_stays_english(space):
    space.configure(f'api_base = "{space.server.url}"\nlang = "de"')
    result = invoke("run", "--model", "openai/m", "--fail-under", "1%", "--json", expect=1)
    assert "await a judge" in result.stdout and "Judge warten" in result.stderr


@pytest.mark.parametrize("folder", ["suite/cli", "runners"])
def test_every_message_has_three_languages_with_the_same_fields(folder):
    for texts in tomllib.loads((CHECKOUT / folder / "messages.toml").read_text("utf-8")).values():
        assert [*texts] == ["de", "en", "zh"]
        forms = {
            (text.count("|"), *sorted(part[1] for part in Formatter().parse(text) if part[1]))
            for text in texts.values()
        }
        assert len(forms) == 1, texts


def test_the_version():
    assert invoke("--version").stdout == f"clinsuite {version('clinsuite')}\n"
