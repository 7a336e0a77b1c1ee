import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection
from support.catalogs import SOUND, put, put_case


def load(root, fields):
    put_case(root, fields)
    return load_catalog(root).case("A")


def test_scalars_stay_as_typed(tmp_path):
    case = load(tmp_path, SOUND + "expected: no\ntitle: 010\nexpectation: 1.50\norigin: ~")
    assert (case.expected, case.title, case.expectation, case.origin) == ("no", "010", "1.50", "~")


def test_bom_and_crlf_change_nothing(tmp_path):
    path = put_case(tmp_path, SOUND + "system: |\n  a\n  b", prompt="Prüfe\n主诉 {{x}} {# ${y}")
    clean = load_catalog(tmp_path).case("A")
    for file in (path, path.with_suffix(".txt")):
        file.write_bytes(b"\xef\xbb\xbf" + (file.read_bytes() + b"\n").replace(b"\n", b"\r\n"))
    assert load_catalog(tmp_path).case("A") == clean
    assert clean.messages[-1]["content"] == "Prüfe\n主诉 {{x}} {# ${y}"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("title: a\ntitle: b", "A.yaml, line 2: the key `title` occurs twice"),
        ("judge: {}\nmust:\n  - Status: final", "line 3: must.1.Status: unknown field.*quotes"),
        ("titel: a" + SOUND, "line 1: titel: unknown field"),
        ("title: a: b", "line 1: not valid YAML"),
        ("title: {{x}}", "line 1: text that starts with"),
        ("title: *bold*", "line 1"),
        ("must:\n\t- a", "line 2: not valid YAML"),
        ("title: a\n---\ntitle: b", "line 2: a second document"),
        ("title: " + "[" * 60 + "]" * 60, "nested deeper"),
        ("categories: fhir" + SOUND, "line 1: categories: expected a list"),
        ("kind: quiz" + SOUND, "line 1: kind"),
        ("language: fr" + SOUND, "line 1: language"),
        ("title: {en: a}" + SOUND, "line 1: no entry for 'de'"),
        ("title: a", "at least one criterion"),
        ("must: [Plausible.]", "must-1 has no checks, so the case needs a `judge`"),
        ("judge:\nmust: [Plausible.]", "the line `judge: {}`"),
        ("must: [{use: nothing}]", "line 1: .* has no entry 'nothing'"),
        ("prompt: a", "the prompt belongs in A.txt"),
        ("extends: A.yaml", "circle"),
        ("id: ../x" + SOUND, "line 1: id"),
        ("system: {file: none.txt}", "line 1: there is no file 'none.txt'"),
        ("system: {file: " + "x" * 5000 + "}", "there is no file"),
    ],
)
def test_a_broken_case_names_file_line_and_cause(tmp_path, fields, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, fields)


def test_aliases_cannot_explode(tmp_path):
    levels = "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
    with pytest.raises(InputError, match="aliases expand"):
        load(tmp_path, "a0: &a0 x\n" + levels)


@pytest.mark.parametrize(
    "fields",
    [
        "system: {file: ../../secret.txt}",
        "system: {file: ..\\..\\secret.txt}",
        "system: {file: SECRET}",
        "attachments: [link.txt]",
        "attachments: [up/secret.txt]",
        "extends: ../../secret.txt",
    ],
)
def test_a_case_reads_nothing_outside_its_catalogue(tmp_path, fields):
    secret, root = put(tmp_path / "secret.txt", "title: secret"), tmp_path / "cases"
    put_case(root, fields.replace("SECRET", str(secret)) + SOUND)
    (root / "series-1/link.txt").symlink_to(secret)
    (root / "series-1/up").symlink_to(tmp_path)
    with pytest.raises(InputError, match="outside the catalogue"):
        load_catalog(root)


