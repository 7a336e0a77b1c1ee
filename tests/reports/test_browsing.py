"""A reader's jobs on the pages, with refusals, failed calls, partial runs and real answers."""

import json
import re
from urllib.parse import urlsplit

import pytest

from clinsuite.catalog.loader import Catalog, load_catalog
from clinsuite.judges.core import Attempt, Context, kind_of
from clinsuite.judges.replies import Reply
from clinsuite.reports.document import Number, Page, Table
from clinsuite.reports.pages.answer import formatted
from clinsuite.reports.pages.neighbours import Neighbours
from clinsuite.reports.render.html import Html
from clinsuite.reports.results import Results
from clinsuite.reports.site import write_report
from clinsuite.reports.wording import Words
from clinsuite.store.store import Store
from support.report_pages import page
from support.shared import CHECKOUT, shared
from support.stored_runs import add_run, catalog_of, rubric_case

NEURO = "FHIR_HFIR_06_Neurologie"
RECORD = "REC_01_Herzinsuffizienz_de"
NAME = "BAS_01_Official_Name"
PHONE = {"viewport": {"width": 390, "height": 800}}
REFUSAL = "Dabei kann ich leider nicht helfen."
LONG = {f"key{number}": number for number in range(5000)}


def minified(text):
    return re.sub(r">\s+<", "><", text) if text[0] == "<" else json.dumps(json.loads(text))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browsing")
    real = sorted(shared("model-answers").glob("*360M*zeroshot*"))
    bundled = load_catalog(CHECKOUT / "catalog")
    names = [f"{NAME}_{language}" for language in ("de", "en", "zh")]
    cases = {id: bundled.cases[id] for id in (*names, NEURO, RECORD)}
    cases["Long"] = rubric_case("Long", series=6, reference=json.dumps(LONG, indent=4))
    catalog = Catalog(cases, {n: bundled.series[n] for n in (1, 2, 6)})
    with Store.open(folder / "results.sqlite") as store:

        def answer(id, model, text, repeat=1):
            grade = kind_of(cases[id]).assess(cases[id], Attempt.of(Reply(text)), Context())
            add_run(store, cases[id], model, grade, repeat, text)

        reference = cases[NEURO].reference
        answer(NEURO, "tidy", reference.replace('"final"', '"fertig"'))
        answer(NEURO, "minifier", minified(reference.replace('"final"', '"fertig"')))
        answer(NEURO, "minifier", minified(reference), 2)
        for repeat, file in enumerate(real[:2], start=1):
            answer(NEURO, "SmolLM2-360M", file.read_text("utf-8"), repeat)
        answer(NEURO, "refuser", REFUSAL)
        add_run(store, cases[NEURO], "refuser", "call_failed", 2)
        dose = r'("doseQuantity":\s*\{\s*"value":\s*|<doseQuantity>\s*<value value=")[\d.]+'
        answer(
            RECORD,
            "minifier",
            minified(re.sub(dose, r"\g<1>777", cases[RECORD].reference, count=1)),
        )
        answer(names[1], "tidy", cases[names[1]].reference)
        add_run(store, cases["Long"], "tidy", "wrong", 1, json.dumps(LONG | {"key4990": "other"}))
        add_run(store, cases["Long"], "tidy", "wrong", 2, json.dumps(list(range(12_000))))
        for format in ("html", "md"):
            write_report(catalog, store, folder / "report", format=format)
    return folder / "report"


def pick(tab, left, right):
    for side, name in (("left", left), ("right", right)):
        option = tab.locator(f"[name={side}] option", has_text=name)
        tab.locator(f"[name={side}]").select_option(option.get_attribute("value"))


def differences(tab):
    return tab.locator(".diff mark").all_text_contents()


def shown_runs(tab):
    return [
        text.rpartition(" · ")[0]
        for text in tab.locator(".run:visible > summary").all_inner_texts()
    ]


def test_back_and_reload_keep_each_answer_under_its_name_and_the_filters_true(visit):
    tab = visit(f"cases/{NEURO}.html")
    pick(tab, "refuser · Run 1", "SmolLM2-360M · Run 2")
    tab.locator("[name=model]").select_option("refuser")
    tab.get_by_label("Zeilen filtern").first.fill("smol")
    tab.get_by_role("link", name="Nächster Fall →").click()
    for come_back in (tab.go_back, tab.reload):
        come_back()
        names = tab.locator(".names a").all_inner_texts()
        assert names == tab.locator("#side-by-side option:checked").all_text_contents()
        assert names[0].startswith("refuser · Run 1")
        assert names[1].startswith("SmolLM2-360M · Run 2")
        assert tab.locator(".chunk .left").all_text_contents() == [REFUSAL]
        assert shown_runs(tab) == ["refuser · Run 1", "refuser · Run 2"]
        assert tab.get_by_label("Zeilen filtern").first.input_value() == "smol"
        assert tab.locator(".sortable").first.locator("tbody tr:visible").count() == 1


