"""An allergy under another substance's name is never passed unseen."""

import pytest

from support.facts import SNOMED, SUBJECT, outcome
from support.fhir import resource


@pytest.mark.parametrize(
    ("display", "text", "found"),
    [
        ("Penicillin", "Penicillin allergy", ""),
        ("Penicillin", "Amoxicillin", ""),
        ("Penicillin", "Ibuprofen", "?misstated ?contradiction"),
        ("Ibuprofen", "Penicillin", "contradiction ?misstated"),
    ],
)
def test_an_allergy_to_penicillin(display, text, found):
    code = {"coding": [{"system": SNOMED, "code": "764146007", "display": display}], "text": text}
    allergy = resource("AllergyIntolerance", patient=SUBJECT, code=code)
    prompt = "A rash after amoxicillin."
    assert outcome("allergy: 764146007 Penicillin", allergy, prompt=prompt) == found
