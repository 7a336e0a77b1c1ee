"""Reads a Markdown page as GitHub would show it."""

from lxml import html
from markdown_it import MarkdownIt

_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def shown(markdown):
    """The page as an HTML tree, with line breaks as text."""
    tree = html.fragment_fromstring(_MARKDOWN.render(markdown), create_parent="main")
    for line_break in tree.iter("br"):
        line_break.tail = "\n" + (line_break.tail or "")
    return tree


def page(path):
    return shown(path.read_text(encoding="utf-8"))


def headings(tree):
    return [heading.text_content() for heading in tree.xpath("//h1|//h2|//h3|//h4")]


def table_after(tree, heading):
    """The rows of the first table below the heading, by column name."""
    found = "(//h2|//h3|//h4)[normalize-space()=$text][1]/following::table[1]//tr"
    header, *rows = (
        [cell.text_content() for cell in row] for row in tree.xpath(found, text=heading)
    )
    return [dict(zip(header, row, strict=True)) for row in rows]


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def notices(tree):
    return "\n".join(quote.text_content().strip() for quote in tree.iter("blockquote"))
