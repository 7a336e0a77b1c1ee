"""Each language's patterns keep their meaning, and none of them hangs on a sentence."""

import json
import random
from xml.sax.saxutils import escape, quoteattr

import pytest
import regex

from clinsuite.validators.patterns import matching
from clinsuite.validators.registry import CheckError, NoResult, compile_checks
from support.checking import finding, holds

WORDS = "([a-z]+ ?)+"
GOOD = "the patient was admitted with chest pain and shortness of breath " * 20 + "today"
BAD = GOOD + "!"


def json_schema(**schema):
    return {"json.schema": json.dumps(schema)}


def xml_schema(content):
    return {
        "xml.schema": '<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">'
        f'<xs:element name="a">{content}</xs:element></xs:schema>'
    }


def restriction(facet):
    return (
        f'<xs:simpleType><xs:restriction base="xs:string">{facet}</xs:restriction></xs:simpleType>'
    )


def facet(pattern):
    return restriction(f"<xs:pattern value={quoteattr(pattern)}/>")


def assertion(test):
    return restriction(f"<xs:assertion test={quoteattr(test)}/>")


def with_attribute(more=""):
    return f'<xs:complexType><xs:attribute name="v"/>{more}</xs:complexType>'


KEYS = {"patternProperties": {f"^{WORDS}$": True}}
DRAFT_7 = "http://json-schema.org/draft-07/schema#"
PLACES = {
    "regex": ({"regex": f"^{WORDS}$"}, "%s"),
    "regex, whole": ({"regex": {"pattern": r"(\w+\s?)+\b", "whole": True}}, "%s?"),
    "pattern": (json_schema(pattern=f"^{WORDS}$"), '"%s"'),
    "lookahead": (json_schema(pattern=f"^(?=t){WORDS}$"), '"%s"'),
    "propertyNames": (json_schema(propertyNames={"pattern": f"^{WORDS}$"}), '{"%s": 1}'),
    "additional": (json_schema(**KEYS, additionalProperties=False), '{"%s": 1}'),
    "unevaluated": (json_schema(allOf=[KEYS], unevaluatedProperties=False), '{"%s": 1}'),
    "recursive": (
        json_schema(**{"$schema": DRAFT_7}, items={"$ref": "#"}, pattern=f"^{WORDS}$"),
        '[["%s"]]',
    ),
    "match": ({"json.path": f"$[?match(@, '{WORDS}')]"}, '["%s"]'),
    "search": ({"json.path": f"$[?search(@, '^{WORDS}$')]"}, '["%s"]'),
    "facet": (xml_schema(facet(WORDS)), "<a>%s</a>"),
    "matches": (xml_schema(assertion(f"matches($value, '^{WORDS}$')")), "<a>%s</a>"),
    "replace": (xml_schema(assertion(f"replace($value, '^{WORDS}$', '') = ''")), "<a>%s</a>"),
    "tokenize": (xml_schema(assertion(f"count(tokenize($value, '^{WORDS}$')) = 2")), "<a>%s</a>"),
    "assert": (
        xml_schema(with_attribute(f"<xs:assert test=\"fn:matches(@v, '^{WORDS}$')\"/>")),
        '<a v="%s"/>',
    ),
    "alternative": (
        xml_schema(
            f"<xs:alternative test=\"matches(@v, '^{WORDS}$')\">{with_attribute()}</xs:alternative>"
            '<xs:alternative type="xs:string"/>'
        ),
        '<a v="%s"/>',
    ),
}


@pytest.mark.parametrize("place", PLACES)
def test_nested_repetition_gives_the_right_result(place):
    spec, form = PLACES[place]
    assert finding(spec, form.removesuffix("?") % GOOD).holds is True
    assert finding(spec, form % BAD).holds is False


def test_a_pattern_that_needs_backtracking_and_runs_away_gives_no_result(monkeypatch):
    monkeypatch.setattr(matching, "BACKTRACKING_SECONDS", 0.02)
    spec = json_schema(**{"not": {"pattern": "^(a|aa)+(?!a|b)"}})
    with pytest.raises(NoResult, match=r"\^\(a\|aa\)\+\(\?!a\|b\) took more than 0.02 s"):
        finding(spec, f'"{"a" * 5000}b"')


@pytest.mark.parametrize(
    ("pattern", "matched", "unmatched"),
    [
        (r"^\d+$", "12", "١٢"),
        (r"^\d+$", "12", "12\n"),
        (r"^\w+$", "Mueller_1", "Müller"),
        (r"^[^\W\d]+$", "ab", "a1"),
        (r"^\p{L}+$", "Müller张", "a1"),
        (r"^\s$", "\ufeff", "\x1c"),
        (r"^[\S]$", "\x85", "\u3000"),
        (r"^.$", "😀", "\r"),
        (r"^.$", "\udc00", "\u2028"),
        (r"\bller", "Müller", "Mueller"),
        (r"^\u{1F600}\uD83D\uDE00\cJ[^]$", "😀😀\n\n", "😀😀\n"),
        (r"^(?<x>a)?b\k<x>$", "b", "ab"),
        (r"^/{i}[[]$", "/{i}[", "/["),
        (r"^[\w-.]+$", "a-b.c", "a/b"),
        (r"(?is)^a.b$", "A\nB", "A\nB\n"),
        (r"^a{1001}$", "a" * 1001, "a" * 1000),
    ],
)
def test_json_schema_patterns_are_those_of_ecma_262(pattern, matched, unmatched):
    assert holds(json_schema(pattern=pattern), json.dumps(matched))
    assert not holds(json_schema(pattern=pattern), json.dumps(unmatched))


