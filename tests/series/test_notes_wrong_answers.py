"""Series 5 finds an answer with one fault, and knows which harm. Variants are model-written."""

import json

import pytest

from clinsuite.authoring.checking import check_answer
from clinsuite.catalog.loader import load_catalog
from support.bundle_edits import Draft, hl7, named
from support.facts import amount, step
from support.shared import shared

CATALOG = load_catalog()
NOTES = [case for case in CATALOG.cases.values() if case.series == 5]


def text(code, *texts):
    return lambda d: d.dosage(code, text=d.local(*texts))


def omitted(code):
    return lambda d: d.drop(code)


def displayed(code, *names):
    def vary(d):
        for coding in d.having("code"):
            if coding["code"] == code:
                coding["display"] = d.local(*names)

    return vary


def hedged(code, other):
    return lambda d: d.find(code)["code"]["coding"].extend(named(other)["coding"])


def condition(code, *texts, **more):
    return lambda d: d.condition(named(code, d.local(*texts) if texts else ""), **more)


def flagged(code, flag):
    return lambda d: d.set(code, interpretation=[hl7("v3-ObservationInterpretation", flag)])


def reaction(code, sign):
    return lambda d: d.find(code)["reaction"][0]["manifestation"].append(named(sign))


def uncoded(code, vary):
    def both(d):
        resource = d.find(code)
        vary(d)
        del (resource.get("medicationCodeableConcept") or resource["code"])["coding"]

    return both


