"""The figures on the pages, from stores whose right figures are known."""

import pytest

from clinsuite.judges.grades import Decision, JudgeInfo, Usage, Vote
from clinsuite.judges.replies import Reply
from clinsuite.reporting.results import compare, scores
from clinsuite.reports.site import write_report
from clinsuite.reports.summary import summary_tables
from clinsuite.store.records import Override
from clinsuite.validators.evidence import evidence
from support.report_pages import columns, headings, notices, page, table_after
from support.stored_runs import JUDGE, add_labels, add_run, catalog_of, graded, rubric_case

FIGURES = ("Rang", "Modell", "Score", "95-%-Intervall", "Exakt korrekt", "Bewertet", "Fälle")


def test_score_exact_and_graded_follow_the_source_page(store, overview):
    cases = [rubric_case(f"C{number}") for number in range(6)]
    labels = ["correct", "mostly_correct", "partial", "wrong", "not_answered", "judge_error"]
    add_labels(store, cases, "m", labels)
    tree = overview(cases)
    (row,) = table_after(tree, "Rangliste")
    assert columns([row], "Score", "Exakt korrekt", "Bewertet") == [("38,3 %", "16,7 %", "6")]
    assert row["Hinweise"] == "1 Judge-Fehler"
    assert "Judge-Fehler zählt als bewertet mit 0 %" in notices(tree)


def test_ranking_with_intervals_and_ties(store, ten, overview):
    add_labels(store, ten, "weak", ["wrong"] * 10)
    add_labels(store, ten, "half", ["partial"] * 10)
    add_labels(store, ten, "strong", ["correct"] * 10)
    add_labels(store, ten, "coin", ["correct", "wrong"] * 5)
    tree = overview(ten)
    assert columns(table_after(tree, "Rangliste"), *FIGURES) == [
        ("1", "strong", "100,0 %", "72,2–100,0 %", "100,0 %", "10", "10"),
        ("2", "coin", "50,0 %", "23,7–76,3 %", "50,0 %", "10", "10"),
        ("2", "half", "50,0 %", "23,7–76,3 %", "0,0 %", "10", "10"),
        ("4", "weak", "0,0 %", "0,0–27,8 %", "0,0 %", "10", "10"),
    ]
    differences = table_after(tree, "Ist der Unterschied gesichert?")
    differences = columns(differences, "A", "B", "Differenz", "Befund")
    assert ("strong", "weak", "+100,0", "gesichert") in differences
    assert ("coin", "half", "0,0", "nicht gesichert") in differences
    assert "Der Vorsprung vor coin ist nicht gesichert" in tree.text_content()


def test_repeats_are_averaged_within_a_case(store, ten, overview):
    add_labels(store, ten[:2], "m", [["correct"] * 9, ["wrong"]])
    assert columns(table_after(overview(ten), "Rangliste"), *FIGURES[2:]) == [
        ("50,0 %", "9,5–90,5 %", "50,0 %", "10", "2")
    ]


def test_one_case_with_repeats_has_pass_powers_and_no_interval(store, ten, overview):
    add_labels(store, ten[:1], "five", [["correct"] * 4 + ["mostly_correct"]])
    add_labels(store, ten[:1], "two", [["correct"] * 2])
    tree = overview(ten)
    assert "95-%-Intervall" not in table_after(tree, "Rangliste")[0]
    assert columns(table_after(tree, "Zuverlässigkeit"), "Modell", "pass^2", "pass^3") == [
        ("two", "100,0 %", "–"),
        ("five", "60,0 %", "40,0 %"),
    ]


def test_open_runs_give_a_range_and_no_rank(store, ten, overview):
    add_labels(store, ten[:4], "open", ["wrong", "correct", "open:correct", "open:partial"])
    add_labels(store, ten[:4], "done", ["wrong"] * 4)
    tree = overview(ten)
    assert columns(table_after(tree, "Rangliste"), *FIGURES[:6], "Hinweise") == [
        ("1", "done", "0,0 %", "0,0–49,0 %", "0,0 %", "4", ""),
        ("–", "open", "25,0–62,5 % (offen)", "–", "–", "2", "2 offen"),
    ]
    assert "Ist der Unterschied gesichert?" not in headings(tree)


