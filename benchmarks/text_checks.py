"""Times the checks on a megabyte of answer, and on a quarter of it to show how time grows."""

import json
import time
import tracemalloc
from collections.abc import Callable
from typing import Any

from clinsuite.validators.answer import Answer
from clinsuite.validators.registry import compile_checks

MEGABYTE = 1_000_000
NUMBER = {"number": {"value": "5", "unit": "mg"}}
CHOICE = {"choice": {"correct": "B", "wrong": ["A", "C"]}}
WORDS = "([a-z]+ ?)+"
SENTENCE = "the patient was admitted with chest pain "
FACET = f"""<simpleType><restriction base="string">
<pattern value="{WORDS}"/></restriction></simpleType>"""
ASSERTION = f"""<simpleType><restriction base="string">
<assertion test="matches($value, '^{WORDS}$')"/></restriction></simpleType>"""
ITEMS = """<complexType><sequence><element name="b" maxOccurs="unbounded">
<complexType><attribute name="id" type="string"/>%s</complexType>
</element></sequence></complexType>%s"""
UNIQUE = '<unique name="u"><selector xpath="b"/><field xpath="@id"/></unique>'
TREE = [{"properties": {"of": {"items": {"$ref": "#"}}, "op": {"const": op}}} for op in "+*"]


def repeated(piece: str, form: str = "a %s", separator: str = "") -> Callable[[int], str]:
    """Return a maker of answers that repeat the piece in the form, with a count in place of #."""

    def answer(size: int) -> str:
        count = size // len((piece.replace("#", "0" * 6) + separator).encode())
        return form % separator.join(piece.replace("#", f"{n:06}") for n in range(count))

    return answer


def json_schema(**schema: Any) -> Any:
    return {"json.schema": json.dumps(schema)}


def xml_schema(content: str) -> Any:
    start = '<schema xmlns="http://www.w3.org/2001/XMLSchema"><element name="a">'
    return {"xml.schema": f"{start}{content}</element></schema>"}


ELEMENTS = repeated('<b id="#"/>', "<a>%s</a>")
ROWS: list[tuple[str, Any, Callable[[int], str]]] = [
    ("`equals`, combining marks", {"equals": "a"}, repeated("\u0301\u0323")),
    ("`number`, one in each sentence", NUMBER, repeated("The dose for this patient is 5 mg. ")),
    ("`number`, nothing but numbers", NUMBER, repeated("5 ")),
    ("`choice`, a letter in each sentence", CHOICE, repeated("The answer is B. ")),
    ("`regex`, nested repetition", {"regex": f"^{WORDS}$"}, repeated(SENTENCE, "%s!")),
    ("`search_url`, a path without end", {"search_url": "Patient?a=b"}, repeated("Aaa/", "%s")),
    ("`search_url`, parameters", {"search_url": "Patient?a=b"}, repeated("a=#&", "Patient?%s")),
    ("`json.path`, nothing but fences", {"json.path": "$.a"}, repeated("```\n{}\n```\n")),
    (
        "`json.path`, nested repetition",
        {"json.path": f"$[?match(@, '{WORDS}')]"},
        repeated(SENTENCE, '["%s!"]'),
    ),
    (
        "`json.path`, `$..*` at depth 90",
        {"json.path": "$..*"},
        repeated("1#", "[" * 90 + "%s" + "]" * 90, ","),
    ),
    (
        "`json.schema`, nested repetition",
        json_schema(pattern=f"^{WORDS}$"),
        repeated(SENTENCE, '"%s!"'),
    ),
    (
        "`json.schema`, `patternProperties` with `unevaluatedProperties`",
        json_schema(patternProperties={r"^(\d+ ?)+$": True}, unevaluatedProperties=False),
        repeated('"#":1', "{%s}", ","),
    ),
    (
        "`json.schema`, `uniqueItems` on objects",
        json_schema(uniqueItems=True),
        repeated('{"id":"#"}', "[%s]", ","),
    ),
    (
        "`json.schema`, recursive `oneOf` at depth 30",
        json_schema(oneOf=TREE),
        repeated('{"op":"+","id":"#"}', '{"op":"*","of":[' * 30 + "%s" + "]}" * 30, ","),
    ),
    ("`xpath`, every attribute", {"xpath": {"path": "//b/@id", "equals": "1"}}, ELEMENTS),
    ("`xpath`, a union", {"xpath": "//b | //@id"}, ELEMENTS),
    (
        "`xpath`, `//*` at depth 200",
        {"xpath": "//*"},
        repeated("<b>#</b>", "<a>" * 200 + "%s" + "</a>" * 200),
    ),
    ("`xml.schema`, nested repetition", xml_schema(FACET), repeated(SENTENCE, "<a>%s!</a>")),
    ("`xml.schema`, the same in XPath", xml_schema(ASSERTION), repeated(SENTENCE, "<a>%s!</a>")),
    ("`xml.schema`, only faults", xml_schema(ITEMS % ("", "")), repeated("<c/>", "<a>%s</a>")),
    ("`xml.schema`, `unique`", xml_schema(ITEMS % ("", UNIQUE)), ELEMENTS),
    ("`xml.schema`, `assert`", xml_schema(ITEMS % ('<assert test="@id"/>', "")), ELEMENTS),
]


def seconds(spec: Any, text: str) -> float:
    check = compile_checks([spec])
    start = time.process_time()
    check(Answer(text))
    return time.process_time() - start


def peak_megabytes(spec: Any, text: str) -> float:
    """Return the most that Python allocates at a time. Memory of C libraries is not counted."""
    tracemalloc.start()
    seconds(spec, text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / MEGABYTE


def main() -> None:
    print("| Check and answer | 0.25 MB | 1 MB | Memory at 1 MB |\n|---|--:|--:|--:|")
    for title, spec, answer in ROWS:
        seconds(spec, answer(100))  # Imports and compiling are paid once.
        times = [f"{seconds(spec, answer(size)):.2f} s" for size in (MEGABYTE // 4, MEGABYTE)]
        memory = f"{peak_megabytes(spec, answer(MEGABYTE)):.0f} MB"
        print(f"| {' | '.join([title, *times, memory])} |", flush=True)


if __name__ == "__main__":
    main()
