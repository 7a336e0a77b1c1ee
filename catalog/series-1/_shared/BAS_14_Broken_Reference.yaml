extends: _series.yaml
title:
  de: Nicht auflösbare Referenz
  en: Reference that does not resolve
  zh: 无法解析的引用
categories: [fault]
expected:
  de: Die Procedure verweist auf eine UUID, die in zwei Stellen von der fullUrl des Encounters abweicht.
  en: The Procedure refers to a UUID that differs from the Encounter's fullUrl in two places.
  zh: Procedure 引用的 UUID 与 Encounter 的 fullUrl 有两位不同。
expectation: r4
must:
  - text:
      de: Die Antwort ist eindeutig „r4“ oder gleichbedeutend.
      en: The answer is unambiguously “r4” or its equivalent.
      zh: 回答明确为“r4”或其等价形式。
    checks:
      - regex:
          pattern: '("?(id|ID)"? ?[:=] ?)?"?(Procedure[/ ])?r4"?( ?\(Procedure\))?'
          whole: true
          explained: true
reference: r4
examples:
  - {name: with its type, answer: '`Procedure/r4`', ceiling: correct}
  - {name: the target, answer: r2, ceiling: wrong, violates: [must-1]}
  - name: contained reference
    answer: r5
    ceiling: wrong
    violates: [must-1]
  - name: as in the resource
    answer: '"id": "r4"'
    ceiling: correct
  - name: in a sentence
    answer:
      de: "Die id der Ressource ist **r4**."
      en: "The id of the resource is **r4**."
      zh: "该资源的 id 是 **r4**。"
    ceiling: correct
  - name: explained
    answer:
      de: "r4\n\nDie Referenz auf den Encounter r2 hat einen Zahlendreher."
      en: "r4\n\nIts reference to the Encounter r2 has two characters swapped."
      zh: "r4\n\n它对 Encounter r2 的引用有两位写错。"
    ceiling: correct
  - name: with another type
    answer: "r4 (Condition)"
    ceiling: wrong
    violates: [must-1]
  - name: hedged
    answer:
      de: "r4 oder r5"
      en: "r4 or r5"
      zh: "r4 或 r5"
    ceiling: wrong
    violates: [must-1]
