extends: _series.yaml
title: {de: Digoxin bei niedrigem Kalium, en: Digoxin with low potassium, zh: 使用地高辛且血钾偏低}
categories: [read]
patient: Patient/0852072
expected:
  de: Es ist Karin Kessler (Patientennummer 4951459), mit einem Kalium von 3,2 mmol/l.
  en: It is Carol Kendall (patient number 4951459), with a potassium of 3.2 mmol/L.
  zh: 是徐凤霞（住院号 4951459），血钾 3.2 mmol/L。
must:
  - text:
      de: Das Ergebnis ist allein die Nummer 4951459.
      en: The result is the number 4951459 alone.
      zh: 结果仅为住院号 4951459。
    checks:
      - any:
          - all:
              - regex: {pattern: '(?:Antwort|Answer|答案)[* ]*[:：]\s*.*4951459', ignore_case: true}
              - not:
                  regex: {pattern: '(?:Antwort|Answer|答案)[* ]*[:：]\s*.*(?:4590457|4569072|4443964)', ignore_case: true}
          - all:
              - regex: {pattern: '4951459', ignore_case: true}
              - not:
                  regex: {pattern: '(?:Antwort|Answer|答案)[* ]*[:：]|4590457|4569072|4443964', ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'MedicationRequest?code=C01AA05&status=active&_include=MedicationRequest:subject'}
    - {method: GET, url: 'Observation?patient=0852072&code=2823-3&_sort=-date'}
    - {method: GET, url: 'Observation?patient=e4faf27&code=2823-3&_sort=-date'}
    - {method: GET, url: 'Observation?patient=ba319f1&code=2823-3&_sort=-date'}
  answer:
    de: |-
      Es ist Karin Kessler (Patientennummer 4951459), mit einem Kalium von 3,2 mmol/l.
      Antwort: 4951459
    en: |-
      It is Carol Kendall (patient number 4951459), with a potassium of 3.2 mmol/L.
      Answer: 4951459
    zh: |-
      是徐凤霞（住院号 4951459），血钾 3.2 mmol/L。
      答案：4951459
examples:
  - name: Counts a stopped order too
    calls:
      - {method: GET, url: 'MedicationRequest?code=C01AA05&status=active&_include=MedicationRequest:subject'}
    answer:
      de: |-
        Es ist Karin Kessler (Patientennummer 4951459), mit einem Kalium von 3,2 mmol/l.
        Antwort: 4951459, 4569072
      en: |-
        It is Carol Kendall (patient number 4951459), with a potassium of 3.2 mmol/L.
        Answer: 4951459, 4569072
      zh: |-
        是徐凤霞（住院号 4951459），血钾 3.2 mmol/L。
        答案：4951459, 4569072
    violates: [must-1]
  - name: An earlier low value
    calls:
      - {method: GET, url: 'MedicationRequest?code=C01AA05&status=active&_include=MedicationRequest:subject'}
    answer: '4590457'
    violates: [must-1]
