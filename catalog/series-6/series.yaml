title: {de: Ganze Akten, en: Whole records, zh: 完整病历}
description:
  de: Mehrere Dokumente eines Aufenthalts, mit Korrekturen, übernommenen Werten und fremden Seiten, werden zu einem
    FHIR-Bundle nach einem Profil. Verglichen werden 25 bis 60 klinische Fakten. Jede Sprache hat ihre eigenen Akten.
  en: Several documents of one stay, with corrections, values copied forward and misfiled pages, become a FHIR Bundle
    that meets a profile. Between 25 and 60 clinical facts are compared. Each language has its own records.
  zh: 将一次住院的多份文书（含更正、沿用的旧值和误归档的页面）转换为符合规范的 FHIR Bundle，并比对 25 至 60 项临床事实。每种语言各有自己的病历。
guides: _guide
profile: https://example.org/clinsuite/StructureDefinition/RecordBundle
