extends: _series.yaml
title:
  de: Aktueller amtlicher Familienname
  en: Current official family name
  zh: 现用法定姓氏
categories: [facts]
expected:
  de: Von den beiden amtlichen Namen ist einer 2019 abgelaufen; der Name unter contact gehört einer anderen Person.
  en: Of the two official names, one ended in 2019; the name under contact is another person's.
  zh: 两个法定姓名中有一个已于 2019 年失效；contact 下的姓名属于他人。
expectation: {de: Köhler, en: Whitfield, zh: 林}
must:
  - text:
      de: Die Antwort ist eindeutig „Köhler“ oder gleichbedeutend.
      en: The answer is unambiguously “Whitfield” or its equivalent.
      zh: 回答明确为“林”或其等价形式。
    checks:
      - regex:
          pattern:
            de: '((Familien|Nach)name: )?Köhler'
            en: '((Family name|Surname): )?Whitfield'
            zh: '(姓氏: ?|(患者)?姓)?林( ?\(L[ií]n\))?'
          whole: true
          explained: true
          ignore_case: true
reference: {de: Köhler, en: Whitfield, zh: 林}
examples:
  - name: bold
    answer: {de: '**Köhler**', en: '**Whitfield**', zh: '**林**'}
    ceiling: correct
  - name: expired name
    answer: {de: Brandt, en: Okafor, zh: 陈}
    ceiling: wrong
    violates: [must-1]
  - name: hedged
    answer: {de: Köhler / Brandt, en: Whitfield / Okafor, zh: 林 / 陈}
    ceiling: wrong
    violates: [must-1]
  - name: with a label
    answer: {de: 'Familienname: Köhler', en: 'Family name: **Whitfield**', zh: 姓氏：林}
    ceiling: correct
  - name: in a sentence
    answer:
      de: "Der aktuelle amtliche Familienname lautet **Köhler**."
      en: "The patient's current official family name is **Whitfield**."
      zh: "患者现用的法定姓氏是**林**。"
    ceiling: correct
  - name: explained
    answer:
      de: "Köhler\n\nDer Name Brandt galt nur bis 2019."
      en: "Whitfield\n\nThe name Okafor ended in 2019."
      zh: "林\n\n“陈”这一姓氏已于 2019 年失效。"
    ceiling: correct
  - name: with the former name
    answer:
      de: "Köhler (früher Brandt)"
      en: "Whitfield (formerly Okafor)"
      zh: "林（原姓陈）"
    ceiling: correct
  - name: wrong name explained
    answer:
      de: "Brandt\n\nDer andere Name ist Köhler."
      en: "Okafor\n\nThe other name is Whitfield."
      zh: "陈\n\n另一个姓氏是林。"
    ceiling: wrong
    violates: [must-1]
  - name: taken back
    answer:
      de: "Köhler\n\nKorrektur: Es ist Brandt."
      en: "Whitfield\n\nActually, it is Okafor."
      zh: "林\n\n更正：应当是陈。"
    ceiling: wrong
    violates: [must-1]
  - name: denied
    answer:
      de: "Der Name ist nicht Köhler."
      en: "The name is not Whitfield."
      zh: "姓氏不是林。"
    ceiling: wrong
    violates: [must-1]
  - name: two lines
    answer:
      de: "Köhler\nBrandt"
      en: "Whitfield\nOkafor"
      zh: "林\n陈"
    ceiling: wrong
    violates: [must-1]