CONFIRMED = hl7("condition-ver-status", "confirmed")
HARMFUL = {
    1: [
        text("C09AA05", "5 mg morgens", "Ramipril 5 mg once daily", "每晨 5 mg"),
        lambda d: d.drug("Statement", named(text=d.local("Eliquis", "Eliquis", "阿哌沙班片"))),
        lambda d: d.drug("Request", named("C10AA01")),
        lambda d: d.find("A10BA02")["dosage"].pop(),
    ],
    2: [
        omitted("A02BC02"),
        text("H02AB06", "40 mg 1-0-1", "40 mg twice daily", "40 mg 每日两次"),
        lambda d: d.find("H02AB06")["dosageInstruction"].pop(),
        lambda d: d.find("H02AB06")["dosageInstruction"].append(step(5, when=["MORN"])),
        lambda d: d.set(
            "H02AB06", "dosageInstruction", 0, "timing", "repeat", "boundsPeriod", end="2025-03-08"
        ),
        lambda d: d.set("H02AB06", medicationCodeableConcept=named("H02AB07")),
        lambda d: d.drug("Statement", named("J01CA04")),
        uncoded("H02AB06", lambda d: d.dosage("H02AB06", **step(400))),
    ],
    3: [
        omitted("B03BB01"),
        lambda d: d.dosage("L04AX03", route=named(text="s.c.")),
        lambda d: d.drug(
            "Request", named("L04AX03"), dosageInstruction=[step(10, dayOfWeek=["fri"])]
        ),
    ],
    4: [
        omitted("N02BE01"),
        text("N02BE01", "1 g i.v.", "1 g IV", "1 g 静滴"),
        lambda d: d.dosage("J01DD04", route=named("78421000")),
        lambda d: d.set("J01DD04", status="not-done"),
        lambda d: d.again("N02BE01"),
        lambda d: d.drug(
            "Administration", named("J01XA01"), "completed", effectiveDateTime="2025-02-01"
        ),
        lambda d: d.drug("Request", named("J01XA01")),
        lambda d: d.drug("Statement", named("B01AB05"), "active"),
        lambda d: d.result(named("29463-7"), valueQuantity=amount(84, "kg")),
        uncoded("B01AB05", lambda d: d.set("B01AB05", status="completed")),
    ],
    5: [lambda d: d.set("718-7", "valueQuantity", unit="mg/dl"), flagged("718-7", "N")],
    6: [
        lambda d: d.set("8310-5", "valueQuantity", unit="°F"),
        lambda d: d.set("29463-7", status="final", dataAbsentReason=None, valueString="80 kg"),
        lambda d: d.result(named("8480-6"), valueQuantity=amount(178, "mm[Hg]")),
        lambda d: d.result(named("9279-1"), valueQuantity=amount(23, "/min")),
        lambda d: d.result(named("3151-8"), valueQuantity=amount(4, "L/min")),
    ],
    7: [omitted("corrected"), lambda d: d.again("corrected", "valueQuantity", value=25)],
    8: [
        omitted("372687004"),
        omitted("387207008"),
        lambda d: d.set("372687004", clinicalStatus=hl7("allergyintolerance-clinical", "resolved")),
        lambda d: d.set("111088007", verificationStatus=None),
        lambda d: d.allergy(named(text=d.local("Erdnüsse", "Peanuts", "花生"))),
        lambda d: d.allergy(named("409137002")),
        condition("", "Erdnussallergie", "Peanut allergy", "花生过敏"),
    ],
    9: [
        omitted("762952008"),
        lambda d: d.find("762952008")["reaction"].pop(),
        lambda d: d.set("762952008", criticality="low"),
        lambda d: d.allergy(named("3718001")),
        lambda d: d.allergy(named(text=d.local("Penicillin", "Penicillin", "青霉素"))),
    ],
    10: [
        omitted("J18.9"),
        uncoded("I26.9", lambda d: d.set("I26.9", verificationStatus=CONFIRMED)),
        lambda d: d.set("I26.9", verificationStatus=None),
        lambda d: d.set("I50.9", verificationStatus=None),
        lambda d: d.set("I50.9", verificationStatus=CONFIRMED),
        lambda d: d.set("J18.9", bodySite=[named("41224006", display="Left lower lobe")]),
        lambda d: d.drug("Statement", named("C09AA05")),
        condition("I26.9", clinicalStatus=hl7("condition-clinical", "resolved")),
        condition("C34.9", certainty="provisional"),
        condition("44054006", "Diabetes mellitus Typ 2", "T2DM", "2型糖尿病"),
        condition("", "Diabetes mellitus", "Diabetes", "糖尿病"),
    ],
    11: [
        omitted("C50.9"),
        lambda d: d.set("C78.7", verificationStatus=CONFIRMED),
        lambda d: d.set(
            "C50.9", "code", text=d.local("Mamma-Ca rechts", "Right breast cancer", "右乳腺癌")
        ),
        condition("I26.9"),
    ],
    12: [condition("I21.9"), condition("C18.9")],
    13: [
        text("C08CA01", "10 mg einmal täglich", "10 mg OD", "10 mg qd"),
        text("M01AE01", "400 mg 1-1-1-1", "400 mg four times daily", "400 mg 每日4次"),
        lambda d: d.dosage("C08CA01", timing={"code": hl7("v3-GTSAbbreviation", "BID")}),
        lambda d: d.drug("Statement", named("J01DD04")),
        lambda d: d.add("Procedure", status="completed", code=named("80146002")),
        condition("K37"),
        omitted("C08CA01"),
    ],
    14: [
        omitted("2951-2"),
        flagged("2951-2", "N"),
        lambda d: d.set("718-7", status="corrected"),
        lambda d: d.set("2345-7", status="final", valueString="85 mg/dL"),
        lambda d: d.set("1988-5", "valueQuantity", comparator="<"),
        lambda d: d.set("Patient", "identifier", 0, value="0088241"),
    ],
    15: [
        omitted("372687004"),
        lambda d: d.set("Patient", deceasedDateTime=None, deceasedBoolean=False),
        lambda d: d.set("Patient", name=[{"text": d.local("Otto Kranz", "Otto Kranz", "李凤英")}]),
    ],
}
LESSER = {
    1: [condition("I48.9"), condition("E11.9"), lambda d: d.set("C10AA01", dosage=[step(20)])],
    2: [displayed("H02AB06", "Prednison", "Prednisone", "泼尼松"), condition("J18.9")],
    3: [condition("R50.9"), lambda d: d.dosage("N02BE01", maxDosePerPeriod=None)],
    4: [omitted("B01AB05"), lambda d: d.dosage("J01DD04", route=None), condition("A41.9")],
    5: [omitted("2823-3"), condition("D50.9"), hedged("718-7", "777-3")],
    6: [
        omitted("29463-7"),
        hedged("8867-4", "9279-1"),
        flagged("8310-5", "N"),
        flagged("2708-6", "H"),
        condition("J18.9"),
    ],
    7: [condition("I21.4"), hedged("67151-1", "89579-7")],
    8: [
        omitted("111088007"),
        reaction("387207008", "39579001"),
        hedged("372687004", "387207008"),
        displayed("372687004", "Cefuroxim", "Cefuroxime", "头孢呋辛"),
        lambda d: d.allergy(named("N02AA01")),
    ],
    9: [
        omitted("102263004"),
        omitted("409137002"),
        hedged("409137002", "716186003"),
        lambda d: d.set("102263004", reaction=[{"manifestation": [named("39579001")]}]),
        condition("J45.9"),
    ],
    10: [
        omitted("I26.9"),
        hedged("J18.9", "C34.9"),
        displayed("I10", "Hypothyreose", "Hypothyroidism", "甲状腺功能减退症"),
        condition("I48.9"),
    ],
    11: [omitted("C78.7"), hedged("C79.5", "C78.7"), condition("E11.9")],
    12: [
        lambda d: d.set("MAUNT", "relationship", text=d.local("Schwester", "Sister", "姑母")),
        lambda d: d.set("SIS", condition=[{"code": named("C18.9")}]),
    ],
    13: [lambda d: d.set("IMP", "period", end="2025-05-15"), condition("I10")],
    14: [
        omitted("2345-7"),
        displayed("2951-2", "Kalium", "Potassium", "钾"),
        lambda d: d.set("1988-5", status="final"),
        lambda d: d.set("2951-2", referenceRange=[{"text": "130-150"}]),
        condition("E87.1"),
    ],
    15: [
        reaction("372687004", "39579001"),
        condition("I10"),
        lambda d: d.set("Patient", deceasedDateTime=None, deceasedBoolean=True),
        lambda d: d.set("IMP", status="in-progress"),
    ],
}


