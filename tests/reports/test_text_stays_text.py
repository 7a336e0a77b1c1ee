import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree, html

from clinsuite.judges.grades import Vote
from clinsuite.judges.replies import Reply
from clinsuite.reports.document import (
    Bullets,
    Code,
    Heading,
    Link,
    Mono,
    Notice,
    Page,
    Paragraph,
    Strong,
    Table,
)
from clinsuite.reports.render.highlight import highlighted_lines
from clinsuite.reports.render.html import Html
from clinsuite.reports.render.markdown import Markdown
from clinsuite.reports.site import write_report
from clinsuite.reports.wording import Words
from clinsuite.store.records import Override
from support.report_pages import page, shown
from support.stored_runs import JUDGE, add_run, catalog_of, graded, rubric_case

HOSTILE = "```` | <script>x</script></details></pre> {{x}} {# {0} ${y} ![a](b) &amp; \n# *z*"
PIECES = [
    *"\\`*_[]()<>|~$#!&-+=.:\n a1中",
    "```",
    "<b>",
    "&lt;",
    "://",
    "www.",
    "1. ",
    "__",
    "    ",
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join)

MARKDOWN, HTML = Markdown(Words("en")), Html(Words("en"))


def rendered(renderer, *blocks):
    return next(renderer.files(Page("", "T", (), blocks)))[1]


def without_spaces(text):
    return "".join(text.split())


@settings(derandomize=True, max_examples=500, deadline=None)
@given(texts.filter(str.strip))
def test_any_text_reads_back_from_markdown_in_any_position(text):
    link = Link("L", "cases/x")
    tree = shown(
        rendered(
            MARKDOWN,
            Heading(text),
            Paragraph(text),
            Paragraph((text, link)),
            Bullets([text, Strong(text), Mono(text)]),
            Notice(text),
            Table([text, "B"], [[Mono(text), text]]),
            Code(text),
        )
    )
    expected = ["T", text * 3, "L", text * 3, "Caution·", text * 2, "B", text * 3]
    assert without_spaces(tree.text_content()) == without_spaces("".join(expected))
    assert [child.tag for child in tree] == [
        "h1",
        "h2",
        "p",
        "p",
        "ul",
        "blockquote",
        "table",
        "pre",
    ]
    assert not tree.xpath("//em|//img|//s|//hr|//ol|//ul//ul") and len(tree.xpath("//a")) == 1
    assert tree.find("pre").text_content() == text.removesuffix("\n") + "\n"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(texts, st.sampled_from(["xml", "json", "python", "text"]))
def test_highlighting_keeps_every_character_on_its_line(text, language):
    lines = (html.fromstring(f"<pre>.{line}</pre>") for line in highlighted_lines(text, language))
    assert [line.text_content()[1:] for line in lines] == text.split("\n")


def test_a_models_urls_do_not_become_links_on_github():
    text = rendered(MARKDOWN, Paragraph("https://a.example www.b.example"))
    assert r"https\://a.example www\.b.example" in text


@pytest.mark.parametrize("format", ["md", "html"])
def test_hostile_text_from_every_source_stays_text(store, out, format):
    case = rubric_case(
        "C", prompt=HOSTILE, description=HOSTILE, must=[{"id": "must-1", "text": HOSTILE}]
    )
    grade = graded("wrong", votes=(Vote(JUDGE, "wrong", HOSTILE),))
    key = add_run(store, case, HOSTILE, grade, answer=Reply(HOSTILE, HOSTILE + "\x1b[2J\udc00\0"))
    store.add_review(case, key, Override("partial", HOSTILE, HOSTILE))
    write_report(catalog_of([case]), store, out, format=format)
    for path in out.rglob(f"*.{format}"):
        tree = page(path) if format == "md" else html.parse(path).getroot()
        assert not tree.xpath("//script[not(@src)] | //em | //img[@src='b']")
        assert "\x1b" not in path.read_text("utf-8")
        if path.stem == "C":
            prompt, answer, reasoning = (pre.text_content() for pre in tree.iter("pre"))
            assert prompt == answer == HOSTILE + "\n"
            assert reasoning == HOSTILE + "\ufffd[2J\ufffd\ufffd\n"
    for plot in out.rglob("*.svg"):
        assert not etree.parse(plot).xpath("//*[local-name()='script']")


@pytest.mark.parametrize("renderer", [MARKDOWN, HTML])
def test_a_huge_text_is_cut_and_the_page_says_so(renderer):
    text = rendered(renderer, Code("<!--" * 250_000, "xml"), Paragraph("y" * 10**6))
    assert len(text) < 130_000
    assert "940,000 more characters" in text
