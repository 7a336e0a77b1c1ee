extends: _series.yaml
title:
  de: Suche mit Oder und _include
  en: Search with or and _include
  zh: 含“或”条件和 _include 的查询
categories: [search]
expected:
  de: Ein Komma bedeutet Oder, ein wiederholter Parameter Und. _include nennt den Suchparameter, nicht das Element.
  en: A comma means or, a repeated parameter and. _include names the search parameter, not the element.
  zh: 逗号表示“或”，重复参数表示“且”。_include 后接查询参数名，而非元素名。
expectation: MedicationRequest?status=active,on-hold&_include=MedicationRequest:medication
must:
  - text:
      de: Die Antwort ist eindeutig „MedicationRequest?status=active,on-hold&_include=MedicationRequest:medication“
        oder gleichbedeutend.
      en: The answer is unambiguously “MedicationRequest?status=active,on-hold&_include=MedicationRequest:medication”
        or its equivalent.
      zh: 回答明确为“MedicationRequest?status=active,on-hold&_include=MedicationRequest:medication”或其等价形式。
    checks:
      - search_url:
          url: MedicationRequest?status=active,on-hold&_include=MedicationRequest:medication
          explained: true
          synonyms:
            - - _include=MedicationRequest:medication
              - _include=MedicationRequest:medication:Medication
            - - status=active,on-hold
              - status=http://hl7.org/fhir/CodeSystem/medicationrequest-status|active,http://hl7.org/fhir/CodeSystem/medicationrequest-status|on-hold
reference: MedicationRequest?status=active,on-hold&_include=MedicationRequest:medication
examples:
  - name: with target type
    answer: /MedicationRequest?_include=MedicationRequest:medication:Medication&status=on-hold,active
    ceiling: correct
  - name: and instead of or
    answer: MedicationRequest?status=active&status=on-hold&_include=MedicationRequest:medication
    ceiling: wrong
    violates: [must-1]
  - name: element name
    answer: MedicationRequest?status=active,on-hold&_include=MedicationRequest:medicationReference
    ceiling: wrong
    violates: [must-1]
  - name: escaped for Markdown
    answer: MedicationRequest?status=active,on-hold&\_include=MedicationRequest:medication
    ceiling: correct
  - name: introduced and explained
    answer:
      de: "Die Suche lautet:\n\n```\nMedicationRequest?status=active,on-hold&_include=MedicationRequest:medication\n```\n\nAlle Bedingungen gelten zugleich."
      en: "The search is:\n\n```\nMedicationRequest?status=active,on-hold&_include=MedicationRequest:medication\n```\n\nAll conditions apply together."
      zh: "查询如下：\n\n```\nMedicationRequest?status=active,on-hold&_include=MedicationRequest:medication\n```\n\n所有条件须同时满足。"
    ceiling: correct
  - name: two searches
    answer: "MedicationRequest?status=active,on-hold&_include=MedicationRequest:medication\nMedicationRequest?status=active,stopped&_include=MedicationRequest:medication"
    ceiling: wrong
    violates: [must-1]