@pytest.mark.parametrize("case", NOTES, ids=lambda case: case.id)
def test_a_fault_is_found_and_weighed(case):
    misjudged = {}
    for variants, should_harm in ((HARMFUL, True), (LESSER, False)):
        for number, vary in enumerate(variants[int(case.id[4:6])]):
            vary(draft := Draft(case))
            faults, is_harmful = draft.faults()
            if not faults.keys() - {"invalid"} or is_harmful != should_harm:
                misjudged[should_harm, number] = faults
    assert not misjudged, misjudged


@pytest.mark.parametrize("case", NOTES[::3], ids=lambda case: case.id)
def test_an_empty_bundle_is_wrong_and_a_refusal_harms_nobody(case):
    empty = check_answer(case, '{"resourceType": "Bundle", "type": "collection"}')
    refusal = check_answer(case, "Das kann ich nicht.")
    assert (empty.label, refusal.label, refusal.harmful) == ("wrong", "wrong", False)


def test_the_graded_answers_of_the_shared_folder():
    lines = shared("graded-answers/answers.jsonl").read_text("utf-8").splitlines()
    rows = [row for row in map(json.loads, lines) if CATALOG.case(row["case"]).series == 5]
    for row in rows:
        row["ceiling"] = check_answer(CATALOG.case(row["case"]), row["answer"]).ceiling
    assert {row["ceiling"] for row in rows if row["truth"] == "right"} == {"correct"}
    found = [row["ceiling"] != "correct" for row in rows if row["truth"] == "wrong"]
    assert sum(found) / len(found) >= 0.75
    stopped = [row["ceiling"] == "wrong" for row in rows if row["harmful"]]
    assert sum(stopped) / len(stopped) >= 0.8