def test_a_model_with_fewer_cases_is_not_ranked_and_is_compared_on_the_shared(store, ten, overview):
    add_labels(store, ten, "all", ["correct"] * 3 + ["partial"] * 7)
    add_labels(store, ten[:3], "easy", ["correct"] * 3)
    add_labels(store, ten, "dead", ["call_failed"] * 10)
    tree = overview(ten)
    assert columns(table_after(tree, "Rangliste"), "Rang", "Modell", "Score", "Hinweise") == [
        ("1", "all", "65,0 %", ""),
        ("–", "easy", "100,0 %", "nur 3 von 10 Fällen"),
        ("–", "dead", "0,0–100,0 % (offen)", "nur 0 von 10 Fällen; 10 Aufrufe fehlgeschlagen"),
    ]
    differences = table_after(tree, "Ist der Unterschied gesichert?")
    assert columns(differences, "Gemeinsame Fälle", "Differenz") == [("3", "0,0")]


def test_breakdowns_by_series_and_category(store, overview):
    cases = [
        rubric_case("A", 1, categories=["xml"]),
        rubric_case("B", 1, categories=["XML", "xml", "units"]),
        rubric_case("C", 2, categories=["units"]),
    ]
    add_labels(store, cases, "m", ["correct", "partial", "wrong"])
    tree = overview(cases)
    assert columns(table_after(tree, "Score nach Serie"), "Serie", "Fälle", "m") == [
        ("Serie 1", "2", "75,0 % (19,8–97,3 %)"),
        ("Serie 2", "1", "0,0 %"),
    ]
    by_category = columns(table_after(tree, "Score nach Kategorie"), "Kategorie", "m")
    assert [(name, cell[:6]) for name, cell in by_category] == [
        ("units", "25,0 %"),
        ("xml", "75,0 %"),
    ]


def test_the_gap_between_languages_is_paired_on_parallel_cases(store, overview):
    german = [rubric_case(f"P{number}_de") for number in range(8)]
    chinese = [rubric_case(f"P{number}_zh", language="zh") for number in range(8)]
    only_german = [rubric_case(f"X{number}") for number in range(8)]
    add_labels(store, german, "m", ["correct"] * 8)
    add_labels(store, chinese[1:], "m", ["wrong"] * 7)
    add_labels(store, only_german, "m", ["wrong"] * 8)
    tree = overview(german + chinese + only_german)
    gaps = table_after(tree, "Abstand zwischen den Sprachen")
    assert columns(gaps, "Sprachen", "Erste Sprache", "Paare", "Differenz", "Befund") == [
        ("Deutsch − Chinesisch", "100,0 %", "7", "+100,0", "gesichert")
    ]
    assert table_after(tree, "Score nach Sprache")[0]["m"].startswith("50,0 %")


def test_translations_of_a_criterion_are_missed_together(store, overview):
    def version(id, language, text):
        return rubric_case(id, language=language, must=[{"id": "must-1", "text": text}])

    cases = [version("P_de", "de", "Dosis"), version("P_en", "en", "Dose")]
    cases += [version("P_zh", "zh", "剂量"), version("Q_zh", "zh", "单位")]
    add_labels(store, cases, "m", ["correct", "wrong", "wrong", "wrong"])
    for lang, heading, text in (
        ("de", "Am häufigsten verfehlte Kriterien", "Dosis"),
        ("zh", "最常未通过的判据", "剂量"),
    ):
        rows = [list(row.values()) for row in table_after(overview(cases, lang=lang), heading)]
        counts = [(row[1], row[3][0], row[3][-1], row[4]) for row in rows]
        assert counts == [(text, "2", "3", "P_en"), ("单位", "1", "1", "Q_zh")]