def test_a_changed_or_missing_prompt(tmp_path):
    prompt = put_case(tmp_path).with_suffix(".txt")
    put(prompt, "Another")
    assert "A.txt: the prompt does not match" in load_catalog(tmp_path).case("A").lock_fault
    prompt.write_bytes("a\nPrüfe".encode("cp1252"))
    with pytest.raises(InputError, match=r"A.txt, line 2: not UTF-8"):
        load_catalog(tmp_path)
    prompt.unlink()
    with pytest.raises(InputError, match=r"A.txt: No such file"):
        load_catalog(tmp_path)


def test_ids_are_unique_in_any_letter_case(tmp_path):
    put_case(tmp_path)
    put_case(tmp_path, id="a", series=2)
    with pytest.raises(InputError, match="the id a is taken"):
        load_catalog(tmp_path)


def test_parallel_cases_share_a_base_criteria_and_examples(tmp_path):
    put(
        tmp_path / "series-1/series.yaml",
        """
        title: Basics
        criteria:
          names: {text: {de: Nennt es., en: Names it.}, checks: [{contains: a}]}
        examples:
          other: {name: Other, answer: b, ceiling: wrong}
        """,
    )
    base = "must: [{use: names}]\nexamples: [{use: other, name: Mine}]\ntitle: Base"
    put(tmp_path / "series-1/_base.yaml", base)
    put_case(tmp_path, "extends: _base.yaml", id="A_de")
    put_case(tmp_path, "extends: _base.yaml\nlanguage: EN\ntitle: Own", id="A_en")
    catalog = load_catalog(tmp_path)
    assert [(c.stem, c.title, c.must[0].text) for c in catalog.cases.values()] == [
        ("A", "Base", "Nennt es."),
        ("A", "Own", "Names it."),
    ]
    assert [(e.name, e.answer) for e in catalog.case("a_EN").examples] == [("Mine", "b")]
    assert catalog.series[1].title["zh"] == "Basics"


def test_all_that_is_sent_is_in_the_request_hash(tmp_path):
    fields = SOUND + "system: S\nturns: [{role: user, content: T}]\nattachments: [note.md]"
    put(tmp_path / "series-1/note.md", "one")
    case = load(tmp_path, fields)
    assert [message["content"] for message in case.messages] == [
        "S",
        "T",
        'Prüfe 主诉\n\n<file name="note.md">\none\n</file>',
    ]
    changed = (fields.replace(old, old + "2") for old in ("system: S", "content: T"))
    hashes = {load(tmp_path, other).request_hash for other in changed}
    put(tmp_path / "series-1/note.md", "two")
    assert len({case.request_hash, load(tmp_path, fields).request_hash, *hashes}) == 4


def test_selection(tmp_path):
    put_case(tmp_path, SOUND + "categories: [FHIR]", id="B", series=10)
    put_case(tmp_path, SOUND + "language: zh", id="C", series=2)
    catalog = load_catalog(tmp_path)

    def ids(**filters):
        return [case.id for case in catalog.select(Selection(**filters))]

    assert ids() == ["C", "B"]
    assert ids(limit=1) == ids(languages=["ZH"]) == ids(series=[2]) == ids(cases=["c"]) == ["C"]
    assert ids(categories=["fhir"]) == ["B"]
    with pytest.raises(InputError, match="Unknown series '3'"):
        ids(series=[3])
    with pytest.raises(InputError, match="No case fits"):
        ids(series=[2], cases=["B"])


@pytest.mark.parametrize(
    "must",
    [
        "[{de: Höflich., en: Polite.}]",
        "{de: [Höflich.], en: [Polite.]}",
        "[{de: {text: Höflich.}, en: Polite.}]",
        "[{de: {use: plain}}]",
        "[{use: translated}]",
        "[{file: polite.md}]",
    ],
)
def test_a_criterion_is_a_text_in_any_way_of_writing_one(tmp_path, must):
    shared = "criteria: {plain: Höflich., translated: {de: Höflich., en: Polite.}}"
    put(tmp_path / "series-1/series.yaml", shared)
    put(tmp_path / "series-1/polite.md", "Höflich.")
    (criterion,) = load(tmp_path, f"judge: {{}}\nmust: {must}").must
    assert (criterion.id, criterion.text) == ("must-1", "Höflich.")
