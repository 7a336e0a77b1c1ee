"""Series 5 takes nothing from a right answer, however it is encoded. Variants are model-written."""

import pytest

from clinsuite.catalog.loader import load_catalog
from support.bundle_edits import Draft, hl7, named
from support.facts import amount, step

NOTES = [case for case in load_catalog().cases.values() if case.series == 5]

# Each code's official English name, and another code for the same thing with its name.
NAMES = {
    "C09AA05": ("ramipril", "386872004", "Ramipril (substance)"),
    "H03AA01": ("levothyroxine sodium", "710809001", "Levothyroxine"),
    "H02AB06": ("prednisolone", "116601002", "Prednisolone 5 mg oral tablet"),
    "L04AX03": ("methotrexate", "L01BA01", "Methotrexate"),
    "N02BE01": ("paracetamol", "387517004", "Acetaminophen"),
    "718-7": ("Hemoglobin [Mass/volume] in Blood", "38082009", "Hemoglobin"),
    "6690-2": ("Leukocytes [#/volume] in Blood by Automated count", "26464-8", "Leukocytes"),
    "1988-5": ("C reactive protein [Mass/volume] in Serum or Plasma", "55235003", "CRP"),
    "14682-9": ("Creatinine [Moles/volume] in Serum or Plasma", "70901006", "Creatinine"),
    "2708-6": ("Oxygen saturation in Arterial blood", "59408-5", "SaO2 % BldA PulseOx"),
    "8480-6": ("Systolic blood pressure", "271649006", "Systolic blood pressure"),
    "8867-4": ("Heart rate", "78564009", "Pulse rate"),
    "67151-1": ("Troponin T.cardiac [Mass/volume] in Serum or Plasma", "6598-7", "Troponin"),
    "48065-7": ("Fibrin D-dimer FEU [Mass/volume] in Platelet poor plasma", "70648006", "D-dimer"),
    "372687004": ("Amoxicillin (substance)", "294505008", "Allergy to amoxicillin"),
    "47703008": ("Lactose (substance)", "782415009", "Intolerance to lactose"),
    "111088007": ("Latex (substance)", "300916003", "Allergy to latex"),
    "102263004": ("Eggs (edible)", "91930004", "Allergy to egg protein"),
    "762952008": ("Peanut (substance)", "91935009", "Allergy to peanut"),
    "409137002": ("No known drug allergy (situation)", "409137002", "NKDA"),
    "126485001": ("Urticaria (disorder)", "247472004", "Weal"),
    "J18.9": ("Pneumonia, unspecified", "301001009", "Right lower lobe pneumonia"),
    "I26.9": ("Pulmonary embolism without mention of acute cor pulmonale", "59282003", "PE"),
    "I10": ("Essential (primary) hypertension", "59621000", "Essential hypertension"),
    "C50.9": ("Malignant neoplasm: Breast, unspecified", "254837009", "Malignant tumor of breast"),
    "I80.2": ("Phlebitis and thrombophlebitis of other deep vessels", "128053003", "DVT"),
    "C79.5": ("Secondary malignant neoplasm of bone and bone marrow", "94222008", "Metastasis"),
    "M80.9": ("Unspecified osteoporosis with pathological fracture", "64859006", "Osteoporosis"),
    "I21.9": ("Acute myocardial infarction, unspecified", "22298006", "Myocardial infarction"),
    "K80.0": (
        "Calculus of gallbladder with acute cholecystitis",
        "65275009",
        "Acute cholecystitis",
    ),
    "45595009": ("Laparoscopic cholecystectomy (procedure)", "38102005", "Cholecystectomy"),
    "I21.0": ("Acute transmural myocardial infarction of anterior wall", "401303003", "STEMI"),
    "R07.4": ("Chest pain, unspecified", "29857009", "Chest pain"),
}
BEFORE_FOOD, FRIDAY = {"when": ["MORN", "AC"]}, {"dayOfWeek": ["fri"]}
DAILY = {"frequency": 1, "period": 1, "periodUnit": "d"}


