"""Expected results follow the source of promptfoo 0.121 and what Nunjucks 3.2 prints."""

import json

import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.importing.drafts import Unconvertible
from clinsuite.importing.templates import render

ANY = "assert: [{type: contains, value: x}]"


@pytest.mark.parametrize(
    ("assertion", "passing", "failing"),
    [
        ("type: equals, value: no", "no", "No"),
        ("type: equals, value: 010", "010", "8"),
        ("type: equals, value: true", "true", "True"),
        ("type: equals, value: {a: 1.0, b: [null]}", '{"b":[null],"a":1}', '{"a":"1","b":[null]}'),
        ("type: not-equals, value: '{{city}}'", "Rom", "Bern"),
        ("type: contains, value: Bern", "in Bern", "in bern"),
        ("type: contains, value: 250.00", "250.00", "250.01"),
        ("type: icontains, value: Bern", "in BERN", "Rom"),
        ("type: not-contains, value: Bern", "bern", "Bern"),
        ("type: contains-any, value: [x, '{{city}}']", "Bern", "Rom"),
        ("type: contains-any, value: '\"a, b\", c'", "a, b", "a"),
        ("type: contains-all, value: [1, b]", "b 1", "b"),
        ("type: not-contains-all, value: [a, b]", "a", "a b"),
        ("type: not-icontains-any, value: [a, b]", "c", "B"),
        ("type: starts-with, value: a.b", "a.bc", "axb a.b"),
        (r"type: regex, value: '\b5\b'", "是5个", "15"),
        (r"type: regex, value: '^[\w.]+\d$'", "a.1", "ä.1"),
        (r"type: regex, value: '(?<x>a)[^]\k<x>'", "a\na", "a\nb"),
        (r"type: regex, value: '^\\p\++[*+]$'", r"\p++*", "p+*"),
        ("type: is-json", '{"a": 1}', 'see {"a": 1}'),
        ("type: not-is-json", "{", "[]"),
        ("type: not-is-json, value: {required: [a]}", "no JSON", '{"a": 1}'),
        ("type: not-equals, value: {a: 1}", "no JSON", '{"a": 1}'),
        ("type: is-json, value: 'required: [a]'", '{"a": 1}', "{}"),
        ("type: is-json, value: {properties: {a: {minimum: 2}}}", '{"a": 2}', '{"a": 1}'),
        (
            "type: assert-set, assert: [{type: contains, value: a}, {type: regex, value: b}]",
            "ab",
            "a",
        ),
    ],
)
def test_assertions(space, assertion, passing, failing):
    config = f"prompts: [q]\ntests:\n- vars: {{city: Bern}}\n  assert: [{{{assertion}}}]"
    cases = space.run("p.yaml", config)
    assert not space.omitted
    assert space.passes(cases[0], passing) and not space.passes(cases[0], failing)


@pytest.mark.parametrize(
    ("assertion", "fails_in_promptfoo", "words"),
    [
        ("type: equals, value: Bern", "Answer: **Bern**", "a label"),
        ("type: equals, value: {a: 1}", '```\n{"a": 1}\n```', "code fence"),
        ("type: contains, value: 5 mg", "**5** mg", "bold"),
        ("type: contains-all, value: ['a,b']", "a，b", "full-width"),
        ("type: icontains, value: Masse", "Maße", "ß"),
        ("type: starts-with, value: a", " a", "white space"),
        ("type: regex, value: ^a$", "a\n", "white space"),
        (r"type: not-regex, value: '\s$'", "a ", "white space"),
        ("type: not-contains, value: a", "<think>a</think>b", "reasoning"),
        ("type: is-json", "```json\n1\n```", "code fence"),
        ("type: is-json, value: {format: uri}", '"no uri"', "`format: uri`"),
    ],
)
def test_a_more_lenient_criterion_is_announced(space, assertion, fails_in_promptfoo, words):
    (case,) = space.run("p.yaml", f"prompts: [q]\ntests:\n- assert: [{{{assertion}}}]")
    assert space.passes(case, fails_in_promptfoo)
    assert words in " ".join(space.result.remarks)


@pytest.mark.parametrize("format", ["date", "date-time", "email", "ipv4", "ipv6", "uuid"])
def test_a_format_that_draws_no_note_is_checked(space, format):
    assertion = f"{{type: is-json, value: {{format: {format}}}}}"
    (case,) = space.run("p.yaml", f"prompts: [q]\ntests:\n- assert: [{assertion}]")
    assert not space.passes(case, '"x"') and "format" not in " ".join(space.result.remarks)


