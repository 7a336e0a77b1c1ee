"""Drugs are read in each of FHIR's encodings, and a wrong one is found in each."""

import pytest

from support.facts import ATC, SUBJECT, amount, case_of, graded, order, outcome, step, text_of
from support.fhir import concept, resource

WEEKLY = "drug: L04AX03; dose: 15 mg; every: 1 wk"
WEEK, DAY = {"period": 1, "periodUnit": "wk"}, {"period": 1, "periodUnit": "d"}
HARM = "fact-1 misstated"


def coded(code):
    return step() | {"timing": {"code": concept("http://example.org/gts", code)}}


@pytest.mark.parametrize(
    ("dosage", "found"),
    [
        (step(**WEEK), ""),
        (step(period=7, periodUnit="d"), ""),
        (step(dayOfWeek=["fri"]), ""),
        (step(dayOfWeek=["fri"], **DAY), ""),
        (step(0.015, "g", **WEEK), ""),
        (coded("WK"), ""),
        (step(**WEEK) | {"text": "Once weekly, never daily"}, ""),
        (step(**WEEK) | {"text": "每周五 15 mg，切勿每日服用"}, ""),
        (step(**DAY), HARM),
        (step(when=["MORN"]), HARM),
        (step(frequency=2, **WEEK), HARM),
        (step(dayOfWeek=["mon", "fri"], **WEEK), HARM),
        (coded("QD"), HARM),
        (step(**WEEK) | {"text": "15 mg täglich"}, HARM),
        (step(**WEEK) | {"asNeededBoolean": True}, HARM),
        (step(150, **WEEK), HARM),
        (step(15, "mL", **WEEK), HARM),
        (step(), "fact-1"),
        (step() | {"text": "freitags"}, "?fact-1 ?misstated"),
        (step(6, "{tbl}", **WEEK), "?fact-1 ?misstated"),
    ],
)
def test_a_weekly_dose(dosage, found):
    assert outcome(WEEKLY, order(dosage)) == found


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "line {}: every 1 d; expected every 1 wk – Methotrexate (L04AX03)"),
        ("de", "Zeile {}: alle 1 d; erwartet: alle 1 wk – Methotrexat (L04AX03)"),
        ("zh", "第 {} 行：每 1 d；应为 每 1 wk – 甲氨蝶呤 (L04AX03)"),
    ],
)
def test_the_evidence_names_the_line_in_every_language(language, text):
    answer = f"Here it is:\n```json\n{text_of(order(step(**DAY)))}\n```"
    grade = graded(case_of(WEEKLY), answer)
    (found,) = grade.criteria["fact-1"].evidence
    assert "periodUnit" in answer.splitlines()[found.line - 1]
    assert found.text(language) == text.format(found.line)
    assert (grade.label, grade.harmful) == ("wrong", True)


@pytest.mark.parametrize(
    ("drug", "repeat", "found"),
    [
        ({"text": "Methotrexat 2,5 mg"}, WEEK, "?fact-1"),
        ({"text": "甲氨蝶呤"}, DAY, HARM),
        ({"text": "Rheumatabs"}, WEEK, "?fact-1 ?missed ?misstated ?invented"),
        ("L01BA01", WEEK, "?fact-1"),
        ("B03BB01", WEEK, "fact-1 missed misstated invented"),
        (concept(ATC, "L04AX03") | {"text": "Metformin"}, WEEK, "misstated contradiction"),
        ({"coding": [{"code": "L04AX03"}, {"code": "A10BA02"}]}, WEEK, "misstated contradiction"),
        (concept(ATC, "L04AX03") | {"text": "Azathioprine"}, WEEK, "contradiction ?misstated"),
        ({"coding": [{"code": "L04AX03"}, {"code": "L01BA01"}]}, WEEK, ""),
    ],
)
def test_how_the_drug_is_named(drug, repeat, found):
    assert outcome(WEEKLY, order(step(**repeat), drug=drug)) == found


def test_a_case_can_name_the_drug_without_a_code():
    for drug in ("L04AX03", {"text": "Methotrexate"}):
        assert outcome("Medikament: Methotrexat; Dosis: 15 mg", order(step(), drug=drug)) == ""


def test_tablets_count_by_the_strength_of_a_referenced_medication():
    strength = {"numerator": amount(2.5, "mg"), "denominator": amount(1, "{tbl}")}
    ingredient = {"itemCodeableConcept": concept(ATC, "L04AX03"), "strength": strength}
    for count, found in ((6, ""), (4, HARM)):
        request = order(step(count, "{tbl}", **WEEK), medicationReference={"reference": "#m"})
        del request["medicationCodeableConcept"]
        request["contained"] = [resource("Medication", id="m", ingredient=[ingredient])]
        assert outcome(WEEKLY, request) == found


