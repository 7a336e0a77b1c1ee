"""The files of a report: which there are, what they link to, and whose they are."""

import re
from urllib.parse import unquote

import pytest
from lxml import etree, html

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import load_catalog
from clinsuite.judges.core import Attempt, kind_of
from clinsuite.reports.site import write_report
from clinsuite.store.store import Store
from support.report_pages import columns, headings, page, table_after
from support.shared import shared
from support.stored_runs import add_labels, add_run, catalog_of, rubric_case


@pytest.fixture(scope="module")
def bundled():
    return load_catalog()


def files(root):
    return {p.relative_to(root).as_posix(): p.read_bytes() for p in root.rglob("*") if p.is_file()}


def tree_of(path):
    return page(path) if path.suffix == ".md" else html.parse(path).getroot()


def test_an_empty_store_gives_the_case_pages_with_all_of_the_source_page(bundled, out, tmp_path):
    with Store.open(tmp_path / "absent.sqlite", create=False) as store:
        write_report(bundled, store, out)
    assert {path.stem for path in (out / "cases").iterdir()} == set(bundled.cases)
    source = shared("sources/FHIR_HFIR_06_Neurologie.report-page.de.txt").read_text("utf-8")
    text = " ".join(page(out / "cases/FHIR_HFIR_06_Neurologie.md").text_content().split())
    position = 0
    for line in source.replace("|---|---|\n", "").splitlines():
        words = " ".join(line.removeprefix("- ").replace("|", " ").split())
        position = text.index(words, position) + len(words)


def test_kinds_of_score_and_tracks_are_ranked_apart(bundled, store, overview):
    notes = [case for case in bundled.cases.values() if case.kind == "qc"][:8]
    question = rubric_case("Q")
    for model, track in (("plain", "A"), ("tuned", "B")):
        grades = [kind_of(note).assess(note, Attempt("[]"), None) for note in notes]
        add_labels(store, [*notes, question], model, [*grades, "correct"], track=track)
    tree = overview([*notes, question])
    assert headings(tree).count("Rangliste") == 2
    assert columns(table_after(tree, "Rangliste"), "Modell", "Score") == [
        ("plain", "100,0 %"),
        ("tuned", "100,0 %"),
    ]
    first, *baselines = table_after(tree, "Track B: mit Feintuning")
    assert (first["Rang"], first["Modell"], first["Fälle"]) == ("1", "tuned", "8")
    assert set(columns(baselines, "Rang", "Hinweise")) == {("–", "Vergleichswert ohne Modell")}


def test_one_note_shows_the_score_of_its_run_and_not_the_pooled_formula(bundled, store, out):
    clean = next(c for c in bundled.cases.values() if c.kind == "qc" and not c.defects)
    add_run(store, clean, "m", kind_of(clean).assess(clean, Attempt("[]"), None))
    write_report(catalog_of([clean]), store, out)
    assert table_after(page(out / f"cases/{clean.id}.md"), "Ergebnis")[0]["Score"] == "100,0 %"
    assert table_after(page(out / "series/4.md"), "Fälle")[0]["m"] == "100,0 %"


def test_the_case_page_shows_the_system_message_that_is_sent(bundled, store, out):
    note = next(case for case in bundled.cases.values() if case.kind == "qc")
    write_report(catalog_of([note]), store, out)
    shown = [code.text_content().strip() for code in page(out / f"cases/{note.id}.md").iter("pre")]
    assert note.messages[0]["content"] != note.system
    assert note.messages[0]["content"] in shown


def test_a_pooled_score_is_not_split_by_category(bundled, store, overview, out):
    notes = [case for case in bundled.cases.values() if case.kind == "qc"][:8]
    assert len({note.categories for note in notes}) > 1
    add_labels(
        store, notes, "m", [kind_of(note).assess(note, Attempt("[]"), None) for note in notes]
    )
    for tree in (overview(notes), page(out / "series/4.md"), page(out / "models/m-1.md")):
        assert "Score nach Kategorie" not in headings(tree)