def test_a_configuration_of_several_files(space):
    space.write("prompts.txt", "A {{text}} {{lang}}\n---\nB {{text}}\n")
    space.write("data/note.txt", "Fieber {{unknown}} {# ${y}\n")
    space.write("data/want.txt", "Fieber\n")
    space.write("tests/more.yaml", "- vars: {text: '{{lang | upper}}!'}\n  description: More")
    config = """
        providers: [openai:gpt-4.1]
        prompts: [file://prompts.txt]
        shared: &fever {type: contains, value: file://data/want.txt}
        assertionTemplates: {polite: {type: llm-rubric, value: "Is in {{lang}}"}}
        defaultTest:
          vars: {lang: de}
          assert: [{$ref: "#/assertionTemplates/polite"}]
        tests:
          - vars: {text: file://data/note.txt, lang: [en, zh]}
            metadata: {category: fever}
            assert: [*fever, {type: factuality, value: It is fever}]
          - file://tests/*.yaml
          - vars: {text: t}
            options: {disableDefaultAsserts: true, prefix: "<", suffix: ">"}
            assert: [{<<: *fever, type: not-contains}]
    """
    cases = {case.id: case for case in space.run("p.yaml", config)}
    assert not space.omitted and "providers" in str(space.result.remarks)
    note = "Fieber {{unknown}} {# ${y}"
    assert {id: case.prompt for id, case in cases.items()} == {
        "p_001_1_p1": f"A {note} en",
        "p_001_2_p1": f"A {note} zh",
        "p_001_1_p2": f"B {note}",
        "p_001_2_p2": f"B {note}",
        "p_002_p1": "A DE! de",
        "p_002_p2": "B DE!",
        "p_003_p1": "<A t de>",
        "p_003_p2": "<B t>",
    }
    rubric, contains, fact = cases["p_001_2_p1"].fail
    assert rubric.text.endswith(": Is in zh") and contains.text == "In der Antwort fehlt: Fieber"
    assert fact.text.endswith("It is fever") and cases["p_001_2_p1"].judge
    assert cases["p_001_1_p1"].categories == ("fever",) and cases["p_002_p1"].title == "More"
    assert space.passes(cases["p_003_p1"], "Husten")


def test_a_chat_prompt_keeps_quotes_in_variables(space):
    chat = [{"role": "system", "content": "Be brief"}, {"role": "user", "content": "{{q}}"}]
    space.write("chat.json", json.dumps(chat))
    tests = [{"vars": {"q": 'say "x"\n\\'}, "assert": [{"type": "contains", "value": "x"}]}]
    (case,) = space.run("p.json", json.dumps({"prompts": "file://chat.json", "tests": tests}))
    assert (case.system, case.prompt) == ("Be brief", 'say "x"\n\\')


def test_scenarios(space):
    config = f"""
        prompts: ["{{{{a}}}}{{{{b}}}}"]
        scenarios:
          - config: [{{vars: {{a: 1}}}}, {{vars: {{a: 2}}}}]
            tests: [{{vars: {{b: x}}, {ANY}}}, {{vars: {{b: y}}, {ANY}}}]
    """
    assert [case.prompt for case in space.run("p.yaml", config)] == ["1x", "1y", "2x", "2y"]


def test_a_table_of_tests(space):
    table = (
        "Title\nMy_Question,__expected1,__expected2,__description\n"
        'a,Note: 5,,First\nb,"contains-any: x, y",not-icontains:Z,\nc,grade: kind,similar(0.8):u,\n'
    )
    plain, listed, judged = space.run("t.csv", table, prompt="Q {{My_Question}}")
    assert (plain.prompt, plain.title) == ("Q a", "First") and space.passes(plain, "Note: 5")
    assert space.passes(listed, "y") and not space.passes(listed, "y z")
    assert "row 5: the assertion `similar`" in space.omitted
    assert judged.fail[0].text.endswith(": kind")
    assert space.run("t.csv", prefix="again") == [] and "--prompt" in space.omitted