@pytest.mark.parametrize("options", [{}, PHONE])
def test_the_diff_is_aligned_and_sees_through_minifying(visit, options):
    tab = visit(f"cases/{NEURO}.html", **options)
    pick(tab, "minifier · Run 1", "Referenzantwort")
    assert differences(tab) == ["fertig", "final"]
    left, right = (mark.bounding_box() for mark in tab.locator(".diff mark").all())
    assert right["y"] - left["y"] == pytest.approx(20 if options else 0, abs=5)
    pick(tab, "minifier · Run 2", "Referenzantwort")
    assert "sind gleich" in tab.locator("#side-by-side").inner_text()
    pick(tab, "refuser · Run 2", "Referenzantwort")
    assert "keine Antwort zum Vergleichen" in tab.locator("#side-by-side").inner_text()


def test_long_answers_are_compared_to_their_end_or_to_a_stated_limit(visit):
    tab = visit("cases/Long.html")
    pick(tab, "Run 2", "Referenzantwort")
    assert "höchstens 10.000 Zeilen" in tab.locator("#side-by-side [role=status]").inner_text()
    tab.locator(".diff > .chunk > button").click()
    assert tab.locator(".chunk .pair").count() == 2000
    pick(tab, "Run 1", "Referenzantwort")
    assert differences(tab) == ['"other"', "4990"]
    assert tab.locator(".pair").count() < 30


def test_a_program_differs_by_the_depth_of_a_line_and_not_by_the_width_of_a_step(visit):
    tab = visit("cases/Long.html?left=reference&right=reference")
    keys = "text => diff.linesOf(text).map(line => line.key)"
    wide, narrow, moved = (
        tab.evaluate(keys, f"def f(x):\n{step}if x:\n{step * 2}g()\n{step * depth}h()")
        for step, depth in (("    ", 2), ("  ", 2), ("    ", 1))
    )
    assert wide == narrow != moved


def test_the_next_case_and_the_translations_are_a_few_keys_away(visit, site):
    tab = visit(f"cases/{NAME}_de.html")
    for key in ("Tab",) * 4 + ("Enter",):  # The skip link and the trail come first.
        tab.keyboard.press(key)
    tab.wait_for_url(f"**/{NAME}_en.html")
    tab.get_by_role("link", name="Übersetzung: Chinesisch").click()
    assert urlsplit(tab.url).path.endswith("_zh.html")
    links = {a.text: a.get("href") for a in page(site / f"cases/{NAME}_zh.md").iter("a")}
    assert links["← Voriger Fall"] == f"../cases/{NAME}_en.md"
    assert links["Übersetzung: Deutsch"] == f"../cases/{NAME}_de.md"


def test_the_next_failure_skips_what_passed_or_awaits_a_judge(store, ten):
    labels = ["wrong", "correct", "open:correct", "call_failed", "correct", "mostly_correct"]
    for case, label in zip(ten, labels, strict=False):
        add_run(store, case, "m", label)
    neighbours = Neighbours(catalog_of(ten), Results(ten, store.runs(ten)))
    found = [
        {link.text: link.page for link in neighbours.links(case, Words("en"))}.get("Next failure →")
        for case in ten[:6]
    ]
    assert found == ["cases/C3"] * 3 + ["cases/C5"] * 2 + [None]


def test_runs_are_filtered_by_field(visit):
    tab = visit(f"cases/{NEURO}.html")
    tab.locator("[name=repeat]").select_option("2")
    assert shown_runs(tab) == ["minifier · Run 2", "SmolLM2-360M · Run 2", "refuser · Run 2"]
    tab.locator("[name=outcome]").select_option("falsch")
    assert shown_runs(tab) == ["SmolLM2-360M · Run 2"]
    tab.get_by_label("Text in der Antwort").fill("LEIDER")
    assert tab.get_by_text("Kein Run passt").is_visible()
    tab.locator("[name=repeat]").select_option("")
    assert shown_runs(tab) == ["refuser · Run 1"]
    tab.get_by_text("Filter zurücksetzen").click()
    assert len(shown_runs(tab)) == 7


