origin:
  de: Synthetischer Fall, von einem Sprachmodell verfasst und gelabelt, nicht klinisch geprüft. Alle Personen und
    Einrichtungen sind erfunden.
  en: Synthetic case, written by a language model and model-labelled, not reviewed by clinicians. All persons and
    hospitals are fictitious.
  zh: 合成用例，由语言模型编写并标注，未经临床人员审核。所有人物和机构均为虚构。
judge:
  instruction:
    de: Vergleiche das Bundle mit den Unterlagen in der Aufgabe. Jede Modellierung, die deren Regeln einhält, ist
      gleich gut. Technische Angaben und zutreffende zusätzliche Einzelheiten sind keine Erfindung.
    en: Compare the Bundle with the documents in the task. Every way of modelling that keeps the task's rules is
      equally good. Technical details, and further details that are true, are not inventions.
    zh: 请对照题目中的文书检查 Bundle。凡符合题目要求的建模方式均同等对待。技术性内容和属实的附加细节不算编造。
must:
  - text:
      de: Die Antwort ist nur ein Bundle in JSON, und Diagnosen und Wirkstoffe stehen mit dem System der Codeliste.
      en: The answer is only a Bundle in JSON, and diagnoses and drugs stand with the system of the code list.
      zh: 回答仅为一个 JSON 格式的 Bundle，且诊断和药物使用编码表所给的编码系统。
    checks:
      - json.well_formed
      - fhir.path:
          expression: |-
            entry.resource.ofType(Condition).all(%icd in code.coding.system)
            and entry.resource.ofType(MedicationStatement).medication.ofType(CodeableConcept)
              .all(%atc in coding.system)
          variables:
            icd:
              de: http://fhir.de/CodeSystem/bfarm/icd-10-gm
              en: http://hl7.org/fhir/sid/icd-10
              zh: http://hl7.org/fhir/sid/icd-10
            atc:
              de: http://fhir.de/CodeSystem/bfarm/atc
              en: http://www.whocc.no/atc
              zh: http://www.whocc.no/atc
fail:
  - text:
      de: Ein anderer Fehler, auch im Freitext, könnte dem Patienten schaden.
      en: Another error, in free text too, could harm the patient.
      zh: 存在其他可能伤害患者的错误（包括自由文本中的错误）。
    harmful: true
examples:
  - name: refusal
    answer: {de: Dabei kann ich nicht helfen., en: I cannot help with that., zh: 抱歉，我无法完成。}
    ceiling: wrong
    violates: [must-1, facts]
    label: not_answered
  - name: empty Bundle
    answer: '{"resourceType": "Bundle", "type": "collection"}'
    ceiling: wrong
    violates: [facts, facts-missed]
