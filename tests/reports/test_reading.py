"""What a reader finds on the pages of a store with refusals, gaps and real local answers."""

import re

import pytest
from lxml import html

from clinsuite.catalog.bundled import Bundled
from clinsuite.judges.core import Attempt, Context, kind_of
from clinsuite.reports.letterhead import Letterhead
from clinsuite.reports.requirements import Requirement
from clinsuite.reports.site import write_report
from clinsuite.store.store import Store
from support import cohort, qc
from support.report_pages import columns, page, table_after
from support.shared import shared
from support.stored_runs import add_labels, add_run, catalog_of, graded, rubric_case

REFUSAL = "Dabei kann ich leider nicht helfen."
NEUROLOGY = "FHIR_HFIR_06_Neurologie"
LETTERHEAD = Letterhead("Modellwahl für Arztbriefe", "Klinikum Beispielstadt, Medizininformatik")
LOCAL = "local/HuggingFaceTB/SmolLM2-360M-Instruct-GGUF"
MODELS = ("best", "second", "partial", "refuser", LOCAL)


def assessed(case, answer):
    kind_of(case).prepare([case], Context())
    return kind_of(case).assess(case, Attempt(answer), Context())


def add_questions(store):
    cases = [
        rubric_case(f"Q{n}_{language}", language=language, title=f"Frage {n}")
        for language in ("de", "zh")
        for n in range(10)
    ]
    add_labels(store, cases, "best", ["call_failed"] + ["correct"] * 19)
    add_labels(store, cases, "second", ["mostly_correct"] * 10 + ["partial"] * 10)
    add_labels(store, cases[:3], "partial", ["partial"] * 3)
    add_labels(store, cases, "refuser", ["wrong"] * 20, answer=REFUSAL)
    add_labels(store, cases, LOCAL, ["partial"] * 20)
    harm = {"fail": [{"id": "fail-1", "text": "Die Dosis ist falsch.", "harmful": True}]}
    marked = rubric_case("Dose", **harm)
    for model in MODELS:
        add_run(store, marked, model, graded("correct", harmful=False))
    return [*cases, marked]


def add_documents(store, case):
    paths = sorted(shared("model-answers").glob("*360M*"))
    answers = {LOCAL: [path.read_text("utf-8") for path in paths], "refuser": [REFUSAL]}
    for model, own in answers.items():
        for repeat, answer in enumerate(own, start=1):
            grade = assessed(case, answer)
            grade = grade if grade.label else graded("wrong", criteria=grade.criteria)
            add_run(store, case, model, grade, repeat, answer)


def add_notes(store, clean, faulty):
    found, misplaced, *_ = (
        qc.problem(defect.rule_id.removesuffix("-V1")) for defect in faulty.defects
    )
    labelled = {defect.rule_id for defect in faulty.defects}
    other = next(rule for rule in faulty.rules if rule.id not in labelled)
    invented = qc.problem(other.id.removesuffix("-V1"), f"“{faulty.prompt[-9:-3]}”有误")
    claims = qc.answer(found, misplaced | {"field": "special_exam"}, invented)
    for model in MODELS:
        for case, answer in ((clean, "[]"), (faulty, claims)):
            answer = REFUSAL if model == "refuser" else answer
            add_run(store, case, model, assessed(case, answer), answer=answer)


def add_programs(store):
    case = cohort.cohort_case()
    careless = cohort.GENERATOR.replace(' and "否认" not in report["text"]', "")
    crashing = cohort.GENERATOR.replace('print("reading", patient_id)', 'assert patient_id != "3"')
    for model, code in (("best", careless), ("second", crashing)):
        add_run(store, case, model, cohort.solved(case, code), answer=code)
    return case


@pytest.fixture(scope="module")
def notes():
    cases = Bundled().catalog([4]).cases.values()
    return (
        next(case for case in cases if not case.defects),
        next(
            case
            for case in cases
            if len(case.defects) > 2 and all(len(d.evidence) == 1 for d in case.defects)
        ),
    )


@pytest.fixture(scope="module")
def site(tmp_path_factory, notes):
    folder = tmp_path_factory.mktemp("reading")
    document = Bundled().catalog([2]).cases[NEUROLOGY]
    required = {1: Requirement.model_validate({"score": "60%"})}
    with Store.open(folder / "results.sqlite") as store:
        cases = [*add_questions(store), document, *notes, add_programs(store)]
        add_documents(store, document)
        add_notes(store, *notes)
        for lang, format in (("de", "md"), ("de", "html"), ("zh", "md"), ("zh", "html")):
            out = folder / lang
            write_report(
                catalog_of(cases), store, out, lang, format, required, letterhead=LETTERHEAD
            )
    return folder


@pytest.fixture(scope="module")
def tab(browser):
    tab = browser.new_page(viewport={"width": 1250, "height": 900})
    yield tab
    tab.close()


@pytest.fixture(params=["md", "html"])
def read(request, site, tab):
    """Gives a page as GitHub shows it, or as the browser has it."""

    def read(place, lang="de"):
        if request.param == "md":
            return page(site / lang / f"{place or 'README'}.md")
        tab.goto((site / lang / f"{place or 'index'}.html").as_uri())
        return html.fromstring(tab.content())

    return read


def text(tree):
    return " ".join(tree.text_content().split())


