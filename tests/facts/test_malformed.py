"""No value, however odd, keeps an answer from being graded and its evidence from being worded."""

import json
import random

import pytest

from clinsuite.authoring.checking import check_answer
from clinsuite.catalog.loader import load_catalog
from support.bundle_edits import Draft, objects
from support.facts import amount

CASES = [c for c in load_catalog().cases.values() if c.series == 5 and c.language == "en"]
RAW = ["1e999999999", "-1e-999999999", "9e29", "1e-29", "0e99"]
NUMBERS = [0, -1, 0.001, 10**29, *RAW]
ODD = [
    *NUMBERS,
    None,
    True,
    "",
    " ",
    "NaN",
    "²",
    "a\udc00",
    "9999-12-31",
    "[pH]",
    "0",
    {},
    [],
    [[]],
]
UNITS = ["d", "mg", "Cel", "[pH]", "B", "10*999", "0", "/0", "{x}", "mo", "%"]


def odd_parts(pick):
    def quantity():
        return amount(pick(NUMBERS), pick(UNITS), unit=pick(UNITS))

    return {
        **{name: pick(NUMBERS) for name in ("value", "period", "periodMax", "frequency")},
        **{name: quantity() for name in ("doseQuantity", "valueQuantity", "boundsDuration")},
        **{name: quantity() for name in ("onsetAge", "maxDosePerAdministration", "low")},
        "maxDosePerPeriod": {"numerator": quantity(), "denominator": quantity()},
        "periodUnit": pick(UNITS),
        "timeOfDay": [pick(ODD)],
        "identifier": [{"value": pick(ODD)}],
        "text": pick(["0 mg 0-0-0", "1,000 mg daily", *ODD]),
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_malformed_answer_is_graded(case):
    chance = random.Random(case.id)
    for _ in range(12):
        bundle = Draft(case).bundle
        for own in list(objects(bundle["entry"])):
            if "resource" not in own and own and chance.random() < 0.25:
                # A part that has no place here is passed over, so all can be tried at once.
                parts = odd_parts(chance.choice) | {chance.choice([*own]): chance.choice(ODD)}
                own.update((k, v) for k, v in parts.items() if chance.random() < 0.4)
        text = json.dumps(bundle)
        for number in RAW:
            text = text.replace(f'"{number}"', number)
        grade = check_answer(case, text)
        assert grade.ceiling
        for decision in grade.criteria.values():
            assert all(found.text("zh").encode() for found in decision.evidence)
