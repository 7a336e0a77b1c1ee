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
            - mg/24 h
            - mg/24h
            - mg/日
            - mg/天
            - 毫克
            - 毫克/天
            - 毫克/日
            - Milligramm
            - milligrams
      - not: {regex: {pattern: 'twice|zweimal|\bbid\b|per dose|pro (Gabe|Dosis)|两次|每次', ignore_case: true}}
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
  - name: per 24 hours
    answer: 125 mg/24 h
    ceiling: correct
  - name: as a single dose
    answer: {de: 125 mg zweimal täglich, en: 125 mg twice daily, zh: 每次125毫克}
    ceiling: wrong
    violates: [must-1]
