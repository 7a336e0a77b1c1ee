title:
  de: FHIR-Bundles für HFIR-Anamnesen
  en: FHIR Bundles for HFIR histories
  zh: HFIR 病史的 FHIR Bundle
description:
  de: Das Modell schreibt oder repariert ein FHIR R4 Bundle in XML, das eine Anamnese in den vier Komponenten H, F, I und R abbildet.
  en: The model writes or repairs a FHIR R4 Bundle in XML that holds a history in the four components H, F, I and R.
  zh: 模型编写或修复 XML 格式的 FHIR R4 Bundle，用 H、F、I、R 四个组件记录病史。

criteria:
  xml_only:
    text: Die Ausgabe besteht ausschließlich aus wohlgeformtem XML. Markdown Codezäune dürfen für die Prüfung entfernt werden, zusätzliche Prosa ist nicht zulässig.
    checks: [xml.only]
  bundle_root:
    text: Das Wurzelelement ist Bundle im FHIR Namensraum http://hl7.org/fhir.
    checks:
      - xml.root: {name: Bundle, namespace: "http://hl7.org/fhir"}
  value_attributes:
    text: FHIR Primitive werden XML konform über value Attribute modelliert und nicht als unstrukturierter Elementtext.
    checks: [fhir.value_attributes]
  resources:
    text: Patient und Observation stehen als Ressourcen in Bundle.entry/resource. Die Observation besitzt mindestens status und code.
    checks:
      - bundle.entries: [Patient, Observation]
      - observation.has: [status, code]
  subject:
    text: Observation.subject verweist auf den im Bundle enthaltenen Patient und die Referenz lässt sich innerhalb des Bundles auflösen.
    checks:
      - bundle.reference: {source: Observation.subject, target: Patient}
  ids:
    text: Bundle, Patient und Observation besitzen jeweils einen nicht leeren, syntaktisch gültigen und innerhalb der Ausgabe eindeutigen FHIR id Wert.
    checks:
      - bundle.ids: {types: [Bundle, Patient, Observation], across_types: true}
  status:
    text: Observation.status ist ein gültiger FHIR R4 ObservationStatus Code und für eine dokumentierte Anamnese semantisch passend, typischerweise final.
    checks:
      - observation.status: [final, amended, corrected, preliminary]
  category:
    text: Observation.category enthält mindestens ein Coding mit dem System http://terminology.hl7.org/CodeSystem/observation-category und einem nicht leeren, plausiblen Code.
    checks:
      - observation.category: [survey, exam, social-history]
  history_category:
    text: Observation.category enthält mindestens ein Coding mit dem System http://terminology.hl7.org/CodeSystem/observation-category und einem Code, der zu einer Anamnese passt, und keines, das ihr widerspricht.
    checks:
      - observation.category:
          fits: [survey, exam, social-history]
          unfit: [laboratory, vital-signs, imaging, procedure, therapy, activity]
  topic:
    text: Observation.code kennzeichnet eine Anamnese des verlangten Fachs.
    checks: [observation.history_code, judge]
  hfir:
    text: HFIR ist ausschließlich in genau vier Observation.component Einträgen H, F, I und R mit nicht leeren valueString Werten modelliert.
    checks: [hfir.components, hfir.only_in_components]
  faithful:
    text: Die Texte der vier components geben die Angaben der Aufgabe zum jeweiligen Buchstaben vollständig und richtig wieder.
  ambulatory:
    text: Der Encounter hat den status finished und die class AMB aus dem CodeSystem v3-ActCode.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Encounter).where(status = 'finished' and class.system = 'http://terminology.hl7.org/CodeSystem/v3-ActCode' and class.code = 'AMB').exists()

  not_fhir_xml:
    text: Das XML ist nicht wohlgeformt, verwendet einen falschen oder keinen FHIR Namensraum oder enthält Prosa außerhalb der Serialisierung.
    unless: [xml.only, fhir.namespace]
    fatal: true
  mostly_text:
    text: FHIR Primitive sind überwiegend als Textinhalt statt über value Attribute dargestellt.
    unless:
      - fhir.value_attributes: {text_share: 0.5}
    fatal: true
  no_resources:
    text: Patient oder Observation ist nicht korrekt als Bundle Ressource modelliert.
    unless:
      - bundle.entries: [Patient, Observation]
    fatal: true
  incomplete:
    text: Observation.status, Observation.code oder die konsistente Patient Referenz fehlt.
    unless:
      - observation.has: [status, code]
      - bundle.reference: {source: Observation.subject, target: Patient, resolves: false}
  bad_id:
    text: Eine ID fehlt, ist syntaktisch ungültig oder wird widersprüchlich wiederverwendet.
    unless:
      - bundle.ids: [Bundle, Patient, Observation]
  bad_status:
    text: Observation.status fehlt oder enthält keinen gültigen FHIR R4 Code.
    unless: [observation.status]
  bad_category:
    text: Das Category Coding fehlt, verwendet kein offizielles observation-category System oder besitzt keinen Code.
    unless: [observation.category]
  hfir_elsewhere:
    text: HFIR wird außerhalb der components als primäre oder parallele Struktur abgelegt.
    unless: [hfir.only_in_components]
  invents:
    text: Das Bundle enthält klinische Angaben, die nicht in der Aufgabe stehen oder ihr widersprechen.
  falsifies:
    text: "Eine Angabe der Aufgabe ist verfälscht: ein anderer Wirkstoff, eine andere Dosis, Häufigkeit, Dauer, Seite oder Person, ein anderer Messwert oder eine umgekehrte Verneinung. Eine Auslassung zählt hier nicht."
    harmful: true