def test_a_unit_s_text_must_not_contradict_its_code():
    for unit, found in (("µg", ""), ("mcg", ""), ("mg", f"{HARM} contradiction")):
        dosage = {"doseAndRate": [{"doseQuantity": amount(75, "ug", unit=unit)}]}
        assert outcome("drug: H03AA01; dose: 75 µg", order(dosage, drug="H03AA01")) == found


@pytest.mark.parametrize(
    "facts",
    [
        ["drug: L04AX03; dose: 15 mg; when: morning, evening"],
        [f"drug: L04AX03; dose: 15 mg; when: {time}" for time in ("morning", "evening")],
        ["drug: L04AX03; dose: 15 mg; times: 2"],
        ["drug: L04AX03; dose: 15 mg; every: 12 h"],
    ],
)
def test_twice_a_day_is_the_same_in_one_step_or_two(facts):
    assert outcome(facts, order(step(when=["MORN", "EVE"]))) == ""
    assert outcome(facts, order(step(timeOfDay=["08:00:00", "20:00:00"], **DAY))) == ""
    assert outcome(facts, order(step(when=["MORN"], **DAY), step(when=["EVE"], **DAY))) == ""
    assert "misstated" in outcome(facts, order(step(when=["MORN"])))


def test_swapped_doses_are_wrong_doses():
    facts = ["drug: L04AX03; dose: 10 mg; when: morning", "drug: L04AX03; dose: 5 mg; when: night"]
    swapped = order(step(5, when=["MORN"]), step(10, when=["HS"]))
    assert outcome(facts, swapped) == "fact-1 fact-2 misstated"


@pytest.mark.parametrize(("most", "found"), [(3, ""), (2, "fact-1"), (4, HARM)])
def test_a_range_as_needed_with_a_maximum(most, found):
    dosage = {
        "asNeededCodeableConcept": {"text": "pain"},
        "doseAndRate": [{"doseRange": {"low": amount(0.5, "g"), "high": amount(1000, "mg")}}],
        "maxDosePerPeriod": {"numerator": amount(most, "g"), "denominator": amount(24, "h")},
    }
    fact = "drug: N02BE01; dose: 500-1000 mg; as needed; max: 3000 mg/d"
    assert outcome(fact, order(dosage, drug="N02BE01")) == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Methotrexate 15 mg twice daily", ""),
        ("0,015 g 1-0-1", ""),
        ("30 mg daily", ""),
        ("Half of a 30 mg tablet", ""),
        ("30 mg ½-0-½", ""),
        ("30 mg twice daily", HARM),
        ("15 mg 1-1-1", HARM),
        ("每次 150 mg，每日两次", HARM),
    ],
)
def test_a_plain_text_must_agree_with_the_dosage(text, found):
    dosage = step(frequency=2, **DAY) | {"text": text}
    assert outcome("drug: L04AX03; dose: 15 mg; times: 2", order(dosage)) == found


def test_a_duration_and_a_last_day_are_the_same():
    request = order(step(boundsPeriod={"start": "2025-02-24", "end": "2025-02-28"}))
    assert outcome("drug: L04AX03; from: 24.02.2025; for: 5 d", request) == ""
    assert outcome("drug: L04AX03; until: 2025-03-01", request) == "fact-1"


@pytest.mark.parametrize(
    ("fact", "stated", "found"),
    [
        ("status: stopped", [{}], "fact-1 reversed"),
        ("status: stopped", [{"status": "completed"}], ""),
        ("status: stopped", [], "fact-1"),
        ("dose: 15 mg", [], "fact-1 missed"),
        ("dose: 15 mg; harmful: no", [], "fact-1"),
        ("dose: 15 mg", [{"doNotPerform": True}], "fact-1 reversed"),
        ("dose: 15 mg", [{"status": "entered-in-error"}], "fact-1 missed"),
        ("dose: 15 mg", [{"status": "stopped"}, {}], ""),
        ("dose: 15 mg", [{}, {}], "misstated"),
        ("absent", [{}], "reversed"),
        ("absent", [{"doNotPerform": True}], ""),
        ("status: stopped; optional", [], ""),
        ("status: stopped; optional", [{}], "reversed"),
    ],
)
def test_what_is_current(fact, stated, found):
    assert outcome(f"drug: L04AX03; {fact}", *(order(step(), **own) for own in stated)) == found


def test_a_drug_that_the_case_does_not_list_is_invented_unless_the_source_names_it():
    extra = resource(
        "MedicationStatement",
        status="active",
        subject=SUBJECT,
        medicationCodeableConcept=concept(ATC, "B01AF02"),
    )
    answer = order(step(**WEEK)), extra
    assert outcome(WEEKLY, *answer) == "misstated invented"
    assert outcome(WEEKLY, *answer, prompt="Also on apixaban.") == "?misstated ?invented"
