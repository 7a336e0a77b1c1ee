"""A template gives one case for each row of its table."""

import csv
import json
import pickle

import openpyxl
import pytest

from clinsuite import InputError, RunRequest, Selection
from clinsuite.catalog.scenarios import scenarios_of
from clinsuite.judges.core import Attempt, Context, kind_of
from clinsuite.judges.replies import Reply
from support.catalogs import invoke, put
from support.cli import json_lines

HEADER = ["ID", "Letter Text", "drug"]
ROWS = [["007", 'Dear colleague,\n\n"ASS"; daily', "Aspirin"], ["b", "Prüfe 主诉", "Heparin"]]
NAMES = """
must:
  - {text: "Names {{drug}}.", checks: [{contains: "{{drug}}"}]}
reference: "{{drug}}"
examples:
  - {name: Other, answer: Water, ceiling: wrong, violates: [must-1]}
"""
REQUEST = RunRequest(["openai/m"])


@pytest.fixture
def space(workspace, monkeypatch):
    monkeypatch.chdir(workspace.folder)
    return workspace


def table(space, rows=ROWS, header=HEADER, name="letters.csv"):
    path = space.cases / name
    if name.endswith(".xlsx"):
        book = openpyxl.Workbook()
        for row in [header, *rows]:
            book.active.append(row)
        book.save(path)
    elif name.endswith(".jsonl"):
        put(path, "".join(json.dumps(dict(zip(header, row, strict=False))) + "\n" for row in rows))
    else:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *rows])


def template(space, body=NAMES, prompt="Drug?\n{{ letter text }}", id="T", **given):
    table(space, **given)
    put(space.cases / f"{id}.txt", prompt)
    put(space.cases / f"{id}.yaml", f"rows: {given.get('name', 'letters.csv')}\n{body.strip()}\n")
    space.suite().lock()
    return space.catalog().cases


def checked(space, check, cell, more="", **given):
    body = f"{more}must:\n  - text: Holds.\n    checks:\n      - {check}"
    return template(space, body, "P", rows=[["a", cell]], header=["id", "x"], **given)["a"]


def passes(case, answer):
    return kind_of(case).assess(case, Attempt.of(Reply(answer)), Context()).score == 1


@pytest.mark.parametrize("name", ["letters.csv", "letters.xlsx", "letters.jsonl", "letters.txt"])
def test_each_row_is_a_case(space, name):
    cases = template(space, name=name)
    assert {id: case.prompt for id, case in cases.items()} == {
        id: f"Drug?\n{letter}" for id, letter, _ in ROWS
    }
    assert cases["b"].must[0].checks == ({"contains": "Heparin"},)
    assert pickle.loads(pickle.dumps(cases["b"])) == cases["b"]
    assert space.suite().lint(Selection(cases="t")) == {"007": [], "b": []}


def test_a_cell_is_filled_once_and_as_text_into_every_field(space):
    cell = '{{drug}} {{"{{"}} \\1 $& {file: x}\n- a: "b"'
    body = """
system: S {{letter_text}}
title: "{{id}}"
turns: [{role: user, content: "{{LETTER-TEXT}}"}]
expected: "{{letter text}}"
judge: {hint: "{{drug}}"}
must: ["{{letter text}}"]
examples: [{name: n, answer: "{{letter text}}", ceiling: correct}]
"""
    prompt = '{{"{{"}}drug}} {"a":{{{drug}}}} {{letter text}}'
    case = template(space, body, prompt, rows=[["a", cell, "D"]])["a"]
    sent = [message["content"] for message in case.messages]
    assert sent == [f"S {cell}", cell, '{{drug}} {"a":{D}} ' + cell]
    assert case.expected == case.must[0].text == case.examples[0].answer == cell
    assert (case.title, case.judge.hint) == ("a", "D")


