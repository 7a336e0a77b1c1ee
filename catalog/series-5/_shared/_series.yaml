origin:
  de: Synthetischer Fall, von einem Sprachmodell verfasst und gelabelt, nicht klinisch geprüft. Alle Personen sind
    erfunden.
  en: Synthetic case, written by a language model and model-labelled, not reviewed by clinicians. All persons are
    fictitious.
  zh: 合成用例，由语言模型编写并标注，未经临床人员审核。所有人物均为虚构。
valid_fhir: true
judge:
  instruction:
    de: Vergleiche das Bundle mit der Quelle in der Aufgabe. Jede gültige Modellierung, die die Regeln der Aufgabe
      einhält, ist gleich gut. Technische Angaben (ids, URLs, Pflichtstatus, Kategorien), zutreffende zusätzliche
      Codes und englische display-Texte sind keine Erfindung. Ein Fakt ohne seinen Code aus der Liste ist nicht erfüllt.
      Könnte ein Fehler dem Patienten schaden, etwa eine
      falsche Dosis, ist die Antwort wrong.
    en: Compare the Bundle with the source in the task. Every valid way of modelling that keeps the task's rules
      is equally good. Technical details (ids, URLs, mandatory statuses, categories) and added codes that are true
      are not inventions. A fact without its code from the list is not met.
      If a fault could harm the patient, such as a wrong dose, the answer is wrong.
    zh: 请对照题目中的原始记录检查 Bundle。凡符合题目要求的有效建模方式均同等对待。技术性内容（id、URL、必填状态、类别）、正确的附加编码以及英文 display 不算编造。未使用编码表中相应编码的事实视为未满足。若某处错误可能伤害患者（如剂量错误），应评为
      wrong。
