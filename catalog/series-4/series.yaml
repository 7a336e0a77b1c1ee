title:
  de: Qualitätskontrolle chinesischer Aufnahmeberichte
  en: Quality control of Chinese admission notes
  zh: 入院记录内涵质控
description:
  de: >-
    Das Modell prüft einen Aufnahmebericht anhand von 19 Regeln und nennt seine Mängel. Bewertet
    wird nach den Formeln der CHIP2025-Aufgabe. Die Berichte sind synthetisch, von einem
    Sprachmodell geschrieben und annotiert und nicht ärztlich geprüft.
  en: >-
    The model checks an admission note against 19 rules and lists its defects. Scores follow the
    formulas of the CHIP2025 task. The notes are synthetic, model-written and model-labelled, and
    not reviewed by clinicians.
  zh: 模型对照19条质控规则检查入院记录并列出缺陷，按CHIP2025评测任务的公式计分。病历均为合成病历，由语言模型撰写并标注，未经临床医师审核。
