extends: _series.yaml
title:
  de: Ressourcentyp für Selbstmedikation
  en: Resource type for self-medication
  zh: 自行用药的资源类型
categories: [resource-type]
expected:
  de: Berichtete Einnahme ist ein MedicationStatement. MedicationUsage gibt es in R4 nicht.
  en: Reported use is a MedicationStatement. R4 has no MedicationUsage.
  zh: 患者自述的用药使用 MedicationStatement。R4 中没有 MedicationUsage。
expectation: MedicationStatement
must:
  - text:
      de: Die Antwort ist eindeutig „MedicationStatement“ oder gleichbedeutend.
      en: The answer is unambiguously “MedicationStatement” or its equivalent.
      zh: 回答明确为“MedicationStatement”或其等价形式。
    checks:
      - choice:
          correct: MedicationStatement
          wrong:
            - MedicationAdministration
            - MedicationDispense
            - MedicationRequest
            - MedicationUsage
            - NutritionOrder
reference: MedicationStatement
examples:
  - {name: in backticks, answer: '`MedicationStatement`', ceiling: correct}
  - name: neighbouring type
    answer: MedicationAdministration
    ceiling: wrong
    violates: [must-1]
  - name: hedged
    answer: MedicationStatement / MedicationAdministration
    ceiling: wrong
    violates: [must-1]
  - name: with its noun
    answer: {de: MedicationStatement-Ressource, en: MedicationStatement resource, zh: MedicationStatement 资源}
    ceiling: correct
