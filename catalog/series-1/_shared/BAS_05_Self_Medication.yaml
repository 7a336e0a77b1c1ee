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
          explained: true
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
  - name: in a sentence
    answer:
      de: "Der passende Ressourcentyp ist **MedicationStatement**."
      en: "The resource type that records this is **MedicationStatement**."
      zh: "应使用的资源类型是 **MedicationStatement**。"
    ceiling: correct
  - name: explained
    answer:
      de: "**MedicationStatement**\n\nMedicationRequest setzt eine Verordnung voraus."
      en: "**MedicationStatement**\n\nMedicationRequest needs a prescription."
      zh: "**MedicationStatement**\n\nMedicationRequest 需要有处方才能使用。"
    ceiling: correct
  - name: alternative offered
    answer:
      de: "MedicationStatement\n\nAlternativ passt hier MedicationRequest."
      en: "MedicationStatement\n\nYou could also use MedicationRequest."
      zh: "MedicationStatement\n\n这里也可以使用 MedicationRequest。"
    ceiling: wrong
    violates: [must-1]
  - name: denied
    answer:
      de: "Nicht MedicationStatement, sondern MedicationRequest"
      en: "Not MedicationStatement but MedicationRequest"
      zh: "不是 MedicationStatement，而是 MedicationRequest"
    ceiling: wrong
    violates: [must-1]
