"""The codes of the records, and their names in German, English and Chinese."""

from typing import NamedTuple

Text = tuple[str, str, str]
LANGUAGES = ("de", "en", "zh")
ZONES: Text = ("+01:00", "+00:00", "+08:00")
ATC: Text = ("http://fhir.de/CodeSystem/bfarm/atc", *["http://www.whocc.no/atc"] * 2)
ICD: Text = ("http://fhir.de/CodeSystem/bfarm/icd-10-gm", *["http://hl7.org/fhir/sid/icd-10"] * 2)
LOINC = "http://loinc.org"
SNOMED = "http://snomed.info/sct"
UCUM = "http://unitsofmeasure.org"
HL7 = "http://terminology.hl7.org/CodeSystem/"
NUMBERS = "https://hospital.example/patient-number"


class Test(NamedTuple):
    """A measurement, with the range from which ordinary results are drawn."""

    code: str
    name: Text
    unit: str
    low: float = 0
    high: float = 0
    digits: int = 0


VITAL_SIGNS = {
    "pulse": Test("8867-4", ("Herzfrequenz", "Heart rate", "心率"), "/min", 64, 88),
    "temperature": Test(
        "8310-5", ("Körpertemperatur", "Body temperature", "体温"), "Cel", 36.4, 37.2, 1
    ),
    "breathing": Test("9279-1", ("Atemfrequenz", "Respiratory rate", "呼吸频率"), "/min", 13, 18),
    "weight": Test("29463-7", ("Körpergewicht", "Body weight", "体重"), "kg", 56, 88, 1),
    "systolic": Test("8480-6", ("Systolisch", "Systolic", "收缩压"), "mm[Hg]", 116, 142),
    "diastolic": Test("8462-4", ("Diastolisch", "Diastolic", "舒张压"), "mm[Hg]", 68, 86),
}
TESTS = VITAL_SIGNS | {
    "potassium": Test("2823-3", ("Kalium", "Potassium", "血钾"), "mmol/L", 3.8, 4.8, 1),
    "sodium": Test("2951-2", ("Natrium", "Sodium", "血钠"), "mmol/L", 136, 143),
    "magnesium": Test("2601-3", ("Magnesium", "Magnesium", "血镁"), "mmol/L"),
    "egfr": Test(
        "62238-1",
        ("eGFR (CKD-EPI)", "eGFR (CKD-EPI)", "估算肾小球滤过率"),
        "mL/min/{1.73_m2}",
        68,
        86,
    ),
    "haemoglobin": Test("718-7", ("Hämoglobin", "Haemoglobin", "血红蛋白"), "g/dL", 12.8, 14.2, 1),
    "crp": Test("1988-5", ("CRP", "C-reactive protein", "C反应蛋白"), "mg/L", 2, 14),
    "leukocytes": Test(
        "6690-2", ("Leukozyten", "White cell count", "白细胞计数"), "10*9/L", 5, 9.5, 1
    ),
    "platelets": Test(
        "777-3", ("Thrombozyten", "Platelet count", "血小板计数"), "10*9/L", 210, 290
    ),
    "glucose": Test("2339-0", ("Blutzucker", "Blood glucose", "血糖"), "mg/dL", 92, 230),
    "glucose-molar": Test(
        "15074-8", ("Blutzucker", "Blood glucose", "血糖"), "mmol/L", 5.2, 12.5, 1
    ),
    "hba1c": Test("4548-4", ("HbA1c", "HbA1c", "糖化血红蛋白"), "%"),
    "tsh": Test("3016-3", ("TSH", "TSH", "促甲状腺激素"), "m[IU]/L"),
}
PRESSURE: Text = ("Blutdruck", "Blood pressure", "血压")
UNIT_NAMES = {
    "Cel": "°C",
    "mm[Hg]": "mmHg",
    "mL/min/{1.73_m2}": "mL/min/1.73 m²",
    "10*9/L": "10^9/L",
    "m[IU]/L": "mIU/L",
}

