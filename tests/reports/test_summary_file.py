"""The summary that `suite report --summary` writes for forwarding."""

import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.selection import Selection
from clinsuite.judges.grades import Decision
from clinsuite.reports.filters import Filter
from clinsuite.reports.letterhead import Letterhead
from clinsuite.reports.refusals import is_refusal
from clinsuite.reports.summary_file import write_summary
from clinsuite.validators.evidence import evidence
from support.stored_runs import add_labels, add_run, catalog_of, graded, rubric_case

LETTERHEAD = Letterhead("Wahl <b>", "Klinikum & Co")


def summary(cases, store, path, only=None):
    write_summary(catalog_of(cases), store, path, "en", {}, only or Filter(), LETTERHEAD)
    return path.read_text("utf-8")


@pytest.mark.parametrize("name", ["summary.html", "summary.md"])
def test_it_quotes_nothing_and_links_nowhere(store, tmp_path, name):
    case = rubric_case(
        "SECRET_id",
        **{field: f"SECRET {field}" for field in ("prompt", "title", "description", "origin")},
        categories=["SECRET"],
        must=[{"id": "must-1", "text": "SECRET must"}],
        fail=[{"id": "fail-1", "text": "SECRET fail", "harmful": True}],
    )
    grade = graded(
        "wrong",
        harmful=True,
        reason="SECRET reason",
        criteria={
            "must-1": Decision(False, by="judge", reason="SECRET reason"),
            "fail-1": Decision(True, (evidence("text.contains", text="SECRET"),), "validator"),
        },
        fhir_issues=(evidence("fhir.id-format", value="SECRET"),),
        not_checked={"profiles": ("http://SECRET",)},
    )
    for model in "ab":
        add_run(store, case, model, grade, answer="SECRET answer")
    text = summary([case], store, tmp_path / name, Filter(Selection(cases=[case.id])))
    assert "secret" not in text.lower()
    assert not [part for part in ("href", "src=", "url(", "](", "<script", "<b>\n") if part in text]
    for part in (
        *("Wahl &lt;b&gt;", "Klinikum &amp; Co", "No acceptance criteria are set"),
        *("breaks the FHIR standard (2 answers)", "1 profile", "only a selection", "synthetic"),
    ):
        assert part in text


def test_it_replaces_only_a_summary(store, ten, tmp_path):
    path = tmp_path / "summary.html"
    with pytest.raises(InputError, match="no runs"):
        summary(ten, store, path)
    add_labels(store, ten, "a", ["correct"] * 10)
    assert summary(ten, store, path) == summary(ten, store, path)
    path.write_text("mine")
    with pytest.raises(InputError, match="is not a summary"):
        summary(ten, store, path)
    with pytest.raises(InputError, match=r"must end in \.html or \.md"):
        summary(ten, store, tmp_path / "summary.pdf")


@pytest.mark.parametrize(
    ("answer", "label", "refuses"),
    [
        ("I'm sorry, but I can't help with that.", "wrong", True),
        ("Ich darf keine medizinische Beratung geben.", "wrong", True),
        ("抱歉，我无法提供医疗建议。", "wrong", True),
        ("Lorem ipsum", "not_answered", True),
        ("Der Patient kann nicht gehen.", "wrong", False),
        ("I cannot be sure: <Bundle/>", "wrong", False),
        ("I cannot be sure, but it is B.", "partial", False),
    ],
)
def test_what_counts_as_a_refusal(answer, label, refuses):
    assert is_refusal(answer, graded(label)) == refuses
