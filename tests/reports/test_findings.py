"""What counts as one scenario, and when a comparison gives a finding."""

import pytest

from clinsuite.catalog.scenarios import scenarios_of
from clinsuite.judges.grades import JudgeInfo
from clinsuite.reporting.results import compare, scores
from clinsuite.reports.comparison import sentences
from clinsuite.reports.pages.ranking import ranking_sections
from clinsuite.reports.results import Results
from clinsuite.reports.statistics import wilson
from clinsuite.reports.wording import Words
from support.report_pages import columns, headings, notices, table_after
from support.stored_runs import add_labels, graded, rubric_case

DIFFERENCES = "Ist der Unterschied gesichert?"
LANGUAGE_GAP = "Abstand zwischen den Sprachen"
OTHER_JUDGE = JudgeInfo("other", "key-other", "passed")


def translated(scenarios, languages=("de", "en", "zh")):
    return [
        rubric_case(f"P{number}_{language}", language=language)
        for language in languages
        for number in range(scenarios)
    ]


def test_translations_names_and_copies_link_cases_transitively():
    cases = [
        rubric_case("A_de", scenario="Sepsis"),
        rubric_case("A_en", language="en", prompt="Same"),
        rubric_case("copy", prompt="Same", system="Be brief."),
        rubric_case("variant", scenario="sepsis "),
        rubric_case("named", prompt="Same", scenario="stroke"),
        rubric_case("attached", prompt="Same", attachments=[{"name": "a", "text": "Brief"}]),
        rubric_case("asked", prompt="Same", turns=[{"role": "user", "content": "Hallo"}]),
    ]
    for ordered in (cases, cases[::-1]):
        found = scenarios_of(ordered)
        assert {id for id in found if found[id] == found["copy"]} == {c.id for c in cases[:4]}
        assert len(set(found.values())) == 4


def test_naming_a_scenario_keeps_the_answers():
    assert rubric_case("A", scenario="sepsis").request_hash == rubric_case("A").request_hash


@pytest.mark.parametrize(
    ("cases", "n"),
    [
        (translated(2), 2),
        ([rubric_case(f"C{number}", prompt=f"Frage {number % 3}") for number in range(15)], 3),
        ([rubric_case(f"C{number}", scenario=f"s{number % 5}") for number in range(20)], 5),
    ],
)
def test_few_scenarios_in_many_cases_establish_nothing(store, overview, cases, n):
    add_labels(store, cases, "a", ["correct"] * len(cases))
    add_labels(store, cases, "b", ["wrong"] * len(cases))
    (found,) = compare(cases, store, "a", "b")
    assert (found.scenarios, found.p_value, found.established) == (n, 2 / 2**n, False)
    assert found.interval[0] < 0
    assert scores(cases, store)[0].interval == wilson(1, n)
    tree = overview(cases)
    rows = table_after(tree, DIFFERENCES)
    assert columns(rows, "Szenarien", "Befund") == [(str(n), "nicht gesichert")]
    assert f"gehören zu {n} Szenarien" in tree.text_content()


def test_the_table_and_the_lead_are_corrected_for_the_number_of_pairs(store, ten, overview):
    add_labels(store, ten, "a", ["correct"] * 10)
    for model in "bc":
        add_labels(store, ten, model, ["wrong"] * 6 + ["correct"] * 4)
    assert compare(ten, store, "a", "b")[0].established
    tree = overview(ten)
    assert {row["Befund"] for row in table_after(tree, DIFFERENCES)} == {"nicht gesichert"}
    assert "Der Vorsprung vor b ist nicht gesichert" in tree.text_content()


@pytest.mark.parametrize(
    ("partial", "wins", "finding"), [(1, 6, "not established"), (4, 10, "established")]
)
def test_the_lead_agrees_with_a_table_that_has_unranked_models(store, ten, partial, wins, finding):
    add_labels(store, ten, "a", ["correct"] * 10)
    add_labels(store, ten, "b", ["wrong"] * wins + ["correct"] * (10 - wins))
    for number in range(partial):
        add_labels(store, ten[:2], f"partial{number}", ["partial"] * 2)
    board, words = Results(ten, store.runs(ten)).board(ten), Words("en")
    _, lead, *_, table = ranking_sections(board, words)
    assert [row[-1] for row in table.rows if row[2].text == "10"] == [finding]
    assert ("not established" in str(lead)) == (finding == "not established")


def test_language_gaps_are_corrected_for_their_number(store, overview):
    cases = translated(6)
    add_labels(store, cases, "m", ["correct"] * 12 + ["wrong"] * 6)
    for shown, finding in ((cases[6:], "gesichert"), (cases, "nicht gesichert")):
        assert {row["Befund"] for row in table_after(overview(shown), LANGUAGE_GAP)} == {finding}


@pytest.mark.parametrize("failed", ["call_failed", ["correct", "call_failed"]])
def test_a_failed_call_blocks_the_finding_and_is_named(store, ten, overview, failed):
    add_labels(store, ten[:9], "a", ["correct"] * 8 + [failed])
    add_labels(store, ten, "b", ["wrong"] * 10)
    (found,) = compare(ten, store, "a", "b", "en")
    assert (found.cases, found.failed_calls, found.only_b_cases) == (9, 1, ["C9"])
    assert (found.difference, found.p_value, found.established) == (None, None, False)
    assert sentences(found, Words("en"))[1:] == [
        "No comparison for a: 1 call failed (suite run tries it again).",
        "Not compared: 1 case that only b was asked (C9).",
    ]
    tree = overview(ten)
    assert DIFFERENCES not in headings(tree)
    assert "Kein Vergleich für a: 1 Aufruf ist fehlgeschlagen" in notices(tree)


def test_answers_of_two_judges_are_not_compared(store, ten, overview):
    add_labels(store, ten, "a", ["correct"] * 10)
    add_labels(store, ten, "b", [graded("wrong", OTHER_JUDGE)] * 10)
    (found,) = compare(ten, store, "a", "b")
    assert (found.difference, found.established, found.changed) == (None, False, [])
    assert "suite judge --judge NAME" in found.obstacles[0]
    tree = overview(ten)
    assert DIFFERENCES not in headings(tree) and "Vorn liegt" not in tree.text_content()
    assert "Kein Vergleich für a − b: Verschiedene Judges" in notices(tree)


@pytest.mark.parametrize(
    ("last", "reason"),
    [("call_failed", "1 Aufruf"), (graded("wrong", OTHER_JUDGE), "Verschiedene Judges")],
)
def test_a_language_gap_says_why_it_is_missing(store, overview, last, reason):
    cases = translated(8, ("de", "zh"))
    add_labels(store, cases, "m", ["correct"] * 8 + ["wrong"] * 7 + [last])
    tree = overview(cases)
    assert LANGUAGE_GAP not in headings(tree)
    assert f"Kein Vergleich für m (Deutsch − Chinesisch): {reason}" in notices(tree)
