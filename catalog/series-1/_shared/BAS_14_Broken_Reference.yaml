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
