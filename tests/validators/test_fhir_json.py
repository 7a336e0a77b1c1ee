"""The checks that are not about XML give the JSON form of a document the same decisions."""

import copy
import json
import random
from functools import cache

import pytest
from lxml import etree

from clinsuite.authoring.checking import check_answer
from clinsuite.catalog.loader import load_catalog
from clinsuite.validators.answer import Answer
from clinsuite.validators.checks.fhir_tree import read_tree
from clinsuite.validators.fhir import base_r4, validate
from clinsuite.validators.fhir.checks import read_answer
from clinsuite.validators.registry import compile_checks
from support.fhir import bundle, observation, patient, uuid

CHECKS = [
    {"bundle.entries": ["Patient", "Observation"]},
    {"bundle.ids": {"types": ["Bundle", "Patient", "Observation"], "across_types": True}},
    {"bundle.reference": {"source": "Observation.subject", "target": "Patient"}},
    {"bundle.reference": {"source": "Observation.subject", "target": "Patient", "resolves": False}},
    "bundle.all_resolve",
    {"observation.has": ["status", "code"]},
    {"observation.status": ["final"]},
    {"observation.category": ["survey"]},
    "hfir.components",
    "hfir.only_in_components",
    {"hfir.texts": {"given": {"H": "Husten"}}},
]


@cache
def cases():
    return [case for case in load_catalog().cases.values() if case.series == 2]


@cache
def documents():
    """Return the references and examples of series 2 that are one XML document."""
    answers = (case.answer_of(example) for case in cases() for example in case.examples)
    texts = dict.fromkeys([*(case.reference for case in cases()), *answers])
    return [text for text in texts if text.startswith("<Bundle") and text.endswith("</Bundle>")]


def local(element):
    return etree.QName(element).localname


def members(element, structure):
    """Convert by R4's rules where an element has a place, and by its name alone where not."""
    value = element.get("value", (element.text or "").strip())
    if local(element) == "div":
        return etree.tostring(element, encoding="unicode", with_tail=False)
    if value and not len(element):
        return value
    found = {"url": element.get("url")} if element.get("url") else {}
    if local(element) in base_r4().resource_types:
        found["resourceType"], structure = local(element), base_r4().structure(local(element))
    for child in element.iterchildren("*"):
        name = local(child)
        field = structure.fields.get(name) if structure else None
        if field and field.type == "Resource" and len(child) == 1:
            child = child[0] if local(child[0]) in base_r4().resource_types else child
        item = members(child, field.structure if field else None)
        if name in found or (field and field.repeats):
            earlier = found.get(name, [])
            item = [*(earlier if isinstance(earlier, list) else [earlier]), item]
        found[name] = item
    return found


def as_json(text):
    return json.dumps(members(etree.fromstring(text), None), indent=1, ensure_ascii=False)


def findings(text, checks=CHECKS):
    answer = Answer(text)
    return [compile_checks([spec])(answer) for spec in checks]


def decisions(text):
    return [(found.holds, found.open_to, found.presumed) for found in findings(text)]


def test_references_and_examples_get_the_same_decisions():
    assert len(documents()) > 80
    for text in documents():
        assert decisions(as_json(text)) == decisions(text), text


def test_so_do_documents_with_parts_moved_copied_or_left_out():
    chance = random.Random(2)
    for _ in range(300):
        root = etree.fromstring(chance.choice(documents()))
        elements = [e for e in root.iter("*") if "xhtml" not in e.tag]
        part = chance.choice(elements[1:])
        places = [e for e in elements if len(e) and part not in (e, *e.iterancestors())]
        match chance.randrange(3):
            case 0:
                part.getparent().remove(part)
            case 1:
                chance.choice(places).append(part)
            case 2:
                chance.choice(places).append(copy.deepcopy(part))
        text = etree.tostring(root, encoding="unicode")
        assert decisions(as_json(text)) == decisions(text), text


def test_a_series_2_answer_in_json_is_still_wrong():
    for case in cases():
        grade = check_answer(case, as_json(case.reference))
        assert (grade.label, grade.criteria["fail-1"].applies) == ("wrong", True), case.id
        assert grade.criteria["must-4"].applies


@pytest.mark.parametrize(
    "frame", ["Hier:\nDOC", "DOC\nFertig.", "Das <Bundle>:\n```json\nDOC\n```\nGut {so}."]
)
def test_prose_around_json_is_read_past(frame):
    reference = cases()[0].reference
    assert decisions(frame.replace("DOC", as_json(reference))) == decisions(reference)


@pytest.mark.parametrize(
    "text",
    [
        '{"resourceType": "Observation", "status": "final", "status": "x"}',
        '{"resourceType": "Observation", "status": "final"',
        '{"resourceType": "Observation", "status": "final", "a": ' + "[" * 200 + "]" * 200 + "}",
        '{"status": "final"}',
        '<Bundle><id value="a">\n```json\n{"resourceType": "Observation", "status": "final"}\n```',
    ],
)
def test_json_that_is_ambiguous_broken_or_beside_xml_is_unreadable(text):
    assert not any(found.can_be(True) for found in findings(text))


@pytest.mark.parametrize(
    "document",
    [
        bundle("collection", {"fullUrl": uuid(0), "Observation": {"status": "final"}}),
        {"resourceType": "Bundle", "entry": [observation()]},
        {"resourceType": "Bundle", "observation": observation()},
        {"answer": [observation()]},
        bundle("collection", patient(contained=[observation()])),
        bundle("collection", patient(managingOrganization=observation())),
    ],
)
def test_a_misplaced_resource_misses_one_check(document):
    entries, status = findings(
        json.dumps(document), [{"bundle.entries": "Observation"}, "observation.status"]
    )
    assert (entries.holds, entries.evidence[0].key, status.holds) == (
        False,
        "bundle.misplaced",
        True,
    )


def test_evidence_names_the_line_in_the_answer():
    document = bundle("collection", patient(), observation(status="done\ud800"))
    text = f"Hier:\n\n```json\n{json.dumps(document, indent=1)}\n```"
    (found,) = findings(text, ["observation.status"])[0].evidence
    assert '"status"' in text.split("\n")[found.line - 1]
    assert found.path == "Observation.status" and found.text("zh").encode()


def test_the_checks_share_the_validator_s_tree_and_leave_it_as_it_was():
    text = cases()[0].reference.replace('<status value="final"/>', "<status>final</status><a/>")
    answer = Answer(text)
    assert compile_checks(["observation.status", "hfir.only_in_components"])(answer).holds
    assert answer.derived(read_tree).root is answer.derived(read_answer).root
    assert not compile_checks([{"fhir.path": "descendants().status = 'final'"}])(answer).holds
    errors = compile_checks(["fhir.valid"])(answer).evidence
    assert errors == tuple(issue.evidence for issue in validate(text).errors)


def test_a_check_can_ask_that_nothing_was_left_unchecked():
    checks = ["fhir.valid", {"fhir.valid": {"complete": True}}]
    claims = json.dumps(patient(meta={"profile": ["http://example.org/p"]}), indent=1)
    valid, complete = findings(f"```json\n{claims}\n```", checks)
    assert (valid.holds, complete.holds) == (True, None)
    assert [(item.key, item.line) for item in complete.evidence] == [
        ("fhir.profile-not-checked", 6)
    ]
    assert [found.holds for found in findings(json.dumps(patient()), checks)] == [True, True]
    assert [found.holds for found in findings(json.dumps(patient(a=1)), checks)] == [False, False]