def test_braces_stay_without_rows(space):
    space.add_case(prompt='{{x}} {{"{{"}}')
    assert space.catalog().case("A").prompt == '{{x}} {{"{{"}}'


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (
            {"header": ["nr", "letter text", "drug"]},
            "csv: no header row with the column id",
        ),
        ({"rows": []}, "there are no rows"),
        ({"rows": [["", "x", "y"]]}, "letters.csv, row 2: the column ID is empty"),
        ({"rows": [["a", "x", "y"], ["A", "x", "y"]]}, "row 3: the id A is taken by .*row 2"),
        ({"rows": [["../a", "x", "y"]]}, "row 2: '../a' cannot be an id"),
        ({"rows": [["a", "#N/A", "y"]]}, "row 2: the column Letter Text holds the error #N/A"),
        ({"rows": [["a", "x", ""]]}, "row 2: the column drug is empty, but .*T.yaml, line 3"),
        ({"rows": [["a", "x", "\u200b"]]}, "row 2: the column drug is empty"),
        ({"rows": [ROWS[0], ["a", "x"]], "name": "r.jsonl"}, "line 2: the column drug is empty"),
        ({"rows": [["a", "\udc00", "y"]], "name": "r.jsonl"}, "line 1: .* half of a surrogate"),
        ({"rows": [["a", "", "y"]], "prompt": "{{letter text}}"}, "no text.*letters.csv, row 2"),
        ({"prompt": "a\n{{leter}}"}, "T.txt, line 2: {{leter}} names no column.*Letter Text"),
        ({"body": "title: '{{x}}'" + NAMES}, "T.yaml, line 2: {{x}} names no column"),
        ({"body": "id: One" + NAMES}, "line 2: each row needs an id of its own"),
        ({"body": "must: [{text: t, checks: ['{{drug}}']}]"}, "cannot name the check"),
        ({"name": "../../outside.csv"}, "outside the catalogue"),
    ],
)
def test_a_fault_names_its_place(space, given, message):
    with pytest.raises(InputError, match=message):
        template(space, **given)


def test_another_encoding_is_named_in_the_template(space):
    template(space)
    (space.cases / "letters.csv").write_bytes("id;letter text;drug\na;Grüße;x".encode("cp1252"))
    with pytest.raises(InputError, match=r"line 2: not UTF-8.*`rows_encoding`"):
        space.catalog()
    put(space.cases / "T.yaml", "rows: letters.csv\nrows_encoding: cp1252" + NAMES)
    assert space.catalog().case("a").prompt.endswith("Grüße")


NAME = "O'Neil \"Jo\" \\ (a.b) $1 ' or '1'='1"


@pytest.mark.parametrize("cell", [NAME, "a|.*", "两\n行"])
@pytest.mark.parametrize(
    "check",
    [
        """regex: '"text": "{{x}}"'""",
        """not: {not: {regex: {pattern: '"{{x}}"'}}}""",
        '''fhir.path: "Patient.name.text = '{{x}}'"''',
        '''fhir.path: "Patient.name.text.matches('^' + '{{x}}$')"''',
        """fhir.path: {expression: "Patient.name.text = %x", variables: {x: "{{x}}"}}""",
        '''json.path: "$.name[?@.text == '{{x}}']"''',
        """json.path: {path: '$.name[?match(@.text, "{{x}}")]'}""",
        '''xpath: "/a[. = '{{x}}']"''',
        """xpath: {path: '/a[. = "{{x}}"]'}""",
    ],
)
def test_a_cell_stays_text_in_an_expression(space, check, cell):
    def answer(text):
        if "regex" in check:
            return f'"text": "{text}"'
        patient = {"resourceType": "Patient", "name": [{"text": text}]}
        return f"<a>{text}</a>" if "xpath" in check else json.dumps(patient)

    case = checked(space, check, cell)
    assert passes(case, answer(cell))
    assert not passes(case, answer("a")) and not passes(case, answer(cell.replace(".", "x") + "x"))


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ("regex: '[{{x}}]'", "cannot stand in"),
        ("regex: 'a{{{x}}}'", "in a count"),
        ("fhir.path: 'Patient.active = {{x}}'", "row 2: outside quotes"),
        ("xpath: '/a = {{x}}'", "row 2: outside quotes"),
        ("json.path: '$[?@ == {{x}}]'", "row 2: outside quotes"),
        ("""json.schema: '{"const": "{{x}}"}'""", "a schema takes no cell"),
        ("number: '{{x}}'", "row 2: the column x holds '1 or true', not a number"),
    ],
)
def test_a_cell_is_refused_where_it_would_be_syntax(space, check, message):
    with pytest.raises(InputError, match=message):
        checked(space, check, "1 or true")


def test_numbers_dates_and_searches(space):
    assert passes(checked(space, "json.path: '$[?@ == {{x}}]'", "5.8"), "[5.8]")
    born = checked(space, "fhir.path: Patient.birthDate = @{{x}}", "1970-01-02")
    assert passes(born, '{"resourceType": "Patient", "birthDate": "1970-01-02"}')
    search = checked(space, "search_url: Patient?name={{x}}", "a&b=c")
    assert passes(search, "Patient?name=a%26b%3Dc") and not passes(search, "Patient?name=a&b=c")