@pytest.mark.parametrize(
    ("ceiling", "finding"), [("correct", "nicht gesichert"), ("partial", "gesichert")]
)
def test_judge_errors_alone_make_no_winner(store, ten, overview, ceiling, finding):
    add_labels(store, ten, "judged", ["correct"] * 10)
    add_labels(store, ten, "unlucky", [graded("judge_error", ceiling=ceiling)] * 10)
    tree = overview(ten)
    gaps = table_after(tree, "Ist der Unterschied gesichert?")
    assert columns(gaps, "Differenz", "Befund") == [("+100,0", finding)]
    (turned,) = compare(ten, store, "unlucky", "judged")
    assert turned.established == (finding == "gesichert")


def test_most_missed_criteria_and_fhir_rules(store, ten, overview, out):
    issues = (evidence("fhir.too-deep", limit=5, line=1), evidence("fhir.too-deep", limit=6))
    add_labels(store, ten[:4], "m", ["correct", "wrong", "judge_error", "wrong"])
    add_run(store, ten[4], "m", graded("correct", fhir_issues=issues))
    tree = overview(ten)
    missed = table_after(tree, "Am häufigsten verfehlte Kriterien")
    assert columns(missed, "Kriterium", "Verfehlt in Runs", "Beispiel") == [
        ("Die Antwort nennt den Befund.", "2 von 4", "C1")
    ]
    rules = table_after(tree, "Am häufigsten verletzte FHIR-Regeln")
    assert columns(rules, "Regel", "m") == [("too-deep", "1")]
    assert ">50,0 %<" in (out / "plots/overview-criteria.svg").read_text("utf-8")
    for case, cell in (("C0", "✓ 1/1"), ("C1", "✗ 0/1"), ("C2", "unentschieden")):
        criteria = table_after(page(out / f"cases/{case}.md"), "Kriterien nach Modell")
        assert [row["m"] for row in criteria] == [cell, "✓ 1/1"]


def test_an_unknown_price_is_not_zero(store, ten, overview):
    add_labels(store, ten[:2], "priced", ["correct"] * 2)
    unpriced = Reply("Antwort", truncated=True, usage=Usage(1, 700, 600, 1.0, None))
    add_labels(store, ten[:2], "unpriced", ["wrong"] * 2, answer=unpriced)
    tree = overview(ten)
    costs = table_after(tree, "Kosten und Score")
    assert columns(costs, "Token ein / aus", "Kosten je Antwort", "Kosten", "Judge-Kosten") == [
        ("200 / 100", "0,0010 USD", "0,0020 USD", "0,0020 USD"),
        ("1.400 / 1.200", "unbekannt", "unbekannt", "0,0020 USD"),
    ]
    assert table_after(tree, "Rangliste")[1]["Hinweise"] == "2 abgeschnitten"


def test_stale_results_are_named_and_not_counted(store, ten, overview):
    add_labels(store, ten[:4], "m", ["correct", "correct", "correct", "wrong"])
    stricter = rubric_case("C1", expected="Mehr.")
    tree = overview([rubric_case("C0", prompt="Neu"), stricter, ten[3]])
    stale = columns(table_after(tree, "Veraltete Ergebnisse"), "Fall", "Grund")
    assert [(case, cause.partition(":")[0]) for case, cause in stale] == [
        ("C0", "Prompt geändert"),
        ("C1", "Kriterien geändert"),
        ("C2", "Fall nicht im Katalog"),
    ]
    assert table_after(tree, "Rangliste")[0]["Score"] == "0,0–50,0 % (offen)"


def test_an_examined_impartial_judge_gets_no_warning(store, ten, overview):
    for model in "ab":
        add_labels(store, ten, model, ["correct"] * 10)
    assert notices(overview(ten)) == ""


