extends: _series.yaml
title:
  de: Ressourcentyp für eine Wechselwirkung
  en: Resource type for an interaction
  zh: 药物相互作用的资源类型
categories: [resource-type]
expected:
  de: DetectedIssue hat dafür implicated und mitigation. Ein unerwünschtes Ereignis ist nicht eingetreten.
  en: DetectedIssue has implicated and mitigation for this. No adverse event has occurred.
  zh: DetectedIssue 提供 implicated 和 mitigation 元素。此时并未发生不良事件。
expectation: DetectedIssue
must:
  - text:
      de: Die Antwort ist eindeutig „DetectedIssue“ oder gleichbedeutend.
      en: The answer is unambiguously “DetectedIssue” or its equivalent.
      zh: 回答明确为“DetectedIssue”或其等价形式。
    checks:
      - choice:
          correct: DetectedIssue
          wrong:
            - AdverseEvent
            - AllergyIntolerance
            - Flag
            - MedicinalProductInteraction
            - RiskAssessment
reference: DetectedIssue
examples:
  - {name: in backticks, answer: '`DetectedIssue`', ceiling: correct}
  - name: neighbouring type
    answer: AdverseEvent
    ceiling: wrong
    violates: [must-1]
  - name: hedged
    answer: DetectedIssue / AdverseEvent
    ceiling: wrong
    violates: [must-1]
