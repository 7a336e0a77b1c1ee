"""The part of XHTML 1.0 Strict that a narrative may use."""

import re
from collections.abc import Callable
from typing import NamedTuple

from clinsuite.validators.fhir.primitives import is_well_formed

_PHRASES = "tt i b big small em strong dfn code q samp kbd var cite abbr acronym sub sup span bdo"
_HEADINGS = "h1 h2 h3 h4 h5 h6"
_INLINE = f"a br img map {_PHRASES}"
_BLOCKS = f"p div ul ol dl pre hr blockquote address table {_HEADINGS}"
_CORE = "id class style title"
_COMMON = f"{_CORE} lang xml:lang dir"
_ALIGNED = "align char charoff valign"
_LINK = "accesskey tabindex href shape coords"


class Tag(NamedTuple):
    children: frozenset[str]
    takes_text: bool
    attributes: frozenset[str]
    required: tuple[str, ...]
    order: re.Pattern[str] | None
    """Over the children's names, each followed by a space."""


def _tags(
    names: str,
    children: str = "",
    *,
    text: bool = False,
    attributes: str = "",
    required: str = "",
    order: str = "",
) -> dict[str, Tag]:
    allowed = _CORE if names == "br" else f"{_COMMON} {attributes} {required}"
    pattern = re.compile(order) if order else None
    tag = Tag(
        frozenset(children.split()), text, frozenset(allowed.split()), (*required.split(),), pattern
    )
    return dict.fromkeys(names.split(), tag)


_CELL = f"abbr axis headers scope rowspan colspan {_ALIGNED}"
TAGS = {
    **_tags("div li dd", f"{_BLOCKS} {_INLINE}", text=True),
    **_tags(f"p dt address caption {_HEADINGS} {_PHRASES}", _INLINE, text=True),
    **_tags("q", _INLINE, text=True, attributes="cite"),
    **_tags("bdo", _INLINE, text=True, required="dir"),
    **_tags(
        "a",
        f"br img map {_PHRASES}",
        text=True,
        attributes=f"{_LINK} charset type name hreflang rel rev",
    ),
    **_tags("pre", f"a br map {_PHRASES}", text=True, attributes="xml:space"),
    **_tags("blockquote", _BLOCKS, attributes="cite"),
    **_tags("ul ol", "li", order=".+"),
    **_tags("dl", "dt dd", order=".+"),
    **_tags("br"),
    **_tags("hr"),
    **_tags("img", attributes="longdesc height width usemap ismap", required="src alt"),
    **_tags(
        "map", f"area {_BLOCKS}", attributes="name", required="id", order="(area )+|(?!.*area ).+"
    ),
    **_tags("area", attributes=f"{_LINK} nohref", required="alt"),
    **_tags(
        "table",
        "caption col colgroup thead tfoot tbody tr",
        attributes="summary width border frame rules cellspacing cellpadding",
        order="(caption )?((col )*|(colgroup )*)(thead )?(tfoot )?((tbody )+|(tr )+)",
    ),
    **_tags("thead tfoot tbody", "tr", attributes=_ALIGNED, order=".+"),
    **_tags("colgroup", "col", attributes=f"span width {_ALIGNED}"),
    **_tags("col", attributes=f"span width {_ALIGNED}"),
    **_tags("tr", "th td", attributes=_ALIGNED, order=".+"),
    **_tags("th td", f"{_BLOCKS} {_INLINE}", text=True, attributes=_CELL),
}

# HTML 4 is laxer than the schema. In JSON only these must keep to their places, and these
# attributes may stand anywhere.
_TABLE_PARTS = "caption col colgroup thead tfoot tbody tr th td"
PLACED = frozenset(f"div pre table ul ol li dt dd area {_TABLE_PARTS}".split())
LOOSE_ATTRIBUTES = frozenset(
    f"{_COMMON} {_CELL} accesskey tabindex span width border nowrap xml:space".split()
)
NOT_NESTED = frozenset(f"a p {_PHRASES}".split()) - {"span"}

_LENGTH = r"[-+]?(\d+|\d+(\.\d+)?%)"
_TOKEN = r"[\w.:\-]+"
_FORMS = {
    "id": r"[^\W\d][\w.\-]*",
    "name": _TOKEN,
    "class rel rev headers": rf" *{_TOKEN}( +{_TOKEN})* *",
    "lang hreflang xml:lang": "[A-Za-z]{1,8}(-[A-Za-z0-9]{1,8})*",
    "dir": "ltr|rtl",
    "accesskey char": ".",
    "tabindex span rowspan colspan border": "[0-9]+",
    "height cellspacing cellpadding charoff": _LENGTH,
    "width": rf"{_LENGTH}|\d*\*",
    "coords": rf"{_LENGTH}(,\s*{_LENGTH})*",
    "shape": "rect|circle|poly|default",
    "align": "left|center|right|justify|char",
    "valign": "top|middle|bottom|baseline",
    "scope": "row|col|rowgroup|colgroup",
    "frame": "void|above|below|hsides|lhs|rhs|vsides|box|border",
    "rules": "none|groups|rows|cols|all",
    "ismap": "ismap",
    "nohref": "nohref",
    "xml:space": "preserve",
}
ATTRIBUTE_FORMS: dict[str, Callable[[str], object]] = {
    name: re.compile(form).fullmatch for names, form in _FORMS.items() for name in names.split()
} | dict.fromkeys(
    ["href", "src", "cite", "longdesc", "usemap"],
    lambda url: not url or is_well_formed("uri", url.replace(" ", "%20")),
)

_URL = re.compile(r"[\w;?:@&=+$.,/%~#\[\]!'()*|\-]+")
_DATA_URL = re.compile(r"data: ?(?:[\w.+*-]+/[\w.+*-]+)?(?:; ?[\w-]+=[^;,]+)*(;base64)?,([^,]+)")


def is_address(url: str) -> bool:
    if not url.startswith("data:"):
        return _URL.fullmatch(url) is not None
    data = _DATA_URL.fullmatch(url)
    return data is not None and (not data[1] or len("".join(data[2].split())) % 4 == 0)
