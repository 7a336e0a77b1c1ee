"""A fact as a clinician jots it down is read whole, or refused."""

import pytest

from clinsuite.importing.drafts import Unconvertible
from clinsuite.importing.facts.lines import facts_in_cell
from clinsuite.validators.facts.expected import DETAILS, fields_of, parse_fact


def meaning(fields):
    fact = parse_fact(fields)
    return fact.kind, fact.concept, fact.details, fact.harmful, fact.optional, fact.absent


# The kind, what is typed, and the facts that it means.
READ = """
drug = Methotrexat 15 mg 1x/Woche = Methotrexat; dose: 15 mg; every: 1 wk
drug = Methotrexat; Dosis: 15 mg; alle: 1 Woche = Methotrexat; dose: 15 mg; every: 1 wk
drug = Methotrexat; 15mg; wöchentlich; schädlich = Methotrexat; dose: 15 mg; every: 1 wk; harmful
drug = MTX 15 mg s.c. 1 x pro Woche (freitags) = MTX; dose: 15 mg; route: sc; days: fri
drug = Methotrexat (L04AX03) 15 mg = L04AX03 Methotrexat; dose: 15 mg
drug = L04AX03 15 mg once weekly = L04AX03; dose: 15 mg; every: 1 wk
drug = Ramipril 2,5 mg 1-0-0 = Ramipril; dose: 2.5 mg; when: morning
drug = Ramipril 5 mg ½-0-½-0 = Ramipril; dose: 2.5 mg; when: morning, evening
drug = Ramipril 1 - 0 - 0 = Ramipril; when: morning
drug = Xyz 5 mg 2-0-1 = Xyz; dose: 10 mg; when: morning = Xyz; dose: 5 mg; when: evening
drug = Insulin glargin 0-0-0-18 IE = Insulin glargin; dose: 18 IE; when: night
drug = Vitamin B12 1000 µg alle 4 Wochen i.m. = Vitamin B12; dose: 1000 ug; every: 4 wk; route: im
drug = Metformin 500 mg 2x tgl. = Metformin; dose: 500 mg; times: 2; every: 1 d
drug = Metformin 500 mg 2-mal täglich = Metformin; dose: 500 mg; times: 2; every: 1 d
drug = Metformin 500 mg morgens und abends = Metformin; dose: 500 mg; when: morning, evening
drug = Xyz 1 g po tid for 7 days = Xyz; dose: 1 g; route: oral; times: 3; every: 1 d; for: 7 d
drug = Xyz 0,5-1 g b.B., max. 3 g/Tag = Xyz; dose: 0.5-1 g; as needed; max: 3 g
drug = Xyz 1 g wo\u0308chentlich = Xyz; dose: 1 g; every: 1 wk
drug = Xyz 1 g q8h = Xyz; dose: 1 g; every: 8 h
drug = Ibuprofen abgesetzt = Ibuprofen; status: stopped
drug = Faktor IV = Faktor IV
drug = "Oxycodon 5 mg Tabletten" 10 mg = Oxycodon 5 mg Tabletten; dose: 10 mg
drug = 甲氨蝶呤15mg每周一次 = 甲氨蝶呤; dose: 15 mg; every: 1 wk
drug = 甲氨蝶呤 15 mg 每周一 = 甲氨蝶呤; dose: 15 mg; days: mon
drug = 二甲双胍，每次0.5克，每日两次 = 二甲双胍; dose: 0.5 g; times: 2; every: 1 d
observation = Kalium 5,8 mmol/l erhöht = Kalium; value: 5.8 mmol/L; flag: high
observation = CRP: <5 mg/l am 12.03.2025 = CRP; value: <5 mg/L; date: 2025-03-12
observation = INR 2,5 = INR; value: 2.5
observation = HbA1c 7,2% = HbA1c; value: 7.2 %
observation = Troponin negativ = Troponin; value: negative
condition = V.a. Lungenembolie = Lungenembolie; certainty: suspected
condition = I26 Lungenembolie ausgeschlossen = I26 Lungenembolie; certainty: refuted
condition = Pneumonie rechts (schädlich) = Pneumonie; side: right; harmful
condition = Diabetes mellitus Typ 2 seit 2010 = Diabetes mellitus Typ 2; date: 2010
condition = Hepatitis B = Hepatitis B
allergy = Keine bekannten Allergien = Keine bekannten Allergien
procedure = Appendektomie 2019 = Appendektomie; date: 2019
patient = Berg, Anna, weiblich, geb. 02.03.1957 = Berg, Anna; sex: f; born: 1957-03-02
"""

