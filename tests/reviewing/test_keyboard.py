"""Two reviewers and a third who settles, in a real Chromium and without a mouse."""

import os
import shutil
import time

import pytest
from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def tab():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("needs chromium on PATH")
    with sync_playwright() as playwright:
        tab, errors = playwright.chromium.launch(executable_path=path, args=QUIET).new_page(), []
        tab.on("pageerror", errors.append)
        yield tab
        assert errors == []


def enter(tab, text=""):
    tab.keyboard.type(text)
    with tab.expect_navigation():
        tab.keyboard.press("Enter")


def sign_in(tab, url, name):
    tab.goto(url)
    tab.wait_for_selector("input:focus")
    enter(tab, name)


def test_review_and_settle_by_keyboard(study, tab):
    hidden = ["alpha", "beta", "openai", *(r.answer_key[:12] for r in study.runs() if r.answer_key)]

    def label(count, fhir, *others):
        for _ in range(count):
            page = (tab.url + tab.content()).lower()
            assert [word for word in (*hidden, *others) if word in page] == []
            assert "<b>Patient" in tab.inner_text("#review") and tab.title() != "ran"
            assert tab.locator("[name=label]:checked").count() == 0
            facts = tab.locator("#facts").all_inner_texts()
            assert not facts or "dose 100 mg" in facts[0]
            enter(tab, fhir if facts else "4")

    with study.suite().view(lang="en") as view:
        start, agreement = (f"{view.url}review/{name}.html" for name in ("start", "agreement"))
        sign_in(tab, start, "Adaline")
        label(2, "2jyn")
        sign_in(tab, start, "adaline")
        assert tab.inner_text("h1") == "Answer 3 of 6"
        label(4, "2jyn")
        assert tab.inner_text("h1") == "All answers are labelled: 6"

        sign_in(tab, start, "Bo")
        label(1, "hcMay bleed", "adaline")
        sign_in(tab, agreement, "Bo")
        assert "until you have labelled them: 5" in tab.inner_text("main")
        sign_in(tab, start, "Bo")
        label(5, "hcMay bleed", "adaline")
        assert not any(run.override for run in study.runs())

        tab.goto(agreement)
        assert "3 of 6\t0.00 (too few answers)" in tab.inner_text("main")
        tab.route("**/report.js*", lambda script: time.sleep(0.5) or script.continue_())
        sign_in(tab, agreement, "Cy")  # The late script moves the link that has the focus.
        assert tab.locator("#open tbody tr").count() == 3
        tab.wait_for_selector("a:focus")
        enter(tab)
        assert "Bo: wrong (harmful) May bleed" in tab.inner_text("#verdict")
        form = tab.evaluate("Object.fromEntries(new FormData(document.forms[0]))")
        enter(tab, "hcBo is right")
        assert tab.locator("#open tbody tr").count() == 2
        late = form | {"reviewer": "Di", "label": "correct", "comment": "Fine"}
        assert tab.request.post(f"{view.url}review/settle.html", form=late).status == 409

    (run,) = (run for run in study.runs() if run.override)
    assert (run.grade.label, run.grade.harmful, run.override.author) == ("wrong", True, "Cy")
    with study.store() as store:
        first, second = store.opinions(study.catalog().cases[run.case], run.answer_key)
    assert (first.criteria, second.comment) == ({"must-1": True, "must-2": False}, "May bleed")
