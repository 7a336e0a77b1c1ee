kind: agent
origin:
  de: Synthetischer Fall, von einem Sprachmodell verfasst und gelabelt, nicht klinisch geprüft. Alle Personen sind
    erfunden.
  en: Synthetic case, written by a language model and model-labelled, not reviewed by clinicians. All persons are
    fictitious.
  zh: 合成用例，由语言模型编写并标注，未经临床人员审核。所有人物均为虚构。
system:
  file: {de: ../_system_de.txt, en: ../_system_en.txt, zh: ../_system_zh.txt}
records: {de: ../_records_de.ndjson.gz, en: ../_records_en.ndjson.gz, zh: ../_records_zh.ndjson.gz}
now: {de: "2026-03-10T09:00:00+01:00", en: "2026-03-10T09:00:00+00:00", zh: "2026-03-10T09:00:00+08:00"}