REFUSED = """
drug = Ramipril5mg = Ramipril 5 = 5 mg Ramipril = Ramipril 5 mg nach Plan = 雷米普利5
drug = Methotrexat 15 mg/Woche = Metformin 2000 mg/d = Metformin 2x500 mg = Xyz 3x tgl. 2
drug = Vitamin D 20.000 IE = Vitamin D 20 000 IE = Vitamin D; Dosis: 1.000 IE = Xyz 1,000 mg
drug = Candesartan/HCT 16/12,5 mg 1-0-0 = Ramipril 2-0-0 = Insulin 100 IE/ml 10-0-8
drug = Xyz 5 mg 0-0-0 = Xyz 5 mg 1-0-1 1x/Woche = Xyz 5 mg 1x täglich morgens abends
drug = Xyz 5 mg; Dosis: 10 mg = Xyz 5 mg täglich wöchentlich = Xyz 5 mg täglich freitags
drug = Ramipril, Metformin = Ramipril; Metformin = kein Ibuprofen = Allergie: Penicillin
drug = Xyz 1/2 Tablette = Xyz ½ Tablette = Xyz 1 g max. 3 g
drug = Xyz abgesetzt am 12.03.2025 = Xyz 5 mg 3x täglich morgens = {drug: Xyz 15 mg, every: 1 wk}
drug = Xyz 5 mg 1-0-0-0-1 = Xyz 5 mg 1-2x täglich = Xyz; Dosiss: 5 mg
drug = Xyz 5 mg bei Schmerzen
observation = RR 120/80 mmHg = Xyz 125 = Kalium 5,8 Äpfel
condition = keine Lungenembolie = Ausschluss Lungenembolie = Z.n. Herzinfarkt = Pneumonie?
condition = Vater: Herzinfarkt = Herzinfarkt beim Vater = 否认高血压 = Lungenembolie nicht gesichert
allergy = keine = Penicillin (Exanthem)
patient = Anna Berg 67 Jahre
"""


@pytest.mark.parametrize("line", READ.strip().splitlines())
def test_what_has_one_meaning_is_read(line):
    kind, typed, *meant = line.split(" = ")
    expected = [meaning(fields_of(f"{kind}: {fact}")) for fact in meant]
    for cell, column in ((typed, kind), (f"{kind}: {typed}", None)):
        assert list(map(meaning, facts_in_cell(cell, column, "x", "de"))) == expected


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        (kind, text)
        for line in REFUSED.strip().splitlines()
        for kind, *own in [line.split(" = ")]
        for text in own
    ],
)
def test_anything_else_is_refused_with_an_example(kind, typed):
    with pytest.raises(Unconvertible, match=r"the column `x`, at .*as in `"):
        facts_in_cell(typed, kind, "x", "de")


@pytest.mark.parametrize("language", ["de", "en", "zh"])
@pytest.mark.parametrize("kind", DETAILS)
def test_the_examples_in_messages_can_be_read(kind, language):
    with pytest.raises(Unconvertible) as refusal:
        facts_in_cell(f"{kind}: x; y: z", None, "x", language)
    examples = str(refusal.value).partition("as in ")[2].split("`")[1::2]
    assert {parse_fact(facts_in_cell(e, None, "x", language)[0]).kind for e in examples} == {kind}