@pytest.mark.parametrize(
    ("test", "words", "is_written"),
    [
        ("assert: [{type: javascript, value: 'true'}, *ok]", "`javascript`", True),
        ("assert: [{type: contains, value: x, transform: f}, *ok]", "`transform`", True),
        ("assert: [{type: regex, value: (}, *ok]", "not a regular expression", True),
        ("assert: [{type: equals, value: 'file://f.py:g'}, *ok]", "is code", True),
        (r"assert: [{type: regex, value: '\p{L}'}, *ok]", "in JavaScript", True),
        ("assert: [{type: regex, value: '(?i)a'}, *ok]", "in JavaScript", True),
        ("assert: [{type: regex, value: '[[:alpha:]]'}, *ok]", "in JavaScript", True),
        ("assert: [{type: regex, value: 'a{,2}'}, *ok]", "in JavaScript", True),
        ("assert: [*ok], threshold: 1.5", "`threshold`", True),
        ("assert: [*ok], providerOutput: x", "`providerOutput`", True),
        ("assert: [{type: cost}]", "no assertion is left", False),
        ("assert: [{$ref: '#/loop'}]", "circle", False),
        ("assert: [*ok], options: {transform: f}", "`transform`", True),
        ("assert: [*ok], options: {transformVars: f}", "`transformVars`", False),
        ("assert: [*ok], threshold: high", "must be a number", False),
        ("assert: [*ok], prompts: [other]", "no prompt's label", False),
        ("assert: [*ok], vars: {q: 'package:a:b'}", "is code", False),
        ("assert: [*ok], vars: {q: '{{env.KEY}}'}", "environment", False),
        ("assert: [*ok], vars: {a: b, q: '{{a | title}}'}", "`title`", False),
        ("assert: [*ok], vars: {q: 'file://../secret.txt'}", "outside", False),
        ("assert: [*ok], vars: {q: 'file://link*'}", "outside", False),
        ("assert: [*ok], vars: {q: 'file://absent.txt'}", "no file", False),
        ("assert: [*ok], vars: {q: 'file://a.png'}", "not text", False),
    ],
)
def test_what_is_not_converted_is_listed(space, test, words, is_written):
    (space.root / "secret.txt").write_text("secret", encoding="utf-8")
    space.write("p.yaml", "").with_name("link.txt").symlink_to(space.root / "secret.txt")
    config = (
        "prompts: ['{{q}}']\nok: &ok {type: contains, value: x}\nloop: {$ref: '#/loop'}\n"
        f"defaultTest: {{vars: {{q: a}}}}\ntests:\n- {{assert: [*ok]}}\n- {{{test}}}"
    )
    assert len(space.run("p.yaml", config)) == 1 + is_written
    assert "p.yaml, test 2: " in space.omitted and words in space.omitted


def test_sources_that_are_not_files(space):
    space.write("self.yaml", "- file://self.yaml")
    config = "prompts: [q, 'file://p.js']\ntests: ['huggingface://datasets/a', 'file://self.yaml']"
    assert space.run("p.yaml", config) == []
    assert all(words in space.omitted for words in ("is code", "nothing is downloaded", "circle"))
    with pytest.raises(InputError, match="line 2: the key `tests` occurs twice"):
        space.run("p.yaml", "tests: []\ntests: []")


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{{yes}} {{list}} {{none}}|{{d.items}} {{list.length}}\n", "true a,1 |<b> 2\n"),
        ("{{d | dump}} {{list | join('; ') | upper}}", '{"items":"<b>"} A; 1'),
        ("{% for x in list %}{{loop.index}}={{x}} {% endfor %}", "1=a 2=1 "),
        (
            "{% for k, x in d %}{{k}}{{x}}{% endfor %}{% if empty and yes %}a{% endif %}",
            "items<b>a",
        ),
        ("a{# c #}b", "ab"),
        ("{{'1' == 1}} {{'1.0' != 1}} {{'1' === 1}} {{'1.0' == '1'}}", "true false false false"),
        ("{{'true' == true}} {{'1' == yes}} {{'' == 0}} {{none == 0}}", "false true true false"),
        ("{{'70' >= 65}} {{'9' < '10'}} {{'x' < 1}} {{absent < 1}}", "true false false false"),
        ("{{absent == null}} {{yes == True}} {{list == 'a,1'}}", "true false true"),
        ("{{not 'a' == 'b'}} {{not ('a' == 'b')}}", "false true"),
        ("{{'1' in list}} {{1 in '21'}} {{'b' not in ['a']}} {{list['1']}}", "false true true 1"),
        ("{{empty or 'x'}}{% for x in d %}{{x}}{% endfor %}", ""),
        ("{% if empty %}a{% endif %}{% if absent %}b{% else %}c{% endif %}", "ac"),
        ("{{absent | default('x')}} {% raw %}{{y}}{% endraw %}{{d.__class__}}", "x {{y}}"),
    ],
)
def test_templates(template, expected):
    variables = {"yes": True, "list": ["a", 1], "none": None, "d": {"items": "<b>"}, "empty": []}
    assert render(template, variables) == expected


@pytest.mark.parametrize(
    "template",
    [
        "{{absent}}",
        "{{env.KEY}}",
        "{{ 'a' * 9 }}",
        "{{ a.pop() }}",
        "{{ a | own }}",
        "{{ a",
        "{% include 'x' %}",
    ],
)
def test_templates_that_are_refused(template):
    with pytest.raises(Unconvertible):
        render(template, {"a": [1]})