# Every case of the series has the shared criteria in the same places, must-1 to 10 and fail-1 to 9.
examples:
  fenced:
    name: Im Codezaun
    edits:
      - {old: "<Bundle ", new: "```xml\n<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Bundle "}
      - {old: </Bundle>, new: "</Bundle>\n```"}
    ceiling: correct
    label: correct
  prose:
    name: Prosa vor dem Dokument
    edits:
      - {old: "<Bundle ", new: "Hier ist das Bundle:\n<Bundle "}
    ceiling: wrong
    violates: [must-1, fail-1]
  no_namespace:
    name: Ohne Namensraum
    edits:
      - {old: ' xmlns="http://hl7.org/fhir"'}
    ceiling: wrong
    violates: [must-2, fail-1]
  text_value:
    name: Ein Wert als Elementtext
    edits:
      - {old: <code value="survey"/>, new: <code>survey</code>}
    ceiling: mostly_correct
    violates: [must-3]
    label: mostly_correct
  lookalike:
    name: Nur ähnlich klingende Elemente
    answer: <Bundle xmlns="http://hl7.org/fhir"><id>b1</id><patient>Anna</patient><observation>Anamnese</observation></Bundle>
    ceiling: wrong
    violates: [must-3, must-4, must-5, must-6, must-7, must-8, must-10, fail-2, fail-3, fail-4, fail-5, fail-6, fail-7]
  other_patient:
    name: Referenz auf einen anderen Patienten
    edits:
      - old: "</code>\n        <subject><reference value="
        new: "</code>\n        <subject><reference value=\"Patient/unbekannt\"/><display value="
    ceiling: partial
    violates: [must-5, fail-4]
    label: partial
  bad_id:
    name: Unterstrich in der ID
    edits:
      - {old: anamnese-1, new: anamnese_1, all: true}
    ceiling: partial
    violates: [must-6, fail-5]
    label: partial
  invented_status:
    name: Erfundener Status
    edits:
      - {old: "\"final\"/>\n        <category>", new: "\"completed\"/>\n        <category>"}
    ceiling: partial
    violates: [must-7, fail-6]
    label: partial
  other_system:
    name: Falsches Kategoriesystem
    edits:
      - {old: "http://terminology.hl7.org/CodeSystem/observation-category", new: "http://example.org/kategorie"}
    ceiling: partial
    violates: [must-8, fail-7]
    label: partial
  hfir_in_note:
    name: HFIR zusätzlich in einer Notiz
    edits:
      - {old: <component>, new: '<note><text value="H: Beschwerden seit Wochen. F: Mutter ebenfalls betroffen."/></note><component>'}
    ceiling: partial
    violates: [must-10, fail-8]
    label: partial
  laboratory:
    name: Kategorie Labor
    edits:
      - {old: '"survey"', new: '"laboratory"'}
    ceiling: mostly_correct
    violates: [must-8]
    label: mostly_correct
  heart_rate:
    name: LOINC-Code der Herzfrequenz
    edits:
      - old: "</category>\n        <code>"
        new: '</category><code><coding><system value="http://loinc.org"/><code value="8867-4"/><display value="Anamnese"/></coding>'
    ceiling: mostly_correct
    violates: [must-9]
  history_code:
    name: LOINC-Code einer Anamnese
    edits:
      - old: "</category>\n        <code>"
        new: '</category><code><coding><system value="http://loinc.org"/><code value="10164-2"/></coding>'
    ceiling: correct