def test_an_invalid_pattern_is_refused_with_its_schema():
    for spec in (json_schema(pattern="(a"), xml_schema(facet("(a"))):
        with pytest.raises(CheckError):
            compile_checks([spec])


@pytest.mark.parametrize(
    ("pattern", "matched", "unmatched"),
    [
        (r"\w+", "Müller+1", "a_b"),
        (r"a\sb", "a\tb", "a\xa0b"),
        (r"\S\W", "\xa0_", "a+"),
        (r"\d", "٣", "3\n"),
        ("^a$", "^a$", "a"),
        ("[a-z-[aeiou]]+", "xyz", "xaz"),
        (r"\i\c*", "a-1", "1-a"),
        (r"\p{Lu}\p{IsBasicLatin}", "Äa", "ÄÄ"),
    ],
)
def test_facets_have_the_patterns_of_xml_schema(pattern, matched, unmatched):
    assert holds(xml_schema(facet(pattern)), f"<a>{escape(matched)}</a>")
    assert not holds(xml_schema(facet(pattern)), f"<a>{escape(unmatched)}</a>")


@pytest.mark.parametrize(
    "test",
    [
        "matches($value, '^A B R A', 'ix') and not(matches($value, '^bra'))",
        r"matches($value, '(abra).*\1')",
        "replace($value, 'a.*?a', '*') = '*c*bra'",
        "replace($value, 'a(.)', 'a$1$1') = 'abbraccaddabbra'",
        r"replace($value, '(ab)|(a)', '[$1,$2\$$3]') = '[ab,$]r[,a$]c[,a$]d[ab,$]r[,a$]'",
        r"replace($value, '(a)(b)r\1', '$20') = 'b0cadb0'",
        "string-join(tokenize($value, '(ab)|(a)'), '|') = '|r|c|d|r|'",
        "every $part in tokenize(replace($value, 'a', 'ä'), 'cäd') satisfies $part = 'äbrä'",
    ],
)
def test_xpath_functions(test):
    assert holds(xml_schema(assertion(test)), "<a>abracadabra</a>")
    assert not holds(xml_schema(assertion(test)), "<a>bra</a>")


@pytest.mark.parametrize(
    ("test", "selected"),
    [
        ("match(@, 'a.')", ["ab", "a😀"]),
        ("search(@, 'b$')", ["ab", "cab"]),
        (r"search(@, '\\p{So}')", ["a😀"]),
        ("search(@, '(?=a)')", []),
    ],
)
def test_json_path_patterns_are_i_regexps(test, selected):
    for value in ["ab", "a😀", "a\r", "ab\n", "cab", 1]:
        assert holds({"json.path": f"$[?{test}]"}, json.dumps([value])) is (value in selected)


ATOMS = (
    r"a b a ä ß k i İ 中 . \. \w \W \d \s \S [ab] [^a] [a-] []a] [\w-] [^\W\d] [[:alpha:]] \p{Lu}"
    r" \n \x61 } [a-b-k] ^ $ \A \Z \b \B \1"
)
GROUPS = "( ( (?: (?i: (?-i: (?s: (?m: (?= (?! (?<= (?>"
REPEATS = "* + ? *? {2} {,2} {1,} *+"


def random_pattern(chance, depth=0):
    pattern = ""
    for _ in range(chance.randint(1, 3)):
        if depth < 2 and chance.random() < 0.25:
            inner = "|".join(random_pattern(chance, depth + 1) for _ in range(chance.randint(1, 2)))
            pattern += f"{chance.choice(GROUPS.split())}{inner})"
        else:
            pattern += chance.choice(ATOMS.split())
        pattern += chance.choice(REPEATS.split()) if chance.random() < 0.3 else ""
    return pattern


def test_the_linear_engine_agrees_with_the_regex_module():
    chance, found = random.Random(1), []
    for _ in range(300):
        source, flags = random_pattern(chance), chance.choice(["", "", "i", "m", "s"])
        try:
            expected = regex.compile(f"(?{flags}){source}" if flags else source)
        except regex.error:
            continue
        for letters in ["ab \n", "abAäÄßẞk\u212aiIİı中.1٣_ \n\x1c\xa0-]\udc00😀"] * 10:
            text = "".join(chance.choices(letters, k=chance.randint(0, 4)))
            for method in ("search", "fullmatch"):
                found.append(getattr(matching.compiled(source, flags), method)(text) is not None)
                assert found[-1] == bool(getattr(expected, method)(text)), (source, flags, text)
    assert 500 < sum(found) < len(found) - 500
