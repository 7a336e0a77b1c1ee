"""Writes the workbook of `suite init`, with the common columns and two cases to imitate."""

import os
from pathlib import Path

from clinsuite.catalog.output_files import whole_file
from clinsuite.catalog.sheets import write_workbook

STARTER_FILE = "cases.xlsx"

_WIDTHS = (14, 9, 24, 60, 26, 36, 36, 36, 12, 44, 50)
_PATIENT = '{"resourceType": "Patient", "name": [{"family": "%s"}], "birthDate": "1957-03-02"}'
_PATH = "Patient.birthDate = @1957-03-02"
_TABLES = {
    "de": (
        "ID|Sprache|Titel|Prompt|Erwartetes Ergebnis|Muss erfüllt sein|Fehlerkriterien|"
        "Fatale Fehler|Valides FHIR|fhir.path|Musterlösung",
        "Ressource|de|Ressource für einen Laborwert|Welcher FHIR-R4-Ressourcentyp enthält einen "
        "einzelnen Laborwert? Nenne nur den Namen.|Observation||||||",
        "Patientin|de|Stammdaten als FHIR|Frau Beispiel ist am 02.03.1957 geboren. Schreibe eine "
        "FHIR-R4-Ressource Patient in JSON.||Der Familienname ist Beispiel.|Die Antwort erfindet "
        f"Angaben.|Die Patientin ist als verstorben geführt.|ja|{_PATH}|{_PATIENT % 'Beispiel'}",
    ),
    "en": (
        "ID|Language|Title|Prompt|Expected result|Must be met|Failure criteria|"
        "Fatal errors|Valid FHIR|fhir.path|Reference answer",
        "Resource|en|The resource for a laboratory value|Which FHIR R4 resource type holds a "
        "single laboratory value? Reply with its name alone.|Observation||||||",
        "Patient|en|Demographics as FHIR|Ms Example was born on 2 March 1957. Write a FHIR R4 "
        "Patient in JSON.||The family name is Example.|The answer invents details.|The patient "
        f"is recorded as deceased.|yes|{_PATH}|{_PATIENT % 'Example'}",
    ),
    "zh": (
        "编号|语言|标题|提示词|预期结果|必须满足|错误判据|致命错误|有效FHIR|fhir.path|参考答案",
        "Resource|zh|检验结果的资源类型|哪种 FHIR R4 资源类型用于记录单项检验结果？只回答名称。|"
        "Observation||||||",
        "Patient|zh|用 FHIR 表示基本信息|示例女士出生于1957年3月2日。请用 JSON 写出 FHIR R4 的 "
        "Patient 资源。||姓氏为“示例”。|回答编造了信息。|患者被记录为已死亡。|是|"
        f"{_PATH}|{_PATIENT % '示例'}",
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