@pytest.mark.parametrize("language", ["de", "en"])
def test_ranges_sort_by_value_and_empty_cells_stay_last(visit, site, language):
    words = Words(language)
    rows = [
        ["a", Number(words.span((0.09, 0.8))), words.points_span((-0.02, 0.1)), "y"],
        ["b", words.percent_cell(None), "", "–"],
        ["c", words.percent_cell(0.5), words.points_span((0.1, 0.2)), "z"],
        ["d", words.span_cell((0.09, 0.2)), words.points_span((-0.115, 0.1)), "x"],
    ]
    table = Page(f"sorting-{language}", "", [], [Table(["name", "score", "gap", "text"], rows)])
    name, text = next(Html(words).files(table))
    (site / name).write_text(text, "utf-8")
    tab = visit(name)
    for heading in ("score", "gap", "text"):
        for expected in ("dacb", "cadb"):
            tab.get_by_role("button", name=heading).click()
            assert "".join(tab.locator("td:first-child").all_inner_texts()) == expected


@pytest.mark.parametrize("name", ["index.html", "series/2.html", f"cases/{NEURO}.html"])
def test_a_phone_hides_no_column_without_a_cue(visit, name):
    tab = visit(name, **PHONE)
    tab.locator(".cue:visible").first.wait_for()
    assert tab.evaluate("document.documentElement.scrollWidth") <= 390
    for box in tab.locator(".scroll:visible").all():
        is_cut = box.evaluate("box => box.scrollWidth > box.clientWidth + 1")
        assert box.locator("xpath=preceding-sibling::p").is_visible() == is_cut
    assert tab.locator(".cue:visible").first.inner_text().startswith("Weiter rechts: ")
    widths = "cells => cells.map(cell => cell.offsetWidth)"
    assert min(tab.locator(".sortable td:not(.figure):visible").evaluate_all(widths)) >= 90


@pytest.mark.parametrize(
    ("case", "model", "fault"),
    [(NEURO, "tidy", "fertig"), (NEURO, "minifier", "fertig"), (RECORD, "minifier", "777")],
)
def test_a_line_in_the_evidence_leads_to_its_place(visit, site, case, model, fault):
    tab = visit(f"cases/{case}.html")
    run = tab.locator(f".run[data-model={model}]").first
    run.evaluate("run => run.open = true")
    link = run.locator("td", has_text=fault).get_by_role("link", name="Zeile").first
    link.click()
    line = tab.locator(".line.faulty:target")
    assert 0 < line.bounding_box()["y"] < 720
    place = line.inner_text() + tab.locator(":target ~ .line").first.inner_text()
    assert fault in place
    assert len(place) < 200
    markdown, anchor = page(site / f"cases/{case}.md"), link.get_attribute("href")
    assert markdown.xpath("//a[@href=$anchor]", anchor=anchor)[0].text == link.inner_text()
    (cited,) = markdown.xpath("//li[a/@id=$id]/code", id=anchor[1:])
    assert cited.text_content() == line.inner_text().strip()


@pytest.mark.parametrize(
    "document",
    [
        json.dumps({"a": [{"text": 'x, {"y"} ]', "none": {}}] * 6}),
        json.dumps({"a": [{"text": "cut off"}] * 9})[:-9],
        "<A>" + '<b c="1 > 0">text <i>x</i></b><d/><e></e>' * 6 + "</A>",
    ],
)
def test_formatting_changes_only_white_space_and_knows_where_each_line_came_from(document):
    answer = f"Here it is:\n```\n{document}\n```\nDone."
    view = formatted(answer)
    lines = view.text.split("\n")
    assert max(map(len, lines)) < 50
    for number, written in enumerate(answer.split("\n"), start=1):
        own = (line for line, origin in zip(lines, view.origins, strict=True) if origin == number)
        assert "".join("".join(own).split()) == "".join(written.split())
    assert formatted(view.text) is None


def test_a_written_report_links_the_next_failure(store, ten, tmp_path):
    for number, case in enumerate(ten):
        add_run(store, case, "m", "correct" if number < 7 else "wrong")
    write_report(catalog_of(ten), store, tmp_path / "out", "en")
    page = (tmp_path / "out" / "cases" / f"{ten[0].id}.md").read_text("utf-8")
    assert f"[Next failure →](../cases/{ten[7].id}.md)" in page