@pytest.mark.parametrize(
    ("cell", "language", "value"),
    [
        *[("5,8", "en", "5.8"), ("5.8", "de", "5.8"), ("1.234,5", "de", "1234.5")],
        *[("1,500", "de", None), ("1.500", "en", "1.500"), ("0.125", "de", "0.125")],
        *[("1.500", "de", None), ("1,500", "en", None), (1.125, "de", "1.125")],
        *[("1.000E+03", "de", "1.000E+03"), ("1\xa0000", "de", "1000"), ("２．５", "zh", "2.5")],
    ],
)
def test_a_number_is_read_in_the_language_of_its_case(space, cell, language, value):
    given = (space, "number: '{{x}}'", cell, f"language: {language}\n")
    if value is None:
        with pytest.raises(InputError, match=r"may mean 1\.500 or 1500"):
            checked(*given, name="r.jsonl")
    else:
        assert checked(*given, name="r.jsonl").must[0].checks == ({"number": value},)


def test_facts_come_from_cells(space):
    body = """facts: [{drug: "{{drug}}", dose: 5 mg}, "{{letter text}}", "allergy: {{drug}}"]"""
    case = template(space, body, rows=[["a", "condition: I10\ndrug: B; dose: 1 g", "A"]])["a"]
    assert case.facts == (
        *({"drug": "A", "dose": "5 mg"}, {"condition": "I10"}),
        *({"drug": "B", "dose": "1 g"}, {"allergy": "A"}),
    )
    with pytest.raises(InputError, match="row 2: the column drug holds a semicolon"):
        template(space, body, rows=[["a", "condition: I10", "A; optional"]])


def test_scenario_language_and_categories_columns(space):
    header = [*HEADER, "Scenario", "language", "categories"]
    rows = [["a", "x", "d", "p", "EN", "lab; icu"], ["b", "y", "d", "p", "", ""]]
    rows += [[id, "same", "d", "", "de", ""] for id in "cd"]
    body = "categories: [letters]\ntitle: {de: Brief, en: Letter}" + NAMES
    cases = template(space, body, rows=rows, header=header)
    assert len(set(scenarios_of(cases.values()).values())) == 3
    assert (cases["a"].title, cases["a"].categories) == ("Letter", ("letters", "lab", "icu"))
    assert (cases["b"].title, cases["b"].categories) == ("Brief", ("letters",))


def test_two_templates_over_one_table(space):
    template(space)
    with pytest.raises(InputError, match=r'add id: "U_{{id}}"'):
        template(space, id="U")
    cases = template(space, "id: U_{{id}}" + NAMES, "Other {{letter text}}", id="U")
    assert [case.id for case in space.suite().cases(Selection(cases="U"))] == ["U_007", "U_b"]
    assert len(set(scenarios_of(cases.values()).values())) == 2


def test_only_an_edited_row_is_asked_again(space):
    template(space)
    assert (space.cases / "T.yaml").read_text("utf-8").count("_sha256") == 3
    assert space.suite().run(Selection(cases="T"), REQUEST).scores[0].score == 0.5
    table(space, [[*row, "note"] for row in ROWS[::-1]], [*HEADER, "unused"])
    assert space.suite().lock() == []
    table(space, [["new", "N", "x"], ROWS[0], ["b", "Edited", "Heparin"]])
    with pytest.raises(InputError, match="the cells of its rows do not match"):
        space.suite().run(request=REQUEST)
    assert invoke("lint", expect=1).stdout.count("rows_sha256") == 1
    assert space.suite().lock() == ["T"]
    space.suite().run(request=REQUEST)
    assert len(space.server.requests) == 4
    with space.store() as store:
        assert [(s.case, s.cause) for s in store.stale(space.catalog())] == [
            ("b", "prompt_changed")
        ]


def test_the_other_commands_take_rows(space):
    template(space)
    assert "letters.csv, row 3" in invoke("show", "b").stdout
    with pytest.raises(InputError, match=r"T is a template\. Name one of its rows, such as 007"):
        invoke("show", "T")
    assert space.suite().check("b", "Heparin").passed
    invoke("new", "Short", "--like", "T")
    invoke("new", "One", "--like", "b")
    listed = {case["id"]: case["template"] for case in json_lines(invoke("list", "--json"))}
    assert listed == {"007": "T", "b": "T", "Short_007": "Short", "Short_b": "Short", "One": None}
    assert space.catalog().case("One").messages == space.catalog().case("b").messages
    invoke("lint")
    space.suite().run(Selection(cases="T"), REQUEST)
    invoke("review", "export", "sheet.csv", "--case", "T")
    invoke("review", "import", "sheet.csv")
    assert "007" in (space.folder / "sheet.csv").read_text("utf-8")