@pytest.mark.parametrize("format", ["md", "html"])
def test_many_runs_are_all_shown_on_small_linked_pages(store, out, format):
    cases = [rubric_case("Größe.2"), rubric_case("主诉_zh", 2, language="zh")]
    with store.writing():
        for model in ("a/b", "模型"):
            for repeat in range(1, 61):
                answer = f"<mark-{len(model)}-{repeat}/>" + "x" * 3000
                add_run(store, cases[0], model, "partial", repeat, answer)
            add_run(store, cases[1], model, "correct")
    write_report(catalog_of(cases), store, out, format=format)
    assert max(map(len, files(out).values())) < 160_000
    trees = {path: tree_of(path) for path in out.rglob(f"*.{format}")}
    marks = {path: re.findall(r"mark-\d-\d+", tree.text_content()) for path, tree in trees.items()}
    everywhere = [mark for own in marks.values() for mark in own]
    assert len(everywhere) == len(set(everywhere)) == 120
    assert {"mark-3-1", "mark-2-1"} <= set(marks[out / f"cases/Größe.2.{format}"])
    linked = set()
    for path, tree in trees.items():
        for target in tree.xpath("//a/@href | //img/@src | //script/@src"):
            name, _, anchor = unquote(target).partition("#")
            other = (path.parent / name).resolve() if name else path
            assert other.is_file(), (path, target)
            assert not anchor or trees[other].xpath("//*[@id=$id]", id=anchor), (path, target)
            linked.add(other)
    assert linked >= set(trees)
    for plot in out.rglob("*.svg"):
        assert etree.parse(plot).getroot().tag == "{http://www.w3.org/2000/svg}svg"


def test_a_long_series_is_listed_over_several_pages(store, out):
    cases = [rubric_case(f"C{number:03}") for number in range(260)]
    write_report(catalog_of(cases), store, out)
    sheets = (table_after(page(out / f"series/{name}.md"), "Fälle") for name in ("1", "1.2"))
    assert [row["Fall"] for rows in sheets for row in rows] == [case.id for case in cases]


def test_only_the_reports_own_outdated_pages_are_removed(store, ten, out):
    add_labels(store, ten, "m", ["wrong"] * 10)
    write_report(catalog_of(ten), store, out)
    write_report(catalog_of(ten), store, out, format="html")
    mine = {
        "notes.md": b"mine",
        "cases/notes.md": b"mine",
        "cases/C9 copy.md": (out / "cases/C9.md").read_bytes(),
    }
    for name, content in mine.items():
        (out / name).write_bytes(content)
    write_report(catalog_of([rubric_case("New")]), store, out)
    left = files(out)
    assert {name for name in left if name.endswith((".md", ".svg"))} == {
        *mine,
        *("README.md", "series/1.md", "cases/New.md"),
    }
    assert mine.items() <= left.items()
    assert "cases/C9.html" in left


@pytest.mark.parametrize("name", ["README.md", "cases/C0.md"])
def test_someone_elses_file_is_never_overwritten(store, ten, out, name):
    (out / name).parent.mkdir(parents=True)
    (out / name).write_bytes(b"mine")
    with pytest.raises(InputError, match="not from a report"):
        write_report(catalog_of(ten), store, out)
    assert files(out)[name] == b"mine"


def test_a_folder_that_cannot_be_written_is_named(store, ten, out):
    out.write_bytes(b"a file")
    with pytest.raises(InputError, match="cannot write the report"):
        write_report(catalog_of(ten), store, out)


@pytest.mark.parametrize(
    ("lang", "heading", "score"), [("en", "Ranking", "Score"), ("zh", "排行榜", "得分")]
)
def test_other_languages_leave_no_german_heading(store, ten, out, overview, lang, heading, score):
    for model in "ab":
        add_labels(store, ten[:3], model, [["correct", "partial"], "wrong", "wrong"])

    def wording():
        found = (page(path).xpath("//h2|//th") for path in out.rglob("*.md"))
        return {element.text_content() for elements in found for element in elements}

    overview(ten)
    german = wording()
    assert table_after(overview(ten, lang=lang), heading)[0][score] == "25.0%"
    alike = {"Score", "Runs", "Prompt", "Judge", "Judges", "Sampling"}
    assert {text for text in german & wording() if re.fullmatch(r"[A-Z][\w -]{2,}", text)} <= alike
