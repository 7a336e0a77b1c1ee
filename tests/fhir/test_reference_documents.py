"""Agreement with HL7's validator, the official examples and the official XML schema."""

import copy
import json
import os
import random

from lxml import etree

from clinsuite.validators.fhir import base_r4, validate
from support.fhir import errors, issues, reference_table, valid_examples
from support.shared import shared

ROUNDS = int(os.environ.get("FHIR_MUTATIONS", "1500"))
ODD_VALUES = [
    *("", " ", " a", "a  b", "a\tb", "x" * 65, "True", "01", "+1", "-1", "0", "1.", "1,5", "1e3"),
    *("2147483648", "2023-02-29", "2024-13", "0000", "2024-01-01T10:00:00", "2024-01-01T10:00Z"),
    *("2016-12-31T23:59:60Z", "24:00:00", "2024-01-01T10:00:00+14:30", "١٢", "%zz", "a#b#c", ":a"),
    *(
        "http://[x",
        "http://a:b/",
        "a[1]",
        "1a:b",
        "http://a@b@c",
        "QQ=",
        "QR==",
        "QQ==QQ==",
        "Q Q==",
    ),
    *("urn:uuid:1", "urn:oid:3.1", "NaN", "é", "a:b", "10px", "//", "http://a:99999999999", "²"),
]
ATTRIBUTES = ["value", "id", "url", "class", "lang", "width", "colspan", "href", "name", "onclick"]
TAGS = ["id", "extension", "text", "div", "p", "td", "tr", "li", "b", "img", "a", "Patient"]


def errors_as_recorded(path):
    """HL7's verdicts were recorded without a terminology server."""
    return [issue.rule for issue in validate(path.read_bytes(), base_r4().with_tx("off")).errors]


def test_verdicts_of_the_hl7_validator():
    cases = reference_table("validator-cases/expected.tsv")
    wrong = [
        p.name for p, verdict, *_ in cases if bool(errors_as_recorded(p)) == (verdict == "valid")
    ]
    assert len(cases) > 90
    assert wrong == []


def test_each_mutant_gives_one_finding():
    for path, verdict in reference_table("mutants/expected.tsv"):
        found = errors(path.read_bytes())
        if path.stem == "bdl11":  # a collection relabelled as a document lacks three things
            assert sorted(found) == ["bdl-10", "bdl-11", "bdl-9"]
        else:
            assert len(found) == (verdict == "invalid"), path.name


def test_official_examples_are_accepted():
    examples = valid_examples()
    assert len(examples) > 150
    assert {path.name: found for path in examples if (found := errors_as_recorded(path))} == {}


def test_the_code_checks_fault_only_the_examples_with_wrong_units():
    found = {rule for path in valid_examples() for rule in errors(path.read_bytes())}
    assert found == {"ucum-unit", "ucum-spelling"}


def mutate_xml(root, chance):
    elements = list(root.iter(etree.Element))
    element, other = chance.choice(elements[1:]), chance.choice(elements[1:])
    parent, namespace = element.getparent(), etree.QName(element).namespace
    match chance.randrange(10):
        case 0:
            parent.remove(element)
        case 1:
            element.addnext(copy.deepcopy(element))
        case 2:
            parent.insert(chance.randrange(len(parent)), element)
        case 3:
            element.insert(chance.randint(0, len(element)), copy.deepcopy(other))
        case 4:
            element.tag = chance.choice([other.tag, f"{{{namespace}}}{chance.choice(TAGS)}"])
        case 5:
            element.tag = f"{{urn:other}}{etree.QName(element).localname}"
        case 6:
            setattr(element, chance.choice(["text", "tail"]), chance.choice(["x", "\xa0", " "]))
        case 7:
            element.set(chance.choice(ATTRIBUTES), chance.choice(ODD_VALUES))
        case _:
            name = chance.choice(element.keys() or ["value"])
            element.set(name, chance.choice([*ODD_VALUES, other.get("value", "")]))


def test_whatever_the_official_schema_rejects_is_rejected():
    schema = etree.XMLSchema(file=str(shared("fhir/xsd/fhir-single.xsd")))
    roots = [etree.parse(path).getroot() for path in valid_examples() if path.suffix == ".xml"]
    chance = random.Random(1)
    rejected, missed = 0, []
    for _ in range(ROUNDS):
        root = copy.deepcopy(chance.choice(roots))
        mutate_xml(root, chance)
        text = etree.tostring(root)
        is_valid = not validate(text).errors
        if not schema.validate(etree.fromstring(text)):
            rejected += 1
            if is_valid:
                missed.append(schema.error_log[0].message)
    assert rejected > ROUNDS / 2
    assert missed == []


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def test_mangled_json_never_raises():
    paths = [row[0] for row in reference_table("validator-cases/expected.tsv")] + valid_examples()
    texts = [p.read_bytes() for p in paths if p.suffix == ".json" and "bad-json" not in p.name]
    odd = [None, [], {}, [[]], [None], True, 1.5, -1, "\ud800", "\0", "#", *ODD_VALUES]
    chance = random.Random(2)
    for _ in range(ROUNDS // 2):
        document = json.loads(chance.choice(texts))
        spots = list(places(document))
        for owner, key in chance.sample(spots, min(3, len(spots))):
            donor, name = chance.choice(spots)
            if isinstance(owner, dict) and chance.random() < 0.2:
                key = f"_{key}"
            owner[key] = copy.deepcopy(chance.choice([chance.choice(odd), donor[name]]))
        assert all(issue.line for issue in issues(document))
