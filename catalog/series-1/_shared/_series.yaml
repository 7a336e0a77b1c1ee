origin:
  de: Synthetischer Fall, von einem Sprachmodell verfasst und gelabelt, nicht klinisch geprüft. Alle Personen sind
    erfunden.
  en: Synthetic case, written by a language model and model-labelled, not reviewed by clinicians. All persons are
    fictitious.
  zh: 合成用例，由语言模型编写并标注，未经临床人员审核。所有人物均为虚构。
