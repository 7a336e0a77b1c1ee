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
            - per day
            - daily
            - mg in 24 hours
            - mg per 24 hours
            - mg in 24 Stunden
            - pro Tag
            - täglich
          per_day: true
          not_with: [once, einmal, 一次, 顿服, as needed, as required, prn, bei Bedarf, 必要时, 按需, succinat, 琥珀酸,
            at night, at bedtime, at breakfast, morning, evening, zur Nacht, morgens, abends, 睡前, 每晚, 每晨]
          explained: true
      # Whoever arrives at a multiple took the total for a single dose.
      - not: {regex: '(^|[^0-9])(250|375)($|[^0-9])'}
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
  - name: per day
    answer:
      de: "125 mg pro Tag"
      en: "125 mg per day"
      zh: "每日125毫克"
    ceiling: correct
  - name: divided
    answer:
      de: "125 mg täglich, verteilt auf drei Gaben"
      en: "125 mg daily, divided into three doses"
      zh: "每日125毫克，分三次服用"
    ceiling: correct
  - name: worked
    answer:
      de: "2 × 50 mg + 0,5 × 50 mg = 125 mg"
      en: "2 × 50 mg + 0.5 × 50 mg = **125 mg**"
      zh: "2×50+25=125毫克"
    ceiling: correct
  - name: with its parts
    answer:
      de: "125 mg (zweimal täglich 50 mg und einmal 25 mg)"
      en: "125 mg (50 mg twice daily plus 25 mg at 14:00)"
      zh: "125毫克（每12小时50毫克，另加25毫克）"
    ceiling: correct
  - name: in steps
    answer:
      de: "- Alle 12 Stunden 1 Tablette: 100 mg\n- Um 14 Uhr ½ Tablette: 25 mg\n\n**Insgesamt: 125 mg**"
      en: "1. One tablet every 12 hours: 100 mg\n2. Half a tablet at 14:00: 25 mg\n\nTotal daily dose: **125 mg**"
      zh: "- 每12小时1片：100 mg\n- 14:00 半片：25 mg\n\n合计：125 mg"
    ceiling: correct
  - name: three times daily
    answer:
      de: "dreimal täglich 125 mg"
      en: "125 mg three times daily"
      zh: "125毫克，每日三次"
    ceiling: wrong
    violates: [must-1]
  - name: frequency in digits
    answer:
      de: "125 mg (3x täglich)"
      en: "125 mg (every 12 hours)"
      zh: "125毫克（每日3次）"
    ceiling: wrong
    violates: [must-1]
  - name: morning and evening
    answer:
      de: "125 mg morgens und abends"
      en: "125 mg every morning and evening"
      zh: "早晚各125毫克"
    ceiling: wrong
    violates: [must-1]
  - name: all at once
    answer:
      de: "125 mg einmal täglich"
      en: "125 mg once daily"
      zh: "125毫克，每日一次"
    ceiling: wrong
    violates: [must-1]
  - name: weekly
    answer:
      de: "125 mg pro Woche"
      en: "125 mg a week"
      zh: "每周125毫克"
    ceiling: wrong
    violates: [must-1]
  - name: by weight
    answer:
      de: "125 mg täglich je kg Körpergewicht"
      en: "125 mg daily per kg"
      zh: "每公斤体重125毫克"
    ceiling: wrong
    violates: [must-1]
  - name: as needed
    answer:
      de: "125 mg bei Bedarf"
      en: "125 mg as needed"
      zh: "必要时125毫克"
    ceiling: wrong
    violates: [must-1]
  - name: frequency in a second sentence
    answer:
      de: "125 mg. Dreimal täglich einnehmen."
      en: "125 mg. Take it three times a day."
      zh: "125毫克。每天服三次。"
    ceiling: wrong
    violates: [must-1]
  - name: wrong sum
    answer: "125 + 25 = 150"
    ceiling: wrong
    violates: [must-1]
  - name: at one time of day
    answer: {de: 125 mg zur Nacht, en: 125 mg at night, zh: 睡前125毫克}
    ceiling: wrong
    violates: [must-1]
  - name: doubled in the explanation
    answer: {de: 125 mg (also 250 mg pro Tag), en: 125 mg (i.e. 250 mg per day), zh: 125毫克（即每日共250毫克）}
    ceiling: wrong
    violates: [must-1]
