"""The HTML report in a real Chromium."""

import re

import pytest

from clinsuite.judges.grades import Decision
from clinsuite.reports.site import write_report
from clinsuite.store.store import Store
from clinsuite.validators.evidence import evidence
from support.stored_runs import add_labels, add_run, catalog_of, graded, rubric_case

LONG_NAME = "local/Publisher/A-Model-With-A-Very-Long-Name-360M-Instruct-GGUF"
XML = '<Bundle>\n  <id value="a"/>\n  <type>batch</type>\n</Bundle>'
SCRIPT = "<script>document.title='ran'</script><img src=x onerror=\"document.title='ran'\">"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    cases = [rubric_case(f"C{number}", categories=[f"k{number % 2}"]) for number in range(10)]
    fault = Decision(False, (evidence("fhir.too-deep", line=3, limit=1),), "validator")
    faulty = graded("wrong", criteria={"must-1": fault, "fail-1": Decision(None)})
    with Store.open(folder / "results.sqlite") as store:
        add_labels(store, cases, "full", ["correct"] * 10, answer=XML)
        add_labels(store, cases, LONG_NAME, [faulty] + ["mostly_correct"] * 9, answer=XML)
        add_labels(store, cases, "low", ["mostly_correct"] + ["wrong"] * 9, answer=SCRIPT * 5)
        add_run(store, cases[0], "waiting", "open:correct")
        write_report(catalog_of(cases), store, folder / "html", format="html")
    return folder / "html"


def ranked(tab):
    return tab.locator("table").first.locator("tbody tr:visible td:nth-child(2)").all_inner_texts()


def test_tables_sort_by_value_and_filter_with_the_keyboard_alone(visit):
    tab = visit("index.html")
    tab.evaluate("document.querySelector('.sheet').remove()")
    for key in ("Tab", "Enter", "Tab", "Tab"):  # The skip link, the series' link, the filter.
        tab.keyboard.press(key)
    tab.keyboard.type("LO 0,0")
    assert ranked(tab) == [LONG_NAME, "low"]
    tab.keyboard.press("Escape")
    for _ in range(4):
        tab.keyboard.press("Tab")
    assert tab.evaluate("document.activeElement.textContent") == "Score"
    tab.keyboard.press("Enter")
    assert ranked(tab) == ["waiting", "low", LONG_NAME, "full"]  # Its range starts at 0.
    tab.keyboard.press("Space")
    assert ranked(tab) == ["full", LONG_NAME, "low", "waiting"]
    assert tab.locator("th[aria-sort=descending]").inner_text() == "Score"


def test_two_answers_stand_side_by_side_and_stay_text(visit):
    tab = visit("cases/C0.html")
    tab.get_by_label("Rechts").select_option(label="low · Run 1 · 80,0 %")
    assert SCRIPT[:8] in tab.locator(".diff").inner_text()
    tab.get_by_text("Befunde beider Seiten").click()
    tab.locator(".pane pre").first.wait_for()
    left, right = tab.locator(".pane pre:visible").all()
    assert left.text_content() == XML + "\n"
    assert re.sub(r"\n *", "", right.text_content()) == SCRIPT * 5  # It is shown formatted.
    assert left.bounding_box()["x"] + left.bounding_box()["width"] < right.bounding_box()["x"]
    assert tab.title() == "C0 im LLM-Testsuite-Report"


def test_a_link_opens_its_run_with_the_finding_below_the_highlighted_line(visit):
    tab = visit("cases/C0.html#model-2")
    run = tab.locator(".run[open]")
    assert run.locator(".faulty").inner_text().strip() == "<type>batch</type>"
    assert run.locator(".faulty + .finding").inner_text().startswith("must-1: Das Dokument")
    colour = "element => getComputedStyle(element).color"
    assert len({run.locator(f"pre {part}").first.evaluate(colour) for part in (".t", ".s")}) == 2


@pytest.mark.parametrize(("scheme", "paper"), [("light", "255, 255, 255"), ("dark", "13, 17, 23")])
def test_page_and_plots_follow_the_theme(visit, scheme, paper):
    tab = visit("index.html", color_scheme=scheme)
    assert tab.evaluate("getComputedStyle(document.body).backgroundColor") == f"rgb({paper})"
    assert (
        tab.evaluate("getComputedStyle(document.querySelector('.paper')).fill") == f"rgb({paper})"
    )


@pytest.mark.parametrize("name", ["index.html", "series/1.html", "cases/C0.html#model-3"])
def test_pages_fit_a_phone(visit, name):
    tab = visit(name, viewport={"width": 360, "height": 740})
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360
    score = tab.locator("th:not(.sheet *)", has_text="Score").first.bounding_box()
    assert score["x"] + score["width"] <= 360


def test_runs_are_readable_without_javascript(visit):
    tab = visit("cases/C0.html", java_script_enabled=False)
    assert tab.locator(".run pre:visible").count() == 4
