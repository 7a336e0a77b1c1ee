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
  hfir:
    text: HFIR ist ausschließlich in genau vier Observation.component Einträgen H, F, I und R mit nicht leeren valueString Werten modelliert.
    checks: [hfir.components, hfir.only_in_components]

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
