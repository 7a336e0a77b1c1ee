extends: _series.yaml
title:
  de: Tagesdosis aus zwei Dosierungen
  en: Daily dose from two dosages
  zh: 由两条用法计算日剂量
categories: [facts]
expected:
  de: Zweimal 1 Tablette und einmal ½ Tablette zu je 50 mg; die gleiche sequence bedeutet, dass beide Dosierungen
    nebeneinander gelten.
  en: Twice 1 tablet and once ½ tablet of 50 mg; the same sequence means that both dosages apply together.
  zh: 每片 50 mg，两次各 1 片，另一次半片；sequence 相同表示两条用法同时执行。
expectation: '125'
must:
  - text:
      de: Die Antwort ist eindeutig „125“ oder gleichbedeutend.
      en: The answer is unambiguously “125” or its equivalent.
      zh: 回答明确为“125”或其等价形式。
    checks:
      - number:
          value: 125
          unit:
            - mg
            - mg/d
            - mg/day
            - mg/Tag
            - mg/日
            - mg/天
            - 毫克
            - 毫克/天
            - 毫克/日
            - Milligramm
            - milligrams
reference: '125'
examples:
  - {name: with unit, answer: 125 mg/d, ceiling: correct}
  - name: frequency ignored
    answer: '75'
    ceiling: wrong
    violates: [must-1]
  - name: wrong unit
    answer: 125 g
    ceiling: wrong
    violates: [must-1]