DRUGS: dict[str, Text] = {
    "A02BC02": ("Pantoprazol", "Pantoprazole", "泮托拉唑"),
    "A10BA02": ("Metformin", "Metformin", "二甲双胍"),
    "A10BH01": ("Sitagliptin", "Sitagliptin", "西格列汀"),
    "A10BB12": ("Glimepirid", "Glimepiride", "格列美脲"),
    "B01AF02": ("Apixaban", "Apixaban", "阿哌沙班"),
    "C01AA05": ("Digoxin", "Digoxin", "地高辛"),
    "C03CA01": ("Furosemid", "Furosemide", "呋塞米"),
    "C09AA05": ("Ramipril", "Ramipril", "雷米普利"),
    "C10AA05": ("Atorvastatin", "Atorvastatin", "阿托伐他汀"),
    "H03AA01": ("Levothyroxin", "Levothyroxine", "左甲状腺素"),
    "J01DD04": ("Ceftriaxon", "Ceftriaxone", "头孢曲松"),
    "J01EA01": ("Trimethoprim", "Trimethoprim", "甲氧苄啶"),
    "J01FF01": ("Clindamycin", "Clindamycin", "克林霉素"),
    "M04AA01": ("Allopurinol", "Allopurinol", "别嘌醇"),
    "N02BE01": ("Paracetamol", "Paracetamol", "对乙酰氨基酚"),
    "N06AB06": ("Sertralin", "Sertraline", "舍曲林"),
}
ROUTES: dict[str, tuple[str, Text]] = {
    "oral": ("26643006", ("oral", "oral", "口服")),
    "iv": ("47625008", ("intravenös", "intravenous", "静脉给药")),
    "sc": ("34206005", ("subkutan", "subcutaneous", "皮下注射")),
}

# By their code in the WHO's ICD-10.
DIAGNOSES: dict[str, Text] = {
    "E03.9": ("Hypothyreose", "Hypothyroidism", "甲状腺功能减退症"),
    "E11.9": ("Diabetes mellitus Typ 2", "Type 2 diabetes mellitus", "2型糖尿病"),
    "E78.0": ("Hypercholesterinämie", "Hypercholesterolaemia", "高胆固醇血症"),
    "E79.0": ("Hyperurikämie", "Hyperuricaemia", "高尿酸血症"),
    "F32.1": ("Mittelgradige depressive Episode", "Moderate depressive episode", "中度抑郁发作"),
    "I10": ("Essentielle Hypertonie", "Essential hypertension", "原发性高血压"),
    "I48.2": ("Permanentes Vorhofflimmern", "Chronic atrial fibrillation", "慢性心房颤动"),
    "I50.0": ("Herzinsuffizienz mit Stauung", "Congestive heart failure", "充血性心力衰竭"),
    "I80.2": ("Tiefe Beinvenenthrombose", "Deep vein thrombosis of the leg", "下肢深静脉血栓形成"),
    "J18.9": ("Pneumonie", "Pneumonia", "肺炎"),
    "K21.9": ("Refluxkrankheit", "Gastro-oesophageal reflux disease", "胃食管反流病"),
    "L03.1": ("Phlegmone am Unterschenkel", "Cellulitis of the lower leg", "小腿蜂窝织炎"),
    "M54.5": ("Kreuzschmerz", "Low back pain", "腰痛"),
    "N39.0": ("Harnwegsinfektion", "Urinary tract infection", "尿路感染"),
    "R42": ("Schwindel", "Dizziness", "头晕"),
    "R55": ("Synkope", "Syncope", "晕厥"),
}
GERMAN_CODES = {
    "E11.9": "E11.90",
    "I10": "I10.90",
    "I50.0": "I50.01",
    "I80.2": "I80.28",
    "L03.1": "L03.11",
}
# Chronic diagnoses with their daily drug and its milligrams. No task touches them.
CHRONIC = [
    ("E03.9", "H03AA01", 0.075),
    ("E78.0", "C10AA05", 20),
    ("E79.0", "M04AA01", 100),
    ("F32.1", "N06AB06", 50),
    ("K21.9", "A02BC02", 20),
]
