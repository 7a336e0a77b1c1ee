import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import normalise
from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.locking import lock_catalog
from clinsuite.catalog.writer import write_case, write_cases
from support.catalogs import SOUND, put, put_case

AWKWARD = [
    "no",
    "010",
    "~",
    ": ",
    " #",
    "- ",
    "\n",
    " ",
    "\t",
    "\r",
    "'",
    '"',
    "{{x}}",
    "<<",
    "---",
]
AWKWARD += ["\x85", "\u2028", "\ufeff", "\0", "\\", "主诉", "😀", "\xa0", "|", "*", "\uffff", "="]


def fields(id="A", **more):
    return {"id": id, "series": 1, "prompt": "P", "judge": {}, "must": ["Right."], **more}


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=6).map("".join))
@example("\ufeff\ufeffa")
@example("  indented\nnext \n\n")
def test_any_text_reads_back(tmp_path_factory, text):
    root = tmp_path_factory.mktemp("cases")
    must = [{"text": "a", "checks": [{"equals": text}, {"x": {"<<": [text], "n": 1.5, "b": True}}]}]
    write_case(root, fields(prompt=text + ".", expected=text, must=must))
    case = load_catalog(root).case("A")
    sent = text.lstrip("\ufeff")
    assert (case.prompt, case.expected) == (normalise(sent + "."), normalise(sent))
    assert case.must[0].checks == ({"equals": text}, {"x": {"<<": [text], "n": "1.5", "b": "true"}})


@pytest.mark.parametrize(
    ("second", "message"),
    [
        (fields("a", series=2), "is taken"),
        (fields("old"), "is taken"),
        (fields("note"), "File exists"),
        (fields("series"), "cannot be `series`"),
        (fields("_hidden"), "start with `_`"),
        (fields("../up"), "id: "),
        (fields("主" * 120), "too long"),
        (fields("B", prompt="\n"), "prompt"),
        (fields("B", prompt="a\udc00"), "surrogate"),
        (fields("B", must=[{"text": "a", "checks": [{"x": {"de": "b"}}]}]), "read back"),
    ],
)
def test_all_cases_are_written_or_none(tmp_path, second, message):
    put_case(tmp_path, id="Old")
    put(tmp_path / "series-1/note.txt", "mine")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    with pytest.raises(InputError, match=message):
        write_cases(tmp_path, [fields(), second])
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("prompt_sha256: old # mine\n", "prompt_sha256: HASH # mine\nCONTEXT\n"),
        ("\ufeffprompt_sha256: 'old'\r\n", "\ufeffprompt_sha256: HASH\r\nCONTEXT\r\n"),
        ("prompt_sha256:\n", "prompt_sha256: HASH\nCONTEXT\n"),
        (
            "\ufeff# mine\r\n---\r\ntitle: a\r\n",
            "\ufeff# mine\r\n---\r\nprompt_sha256: HASH\r\nCONTEXT\r\ntitle: a\r\n",
        ),
        (
            "system: |\n  prompt_sha256: a\n",
            "prompt_sha256: HASH\nCONTEXT\nsystem: |\n  prompt_sha256: a\n",
        ),
    ],
)
def test_lock_changes_the_hashes_and_nothing_else(tmp_path, before, after):
    path = put_case(tmp_path)
    path.write_bytes((before + SOUND.lstrip()).encode())
    assert lock_catalog(tmp_path) == ["A"]
    case = load_catalog(tmp_path).case("A")
    after = after.replace("CONTEXT", f"context_sha256: {case.context_sha256}")
    assert path.read_bytes().decode() == after.replace("HASH", case.prompt_sha256) + SOUND.lstrip()
    assert lock_catalog(tmp_path) == []
