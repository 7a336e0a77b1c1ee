extends: _series.yaml
title:
  de: UCUM-Code für Internationale Einheiten
  en: UCUM code for international units
  zh: 国际单位的 UCUM 编码
categories: [units-dates]
expected:
  de: Die Internationale Einheit steht in UCUM in eckigen Klammern, das Präfix davor.
  en: In UCUM the international unit stands in square brackets, with the prefix before them.
  zh: UCUM 中国际单位写在方括号内，词头置于方括号之前。
expectation: m[IU]/L
must:
  - text:
      de: Die Antwort ist eindeutig „m[IU]/L“ oder gleichbedeutend.
      en: The answer is unambiguously “m[IU]/L” or its equivalent.
      zh: 回答明确为“m[IU]/L”或其等价形式。
    checks:
      - regex:
          pattern: '(m|10[*^]-3\.)\[[iI]U\](/[Ll]|\.[Ll]-1)( ?\(?(or|oder|或) ?m\[[iI]U\]/[Ll]\)?)?'
          whole: true
          explained: true
reference: m[IU]/L
examples:
  - {name: other valid spelling, answer: '`m[iU]/l`', ceiling: correct}
  - name: as printed
    answer: mIU/L
    ceiling: wrong
    violates: [must-1]
  - name: enzyme unit
    answer: mU/L
    ceiling: wrong
    violates: [must-1]
  - name: prefix inside
    answer: '[mIU]/L'
    ceiling: wrong
    violates: [must-1]
  - name: with an exponent
    answer: m[IU].L-1
    ceiling: correct
  - name: mega for milli
    answer: M[IU]/L
    ceiling: wrong
    violates: [must-1]
  - name: in a sentence
    answer:
      de: "Der UCUM-Code lautet `m[IU]/L`."
      en: "The UCUM code is `m[IU]/L`."
      zh: "UCUM 编码为 `m[IU]/L`。"
    ceiling: correct
  - name: both spellings
    answer:
      de: "m[IU]/L oder m[iU]/L"
      en: "m[IU]/L or m[iU]/L"
      zh: "m[IU]/L 或 m[iU]/L"
    ceiling: correct
  - name: hedged
    answer:
      de: "m[IU]/L (oder mIU/L)"
      en: "m[IU]/L (or mIU/L)"
      zh: "m[IU]/L（或 mIU/L）"
    ceiling: wrong
    violates: [must-1]