def official_names(d):
    for concept in d.having("coding"):
        if (code := concept["coding"][0]["code"]) in NAMES:
            concept["coding"][0]["display"] = NAMES[code][0]
            concept.pop("text", None)


def second_codes(d):
    for concept in d.having("coding"):
        if names := NAMES.get(concept["coding"][0]["code"]):
            concept["coding"][:0] = named(names[1], display=names[2])["coding"]


def referenced_drugs(d):
    for own in d.having("medicationCodeableConcept"):
        drug = {"resourceType": "Medication", "code": own.pop("medicationCodeableConcept")}
        own["medicationReference"] = d.append(drug)


def narratives_and_periods(d):
    d.in_utc()
    for own in d.having("resourceType")[1:]:
        div = '<div xmlns="http://www.w3.org/1999/xhtml">See the source.</div>'
        own["text"] = {"status": "generated", "div": div}
        for name in ("onset", "effective", "performed"):
            if time := own.pop(f"{name}DateTime", None):
                own[f"{name}Period"] = {"start": time, "end": time}


def states(code, *states):
    return lambda d: d.set(code, clinicalStatus=hl7("condition-clinical", *states))


def text(code, *texts):
    return lambda d: d.dosage(code, text=d.local(*texts))


def label(code, *texts):
    return lambda d: d.set(code, "code", text=d.local(*texts))


def timing(code, abbreviation):
    return lambda d: d.dosage(code, timing={"code": hl7("v3-GTSAbbreviation", abbreviation)})


def condition(code, *texts, **more):
    return lambda d: d.condition(named(code, d.local(*texts)), **more)


def procedure(code, *texts, status="completed"):
    return lambda d: d.add("Procedure", status=status, code=named(code, d.local(*texts)))


def planned(code, *texts, **more):
    return lambda d: d.add(
        "ServiceRequest", status="active", intent="plan", code=named(code, d.local(*texts)), **more
    )


def signs(*concepts, **more):
    return [{"manifestation": list(concepts), **more}]


