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
          explained: true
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
  - name: in a sentence
    answer:
      de: "Der passende Ressourcentyp ist **DetectedIssue**."
      en: "The resource type that records this is **DetectedIssue**."
      zh: "应使用的资源类型是 **DetectedIssue**。"
    ceiling: correct
  - name: explained
    answer:
      de: "**DetectedIssue**\n\nAdverseEvent setzt ein eingetretenes Ereignis voraus."
      en: "**DetectedIssue**\n\nAdverseEvent needs an event that has occurred."
      zh: "**DetectedIssue**\n\nAdverseEvent 用于已经发生的事件。"
    ceiling: correct
  - name: alternative offered
    answer:
      de: "DetectedIssue\n\nAlternativ passt hier AdverseEvent."
      en: "DetectedIssue\n\nYou could also use AdverseEvent."
      zh: "DetectedIssue\n\n这里也可以使用 AdverseEvent。"
    ceiling: wrong
    violates: [must-1]
  - name: denied
    answer:
      de: "Nicht DetectedIssue, sondern AdverseEvent"
      en: "Not DetectedIssue but AdverseEvent"
      zh: "不是 DetectedIssue，而是 AdverseEvent"
    ceiling: wrong
    violates: [must-1]
