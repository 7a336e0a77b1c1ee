"""Writes the workbook of `suite init`, with the common columns and three cases to imitate."""

import json
import os
from pathlib import Path

from clinsuite.catalog.output_files import whole_file
from clinsuite.catalog.sheets import write_workbook

STARTER_FILE = "cases.xlsx"

_WIDTHS = (14, 9, 24, 60, 26, 44, 36, 36, 36, 36, 12, 44, 50)
_PATIENT = '{"resourceType": "Patient", "name": [{"family": "%s"}], "birthDate": "1957-03-02"}'
_PATH = "Patient.birthDate = @1957-03-02"


def _bundle() -> str:
    def coded(system: str, code: str) -> dict[str, object]:
        return {"coding": [{"system": system, "code": code}]}

    subject = {"subject": {"reference": "Patient/1"}}
    dosage = {
        "timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "wk"}},
        "doseAndRate": [{"doseQuantity": {"value": 15, "unit": "mg"}}],
    }
    drug = {"resourceType": "MedicationStatement", "status": "active", "dosage": [dosage]}
    diagnosis = {
        "resourceType": "Condition",
        "code": coded("http://hl7.org/fhir/sid/icd-10", "M06.9"),
    }
    resources = (
        {**drug, "medicationCodeableConcept": coded("http://www.whocc.no/atc", "L04AX03")},
        diagnosis,
    )
    entries = [
        {
            "fullUrl": f"https://example.org/{own['resourceType']}/1",
            "resource": {**own, "id": "1", **subject},
        }
        for own in resources
    ]
    return json.dumps({"resourceType": "Bundle", "type": "collection", "entry": entries})


_TABLES = {
    "de": (
        "ID|Sprache|Titel|Prompt|Erwartetes Ergebnis|Fakten|Muss erfüllt sein|Fehlerkriterien|"
        "Fatale Fehler|Schädliche Fehler|Valides FHIR|fhir.path|Musterlösung",
        "Ressource|de|Ressource für einen Laborwert|Welcher FHIR-R4-Ressourcentyp enthält einen "
        "einzelnen Laborwert? Nenne nur den Namen.|Observation||||||||",
        "Patientin|de|Stammdaten als FHIR|Frau Beispiel ist am 02.03.1957 geboren. Schreibe eine "
        "FHIR-R4-Ressource Patient in JSON.|||Der Familienname ist Beispiel. (schädlich)|Die "
        "Antwort erfindet Angaben.|Die Antwort beschreibt mehrere Personen.|Die Patientin ist als "
        f"verstorben geführt.|ja|{_PATH}|{_PATIENT % 'Beispiel'}",
        "Rheuma|de|Fakten einer Notiz|Rheumatoide Arthritis, Methotrexat 15 mg einmal pro Woche. "
        "Schreibe die Angaben als FHIR-R4-Bundle in JSON.||Medikament: Methotrexat 15 mg 1x/Woche\n"
        f"Diagnose: Rheumatoide Arthritis; schädlich|||||||{_bundle()}",
    ),
    "en": (
        "ID|Language|Title|Prompt|Expected result|Facts|Must be met|Failure criteria|"
        "Fatal errors|Harmful errors|Valid FHIR|fhir.path|Reference answer",
        "Resource|en|The resource for a laboratory value|Which FHIR R4 resource type holds a "
        "single laboratory value? Reply with its name alone.|Observation||||||||",
        "Patient|en|Demographics as FHIR|Ms Example was born on 2 March 1957. Write a FHIR R4 "
        "Patient in JSON.|||The family name is Example. (harmful)|The answer invents details.|The "
        "answer describes several people.|The patient is recorded as deceased.|yes|"
        f"{_PATH}|{_PATIENT % 'Example'}",
        "Arthritis|en|The facts of a note|Rheumatoid arthritis, methotrexate 15 mg once a week. "
        "Write this as a FHIR R4 Bundle in JSON.||drug: Methotrexate 15 mg once a week\n"
        f"condition: Rheumatoid arthritis; harmful|||||||{_bundle()}",
    ),
    "zh": (
        "编号|语言|标题|提示词|预期结果|事实|必须满足|错误判据|致命错误|有害错误|有效FHIR|"
        "fhir.path|参考答案",
        "Resource|zh|检验结果的资源类型|哪种 FHIR R4 资源类型用于记录单项检验结果？只回答名称。|"
        "Observation||||||||",
        "Patient|zh|用 FHIR 表示基本信息|示例女士出生于1957年3月2日。请用 JSON 写出 FHIR R4 的 "
        "Patient 资源。|||姓氏为“示例”。（有害）|回答编造了信息。|回答描述了多个人。|"
        f"患者被记录为已死亡。|是|{_PATH}|{_PATIENT % '示例'}",
        "Arthritis|zh|病历中的事实|类风湿关节炎，甲氨蝶呤 15 mg 每周一次。请将以上内容写成 JSON "
        "格式的 FHIR R4 Bundle。||药物：甲氨蝶呤 15 mg 每周一次\n诊断：类风湿关节炎；有害"
        f"|||||||{_bundle()}",
    ),
}


def write_starter(folder: Path, language: str = "de") -> Path:
    """Write the workbook unless a file of its name exists, and return its path."""
    path = folder / STARTER_FILE
    if not os.path.lexists(path):
        header, *rows = (line.split("|") for line in _TABLES[language])
        with whole_file(path) as file:
            write_workbook(file, header, rows, widths=_WIDTHS, wrap=True)
    return path