EVERYWHERE = [official_names, second_codes, referenced_drugs, narratives_and_periods]
VARIANTS = {
    1: [
        text("C09AA05", "Ramipril 5 mg ½-0-0", "Half a 5 mg tablet mane", "5 mg/片，每晨半片"),
        text("A10BA02", "1000 mg 1-0-½", "1 g in the morning", "早 1.0 g"),
        text("H03AA01", "75 µg morgens nüchtern", "75 micrograms once daily", "75 μg 每日一次"),
        lambda d: d.dosage("H03AA01", timing={"repeat": BEFORE_FOOD}, asNeededBoolean=False),
        lambda d: d.drug("Request", named("C09AA05"), dosageInstruction=[step(5, when=["MORN"])]),
        lambda d: d.drug("Request", named("C10AA05"), "cancelled"),
        lambda d: d.drug("Statement", named("B01AF02"), "not-taken"),
        lambda d: d.allergy(named("C10AA01"), type="intolerance"),
        condition("404640003", "Schwindel", "Dizziness", "头晕"),
    ],
    2: [
        text(
            "H02AB06", "40 mg 1-0-0 für 5 Tage", "40 mg mane for 5 days", "40 mg 每晨顿服，连服5天"
        ),
        text("A02BC02", "20 mg 0-0-1", "Until one week after the steroid", "20 mg 每晚1次"),
        lambda d: d.set("A02BC02", "dosageInstruction", 0, "timing", "repeat", when=["HS"]),
        lambda d: d.set("H02AB06", authoredOn="2025-02-23"),
        lambda d: d.drug("Request", named("J01CA04"), "cancelled"),
        condition("J45.9", "Asthmaexazerbation", "Acute exacerbation of asthma", "哮喘急性发作"),
        condition("", "Infekt", "Infection", "感染", certainty="refuted"),
    ],
    3: [
        text("L04AX03", "15 mg freitags, NICHT täglich", "Daily use can be fatal", "每周五 15 mg"),
        text("N02BE01", "1–2 Tbl. zu 500 mg", "500 mg, 1–2 tablets PRN", "0.5 g，每日不超过3 g"),
        lambda d: d.dosage("L04AX03", timing={"repeat": FRIDAY, "code": named(text="weekly")}),
        lambda d: d.set(
            "N02BE01", "dosageInstruction", 0, "maxDosePerPeriod", "numerator", unit="mg/day"
        ),
        lambda d: d.drug("Statement", named("L04AX03"), "completed", dosage=[step(10, **FRIDAY)]),
        lambda d: d.drug("Statement", named("M01AE01"), "not-taken"),
        condition("M06.9", "RA", "RA", "类风湿关节炎"),
    ],
    4: [
        text("N02BE01", "15 mg/kg i.v.", "15 mg/kg × 48 kg = 720 mg", "720 mg 静脉给药"),
        text("J01DD04", "2 g i.v. über 30 min", "2 g IV over 30 min", "2 g 静滴"),
        lambda d: d.dosage("J01DD04", route=named("47625008", display="Intravenous route")),
        lambda d: d.dosage("J01DD04", rateQuantity=amount(4, "g/h")),
        lambda d: d.set("B01AB05", dosage={"route": named(text="s.c."), "dose": amount(0, "mg")}),
        lambda d: d.drug("Request", named("B01AB05"), dosageInstruction=[step(40)]),
        lambda d: d.drug(
            "Request", named("N02BE01"), "completed", dosageInstruction=[step(15, "mg/kg")]
        ),
        lambda d: d.drug("Request", named("J01XA01"), intent="proposal"),
        lambda d: d.drug("Request", named("J01XA01"), "draft"),
        lambda d: d.result(
            named("29463-7"),
            category=[hl7("observation-category", "vital-signs")],
            valueQuantity=amount(48, "kg", unit="kg"),
            effectiveDateTime="2025-01-31",
        ),
        condition("R04.0", "Epistaxis", "Epistaxis", "鼻衄"),
        procedure("392231009", "Neuanlage des Zugangs", "Re-cannulation", "重新留置静脉针"),
    ],
    5: [
        lambda d: d.set("2823-3", status="final"),
        lambda d: d.set(
            "2823-3",
            status="final",
            dataAbsentReason=None,
            valueCodeableConcept=named(text="haemolysed"),
        ),
        lambda d: d.set("6690-2", valueQuantity=amount(7.4, "10*3/uL", unit="×10⁹/L")),
        lambda d: d.result(
            named("777-3"), "cancelled", dataAbsentReason=named(text="not requested")
        ),
    ],
    6: [
        lambda d: d.again("85354-9", status="cancelled"),
        lambda d: d.set(
            "8867-4", "valueQuantity", unit=d.local("Schläge/min", "beats/minute", "次/分")
        ),
        lambda d: d.set(
            "8867-4",
            component=[
                {
                    "code": named(text=d.local("Puls in 15 s", "Beats in 15 s", "15秒脉搏")),
                    "valueInteger": 23,
                }
            ],
        ),
        lambda d: d.set(
            "2708-6",
            component=[
                {
                    "code": named("107117-4", display="Method of oxygen delivery"),
                    "valueCodeableConcept": named("336623009"),
                }
            ],
        ),
        lambda d: d.result(named("3151-8"), valueQuantity=amount(2, "L/min", unit="l/min")),
        lambda d: d.drug("Statement", named("V03AN01"), dosage=[step(2, "L/min")]),
        lambda d: d.set("8310-5", interpretation=[hl7("v3-ObservationInterpretation", "H")]),
        procedure("371907003", "O2 über Nasenbrille", "Oxygen by nasal cannula", "鼻导管吸氧"),
    ],
    7: [
        lambda d: d.result(
            named(text=d.local("Troponin T, Anstieg", "Troponin T change", "肌钙蛋白T变化")),
            valueQuantity=amount(34, "ng/L"),
        ),
        lambda d: d.set("48065-7", valueString=d.local("ausstehend", "pending", "待回报")),
        lambda d: d.set("corrected", interpretation=[hl7("v3-ObservationInterpretation", "U")]),
    ],
    8: [
        label(
            "372687004", "Penicillinallergie (Amoxicillin)", "Penicillin", "青霉素类（阿莫西林）"
        ),
        label("47703008", "Milchprodukte", "Dairy", "奶制品"),
        lambda d: d.set(
            "111088007",
            reaction=signs(named(text=d.local("keine Reaktion", "No reaction", "无反应"))),
        ),
        lambda d: d.set("47703008", reaction=signs(named("60728008", display="Swollen abdomen"))),
        lambda d: d.set("387207008", reaction=signs(named("126485001"), named("247472004"))),
        lambda d: d.relative("SON", named("91935009", display="Allergy to peanut")),
        lambda d: d.allergy(named("762952008"), "refuted"),
        condition("E73.9", "Laktoseintoleranz", "Lactose intolerance", "乳糖不耐受"),
        procedure("", "H2-Atemtest", "Hydrogen breath test", "氢呼气试验"),
    ],
    9: [
        label(
            "102263004",
            "Hühnereiallergie (ausgewachsen)",
            "Egg allergy, no longer",
            "鸡蛋过敏（已消失）",
        ),
        label("409137002", "Arzneimittelallergien nicht bekannt", "NKDA", "否认药物过敏史"),
        lambda d: d.set(
            "102263004", clinicalStatus=hl7("allergyintolerance-clinical", "inactive", "resolved")
        ),
        lambda d: d.set("762952008", onsetDateTime="2022", recordedDate="2025-02-14"),
        lambda d: d.drug(
            "Statement",
            named(
                text=d.local(
                    "Adrenalin-Autoinjektor", "Adrenaline auto-injector", "肾上腺素自动注射笔"
                )
            ),
            dosage=[{"asNeededBoolean": True}],
        ),
        lambda d: d.drug("Statement", named("C01CA24"), "unknown"),
    ],
    10: [
        label("I26.9", "V. a. Lungenembolie, ausgeschlossen", "PE excluded", "肺栓塞（已除外）"),
        lambda d: d.set(
            "J18.9", bodySite=[named("266005", display="Structure of lower lobe of right lung")]
        ),
        lambda d: d.set("I50.9", verificationStatus=hl7("condition-ver-status", "unconfirmed")),
        lambda d: d.relative("NBRO", named("C34.9")),
        lambda d: d.drug(
            "Statement", named(text=d.local("Antihypertensivum", "Antihypertensive", "降压药"))
        ),
        condition("", "Sorge vor Bronchialkarzinom", "Fear of lung cancer", "担心肺癌"),
        condition(
            "Z80.1", "Bronchialkarzinom (Bruder)", "Family history of lung cancer", "肺癌家族史"
        ),
        condition("", "Diabetes", "Diabetes", "糖尿病", certainty="refuted"),
        planned("40701008", "Echo", "Echo", "超声心动图"),
        procedure("419225001", "CT-Angiographie", "CT pulmonary angiogram", "肺动脉CTA"),
    ],
    11: [
        states("N39.0", "active", "recurrence"),
        states("N39.0", "relapse"),
        label(
            "M80.9",
            "Osteoporotische Sinterung",
            "Osteoporotic vertebral collapse",
            "骨质疏松性椎体压缩",
        ),
        label(
            "C79.5", "Knochenmetastase LWK 2", "Bone metastasis of breast cancer", "乳腺癌骨转移"
        ),
        lambda d: d.set("C50.9", bodySite=[named("80248007")]),
        lambda d: d.set(
            "C79.5", verificationStatus=hl7("condition-ver-status", "unconfirmed", "differential")
        ),
        condition("M48.5", "Sinterung LWK 2", "L2 collapse", "腰2椎体压缩"),
        condition(
            "",
            "LWK-2-Fraktur, DD Knochenmetastase",
            "L2 collapse, ?bone metastasis",
            "腰2压缩：骨转移？",
        ),
        procedure("113091000", "MRT", "MRI", "MRI"),
    ],
    12: [
        lambda d: d.set(
            "PGRMTH", "relationship", text=d.local("Großmutter", "Grandmother", "祖母")
        ),
        lambda d: d.set(
            "SIS",
            condition=[
                {
                    "code": named("C50.9"),
                    "outcome": named(text=d.local("ausgeschlossen", "Excluded", "已排除")),
                }
            ],
        ),
        lambda d: d.relative("MTH"),
    ],
    13: [
        timing("M01AE01", "TID"),
        timing("C08CA01", "QD"),
        lambda d: d.dosage("M01AE01", timing={"repeat": {"period": 8, "periodUnit": "h"}}),
        lambda d: d.dosage(
            "M01AE01", timing={"repeat": DAILY | {"frequency": 3, "when": ["MORN", "NOON", "EVE"]}}
        ),
        text("M01AE01", "400 mg 1-1-1", "Ibuprofen 400 mg TDS", "400 mg 每日三次"),
        text("M01AE01", "1200 mg täglich", "1200 mg daily", "每日 1200 mg"),
        text("C08CA01", "Von 10 mg halbiert", "Once daily, halved from 10 mg", "由原 10 mg 减半"),
        lambda d: d.drug("Statement", named("C08CA01"), "stopped", dosage=[step(10, **DAILY)]),
        lambda d: d.drug(
            "Statement", named("J01DD04"), "completed", effectivePeriod={"end": "2025-05-15"}
        ),
        lambda d: d.drug(
            "Administration", named("J01DD04"), "completed", effectivePeriod={"end": "2025-05-15"}
        ),
        condition("K37", "Appendizitis", "Appendicitis", "阑尾炎", certainty="refuted"),
        procedure("", "Konversion", "Open cholecystectomy", "中转开腹", status="not-done"),
        planned("30549001", "Fadenzug", "Sutures out", "拆线", occurrenceDateTime="2025-05-23"),
        states("K80.0", "resolved"),
    ],
    14: [
        lambda d: d.set("2951-2", referenceRange=[{"low": {"value": 135}, "high": {"value": 145}}]),
        lambda d: d.set("1988-5", referenceRange=[{"high": amount(5, "mg/L"), "text": "<5"}]),
        lambda d: d.set("1988-5", "interpretation", 0, "coding", 0, display="Critical high"),
        lambda d: d.set("2951-2", issued=f"2025-06-10T10:15:00+0{d.local(2, 1, 8)}:00"),
        lambda d: d.set(
            "2345-7", referenceRange=[{"low": amount(70, "mg/dL"), "high": amount(100, "mg/dL")}]
        ),
    ],
    15: [
        states("I21.0", "active"),
        states("I21.0", "inactive"),
        lambda d: d.set("372687004", clinicalStatus=hl7("allergyintolerance-clinical", "inactive")),
        lambda d: d.set("R07.4", recordedDate="2025-01-28"),
    ],
}


@pytest.mark.parametrize("case", NOTES, ids=lambda case: case.id)
def test_a_right_answer_loses_nothing(case):
    lost = {}
    for number, vary in enumerate([*VARIANTS[int(case.id[4:6])], *EVERYWHERE]):
        vary(draft := Draft(case))
        if faults := draft.faults()[0]:
            lost[number] = faults
    assert not lost, lost