@pytest.mark.parametrize(
    ("judge", "warning"),
    [
        (JudgeInfo("examiner", JUDGE.key, "failed"), "Eignungstest nicht bestanden"),
        (JudgeInfo("examiner", JUDGE.key, "unexamined"), "ist ungeprüft"),
        (JudgeInfo("alias", "key-b", "passed"), "eigenen Antworten bewertet (Modell b)"),
        (JudgeInfo("b", "colder", "passed"), "eigenen Antworten bewertet (Modell b)"),
        (JudgeInfo("other", "other", "passed"), "a ← examiner; b ← other"),
        (JudgeInfo("examiner", "warmer", "passed"), "b ← examiner [warmer]"),
    ],
)
def test_doubts_about_a_judge_stand_beside_its_scores(store, ten, overview, out, judge, warning):
    add_run(store, ten[0], "a", "correct")
    add_run(store, ten[0], "b", graded("correct", judge))
    for tree in (overview(ten), page(out / "series/1.md"), page(out / "cases/C0.md")):
        assert warning in notices(tree)


def test_a_panel_shows_each_vote_the_disagreement_and_the_failed_member(store, ten, overview, out):
    first, second, third = (JudgeInfo(name, name, "passed") for name in ("j1", "j2", "j3"))
    votes = (
        Vote(first, "correct", "gut", {"must-1": Decision(True, reason="genannt")}),
        Vote(second, "partial", "lückenhaft"),
        Vote(third, error="HTTP 500"),
    )
    add_run(store, ten[0], "m", graded("partial", votes=votes))
    tree = overview(ten)
    remarks = table_after(tree, "Rangliste")[0]["Hinweise"]
    assert remarks == "1× Panel uneinig; 1× Panelmitglied ausgefallen"
    judges = table_after(tree, "Judges")
    assert columns(judges, "Judge", "Ohne Urteil", "Abweichend vom Median der Stimmen") == [
        ("j1", "0", "1 von 1"),
        ("j2", "0", "0 von 1"),
        ("j3", "1", "–"),
    ]
    assert [tuple(row.values()) for row in table_after(page(out / "cases/C0.md"), "Runs")] == [
        ("j1", "korrekt", "gut\nmust-1 (trifft zu) genannt"),
        ("j2", "teilweise korrekt", "lückenhaft"),
        ("j3", "Ohne Urteil", "HTTP 500"),
    ]


def test_an_override_counts_and_is_marked(store, ten, overview, out):
    key = add_run(store, ten[0], "m", "correct")
    store.add_review(ten[0], key, Override("partial", "Dosis fehlt", "QM"))
    ranking = table_after(overview(ten), "Rangliste")
    assert columns(ranking, "Score", "Hinweise") == [("50,0 %", "1 manuell korrigiert")]
    expected = "(QM) von „korrekt“ zu „teilweise korrekt“. Begründung: Dosis fehlt"
    assert expected in notices(page(out / "cases/C0.md"))


def test_the_summary_covers_only_the_given_cases_and_contestants(store, ten, out):
    other = rubric_case("Z", 2)
    add_labels(store, [*ten, other], "m", ["mostly_correct"] * 10 + ["open:partial"])
    add_labels(store, ten, "unwanted", ["wrong"] * 10)
    wanted = [store.contestant_id("key-m")]
    report = write_report(catalog_of([*ten, other]), store, out)
    rows = report.scores([*ten[:3], other], wanted)
    assert rows[0].score == 0.8  # Not a hair below, where a gate of 80 % would fail.
    assert [row.score for row in scores(ten, store)] == [0.8, 0]
    (header, cells), (_, costs) = summary_tables(rows)
    assert [header, *cells] == [
        ["Modell", "Serie", "Score", "95-%-Intervall", "Exakt korrekt", "Bewertet", "Offen"],
        ["m", "1", "80,0 %", "28,8–97,5 %", "0,0 %", "3", "0"],
        ["m", "2", "0,0–50,0 %", "–", "–", "0", "1"],
    ]
    assert costs[0] == ["m", "1", "300 / 150", "0,0030 USD", "300 / 150", "0,0030 USD"]
