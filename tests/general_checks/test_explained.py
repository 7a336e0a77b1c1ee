"""A result amid working and explanation, and the words that change what a number means."""

import pytest

from support.checking import holds

DOSE = {"number": {"value": "60", "unit": "mg", "per_day": True, "explained": True}}
DRUG = {"equals": {"value": "Apixaban", "explained": True}}
COUNT = {"lists": {"correct": ["iron", "zinc", ["B12", "cobalamin"]], "wrong": ["copper"]}}


@pytest.mark.parametrize(
    ("spec", "right", "wrong"),
    [
        (
            DOSE,
            [
                *["3 × 20 mg = 60 mg", "60 mg (20 mg three times daily)", "60 mg once daily"],
                *["20 mg three times daily, so the total is 60 mg.", "60\n\n3 × 20 = 60"],
                *["What is the dose of 3 × 20 mg?\n60 mg", "每次20 mg，每日3次，共为60 mg。"],
                "She takes 20 mg at 8, 14 and 20 h.\n\n### Answer\n**60 mg**",
            ],
            [
                *["60 mg tid", "60 mg q8h", "3x täglich 60 mg", "60 mg per dose", "60 mg each"],
                *["60 mg (per kg)", "60 (g)", "60 mg (40 mg)", "60\n40", "60 mg, not in total 60"],
                *["60 mg\n\nTherefore the total is 180 mg.", "Answer: 60\nAnswer: 40"],
                *["60 mg × 3 = 180 mg", "40 mg\n\nThe maximum is 60 mg.", "60 mg (1-0-1)"],
                *["60 mg (but 40 mg in the elderly)", "3 × 20 mg is not 60 mg"],
            ],
        ),
        (
            DRUG,
            [
                *["The drug is Apixaban.", "Apixaban – it needs no monitoring.", "Drug: Apixaban"],
                "Warfarin interacts.\nFinal answer: **Apixaban**",
            ],
            [
                *["Apixaban (Warfarin)", "- Apixaban\n- Warfarin", "Do not use:\nApixaban"],
                *["The drug is Warfarin. The other is Apixaban.", "Maybe it is Apixaban."],
                *["Apixaban\nOr Warfarin, which is cheaper.", "I do not think it is Apixaban."],
            ],
        ),
        (
            COUNT,
            ["3", "3: iron, zinc, cobalamin", "3. Copper was stopped.", "3, with iron"],
            ["3: iron, zinc, copper", "3 (iron, zinc, folate)", "3, with copper"],
        ),
    ],
)
def test_explained_answers(spec, right, wrong):
    assert [text for text in right + wrong if holds(spec, text) != (text in right)] == []


def test_a_schedule_changes_only_a_daily_total():
    assert holds({"number": {"value": "60", "unit": "mg"}}, "60 mg twice daily")
    assert holds({"number": {"value": "60", "unit": ["mg/kg", "mg"]}}, "60 mg (per kg)")


@pytest.mark.parametrize("unit", [" ", "*", "(", "1 ", "a: ", "\n", "is ", "= 60 ", "60\n1\n"])
def test_a_model_that_repeats_itself_fails(unit):
    assert not any(holds(spec, "1 x" + unit * 3000 + " 2 x") for spec in (DOSE, DRUG))