def test_the_first_page_answers_the_question(read):
    tree = read("")
    first = text(tree).partition("Die Serien messen Verschiedenes")[0]
    for part in (*LETTERHEAD, "Verlangt ist: Score mindestens 60", "nicht klinisch geprüft"):
        assert part in first
    rows = {r["Modell"]: r for r in table_after(tree, "Erfüllen die Modelle die Anforderungen?")}
    assert rows["refuser"]["Anforderungen"].startswith("✗ nicht erfüllt")
    assert "unvollständig geprüft (Serie 1)" in rows["best"]["Anforderungen"]
    assert rows["best"]["Sekunden je Antwort"] == "2,0"
    faults = tree.xpath("//h3[.='Die häufigsten Fehler']/following::ul[1]/li")
    assert [len(item.xpath(".//a")) for item in faults] == [1, 1, 1]


def test_the_first_page_prints_on_one_sheet(site, tab):
    for lang in ("de", "zh"):
        tab.goto((site / lang / "index.html").as_uri())
        tab.evaluate("document.querySelectorAll('.sheet ~ *').forEach(each => each.remove())")
        assert len(re.findall(rb"/Type /Page\b", tab.pdf(prefer_css_page_size=True))) == 1


def test_one_failed_call_does_not_make_a_worse_model_the_leader(read):
    tree = read("series/1")
    assert "Vorn liegt best mit 100,0 %. Der Vorsprung vor second ist statistisch" in text(tree)
    assert "20 gemeinsamen Fällen. Unvollständig: best (1 Aufruf fehlgeschlagen)" in text(tree)
    assert "fehlen: partial (nur 4 von 21 Fällen)" in text(tree)
    ranks = columns(table_after(tree, "Rangliste"), "Rang", "Modell")
    assert ranks[:2] == [("–", "best"), ("–", "second")]
    assert "Vorn liegt best" in text(read("")).partition("Die häufigsten Fehler")[0]


def test_the_remarks_have_room(site, tab):
    tab.goto((site / "de/index.html").as_uri())
    assert tab.locator("td", has_text="1 Aufruf fehlgeschlagen").first.bounding_box()["width"] > 180


def test_refusals_stand_apart_and_each_reason_has_an_example(read):
    refuser = read("models/refuser-4")
    assert table_after(refuser, "Verweigerte und leere Antworten")[0]["Runs"] == "21 von 22"
    assert "verfehlte Kriterien" not in text(refuser)
    tree = read("series/2")
    for heading in ("Am häufigsten verfehlte Kriterien", "Am häufigsten verletzte FHIR-Regeln"):
        rows = tree.xpath("//h2[.=$text]/following::table[1]/tbody/tr", text=heading)
        assert rows
        for row in rows:
            (link,) = row.xpath(".//a")
            assert link.text.startswith("Neurologische HFIR-Anamnese")
            assert "#model-5" in link.get("href")
            assert not re.search(r"„…“|<…>|: …|\.exists\(", row.text_content())


def test_the_tables_by_language_say_which_cases_and_which_direction(read):
    shown = text(read("series/1"))
    assert "auch die ohne Übersetzung" in shown
    assert "second erreicht auf Deutsch 30,0 Punkte mehr als auf Chinesisch" in shown


def test_a_wrong_patient_and_a_crash_show_the_record(read):
    tree = read("cases/COHORT_7")
    wrong = text(tree.xpath("//details[starts-with(summary, 'Fälschlich gefunden: Patient 2')]")[0])
    assert cohort.TEXTS["2"] in wrong
    assert '"resourceType": "Condition"' in wrong and '"reference": "Patient/2"' in wrong
    crashed = tree.xpath("//p[.='Die Akte von Patient 3:']/following::pre")[0]
    assert cohort.TEXTS["3"] in text(crashed)


def test_a_refusal_on_a_clean_note_has_a_notice_that_fits_its_score(read, notes):
    shown = text(read(f"cases/{notes[0].id}"))
    assert "refuser · Run 1 · 0,0 %" in shown and "daher erhält der Run 0 %" in shown
    assert "kein Mangel gefunden" not in shown


def test_the_quoted_words_are_marked(read, notes):
    note = notes[1]
    tree = read(f"cases/{note.id}")

    def marked(style, tag):
        return [each.text for each in tree.xpath(f"//mark[@class='{style}']|//{tag}")]

    assert note.defects[0].evidence[0] in marked("found", "ins")
    assert note.defects[2].evidence[0] in marked("missed", "b")
    assert note.prompt[-9:-3] in marked("invented", "del")
    assert "Richtige Regel, falsches Feld: Fachbefund (special_exam) statt" in text(tree)


def test_the_marks_differ_without_colour(site, tab, notes):
    tab.goto((site / f"de/cases/{notes[1].id}.html").as_uri())
    shapes = tab.locator("mark").evaluate_all(
        "marks => marks.map(mark => getComputedStyle(mark))"
        ".map(s => [s.textDecorationLine, s.textDecorationStyle, s.outlineStyle].join())"
    )
    assert len(set(shapes)) == 3


@pytest.mark.parametrize(("lang", "explained"), [("de", "harmonisches"), ("zh", "调和平均数")])
def test_metrics_are_explained_below_their_first_table(read, lang, explained):
    for place in ("series/3", "series/4"):
        table = read(place, lang).xpath("//table[.//th[normalize-space()='F1']]")[0]
        assert any(explained in text(p) for p in table.xpath("following::p")[:2])


@pytest.mark.parametrize(("lang", "said"), [("de", "wird nie geschlossen"), ("zh", "没有闭合")])
def test_findings_on_real_answers_are_translated(read, lang, said):
    shown = text(read(f"cases/{NEUROLOGY}", lang))
    assert said in shown
    assert not re.search("tag mismatch|Premature end|construct error", shown)
