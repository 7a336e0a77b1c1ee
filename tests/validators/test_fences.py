import pytest

from support.checking import finding, holds

XML = '<Patient xmlns="http://hl7.org/fhir">\n<gender value="%s"/>\n</Patient>'
JSON = '{"resourceType": "Patient",\n"gender": "%s"}'
XML_PART, JSON_PART = '<gender value="female"/>', '{"gender": "female"}'
FHIR_PATH = {"fhir.path": "Patient.gender = 'female'"}
SCHEMA = '{"required": ["resourceType"], "properties": {"gender": {"const": "female"}}}'
CHECKS = [
    ({"xpath": "//*[@value = 'female']"}, XML, XML_PART),
    ({"json.path": {"path": "$.gender", "equals": "female"}}, JSON, JSON_PART),
    ({"json.schema": SCHEMA}, JSON, JSON_PART),
    *((spec, XML, XML_PART) for spec in (FHIR_PATH, "fhir.valid")),
    *((spec, JSON, JSON_PART) for spec in (FHIR_PATH, "fhir.valid")),
]
FRAMES = [
    "The sex:\n```\nPART\n```\nAll of it:\n```\nDOC\n```",
    "```\nPART\n```\n```\nDOC\n```",
    "```\nDOC\n```\nNote:\n```\nPART\n```",
    "```bash\ncurl -d @a\n```\n1. Then:\n   ~~~\n   DOC\n   ~~~\nDone.",
    "如下：```\r\nDOC```\r\n其中：\r\n```\r\nPART\r\n```",
    "Draft:\n```\nOTHER\n```\nCorrected:\n```\nDOC\n```",
    "```\nPART\n```\nAll of it:\n```\nDOC",
]


@pytest.mark.parametrize(("spec", "document", "part"), CHECKS)
@pytest.mark.parametrize("frame", FRAMES)
def test_the_fence_with_the_document_is_read(spec, document, part, frame):
    def answer(own, other):
        return frame.replace("PART", part).replace("DOC", own).replace("OTHER", other)

    right, wrong = document % "female", document % "f"
    assert holds(spec, answer(right, wrong))
    assert not holds(spec, answer(wrong, right))
    assert not holds(spec, answer(right[:-1], right))


@pytest.mark.parametrize(("spec", "document", "part"), CHECKS)
def test_a_fence_after_a_bare_document_is_not_read_in_its_place(spec, document, part):
    assert not holds(spec, f"{document % 'f'}\nNote:\n```\n{part}\n```")


def test_text_around_the_document_still_fails_the_checks_that_forbid_it():
    for frame in FRAMES:
        assert not holds("xml.only", frame.replace("DOC", XML).replace("PART", XML_PART))
        assert not holds("json.well_formed", frame.replace("DOC", JSON).replace("PART", JSON_PART))


@pytest.mark.parametrize("document", [XML, JSON])
def test_evidence_names_the_line_in_the_answer(document):
    found = finding("fhir.valid", FRAMES[0].replace("DOC", document % "f"))
    assert found.evidence[0].line == 8
