extends: _series.yaml
title: {de: Ungültiger Code, en: Invalid code, zh: 无效编码}
categories: [fault]
expected:
  de: Encounter.status kennt in R4 finished. completed gilt dort nur für den Status des Aufenthaltsorts.
  en: In R4, Encounter.status has finished. There, completed is valid only for the status of the location.
  zh: R4 中 Encounter.status 应为 finished；completed 仅适用于 location 的状态。
expectation: finished
must:
  - text:
      de: Die Antwort ist eindeutig „finished“ oder gleichbedeutend.
      en: The answer is unambiguously “finished” or its equivalent.
      zh: 回答明确为“finished”或其等价形式。
    checks:
      - regex:
          pattern: (Encounter\.)?(status ?[:=] ?|value=)?(completed ?(→|->) ?)?"?finished"?|<status value="finished" ?/>
          whole: true
          explained: true
      - not:
          regex:
            pattern: '(location\.status|invalid value is|ungültige Wert ist|无效的值是)\W*finished'
            ignore_case: true
reference: finished
examples:
  - {name: quoted, answer: '"finished"', ceiling: correct}
  - name: the faulty value
    answer: completed
    ceiling: wrong
    violates: [must-1]
  - name: code of R5
    answer: discharged
    ceiling: wrong
    violates: [must-1]
  - name: old and new value
    answer: completed → finished
    ceiling: correct
  - name: replaced the wrong way
    answer: finished → completed
    ceiling: wrong
    violates: [must-1]
  - name: in a sentence
    answer:
      de: "Der richtige Wert ist `finished`."
      en: "The status must be `finished`."
      zh: "应改为 `finished`。"
    ceiling: correct
  - name: explained
    answer:
      de: "finished\n\nEncounter.status kennt in R4 kein completed."
      en: "finished\n\nIn R4, Encounter.status has no code completed."
      zh: "finished\n\nR4 的 Encounter.status 中没有 completed 这个编码。"
    ceiling: correct
  - name: in the wrong element
    answer: "location.status: finished"
    ceiling: wrong
    violates: [must-1]
  - name: called the fault
    answer:
      de: "Der ungültige Wert ist finished."
      en: "The invalid value is finished."
      zh: "无效的值是 finished。"
    ceiling: wrong
    violates: [must-1]
