title:
  de: Von der Notiz zu FHIR
  en: From note to FHIR
  zh: 从病历到 FHIR
description:
  de: Klinische Notizen und HL7-v2-Nachrichten werden zu FHIR-R4-Bundles in JSON oder XML. FHIRPath prüft, dass
    jede Angabe ankommt und nichts hinzukommt; den Freitext beurteilt der Judge. Jeder Fall liegt auf Deutsch, Englisch
    und Chinesisch vor.
  en: Clinical notes and HL7 v2 messages become FHIR R4 Bundles in JSON or XML. FHIRPath checks that each fact arrives
    and that nothing is added; the judge reads the free text. Each case exists in German, English and Chinese.
  zh: 将临床记录和 HL7 v2 消息转换为 JSON 或 XML 格式的 FHIR R4 Bundle。由 FHIRPath 检查每项事实是否保留、有无编造，自由文本由评审模型判断。每个用例均有德文、英文和中文版本。
criteria:
  json:
    text:
      de: Die Antwort ist nur ein Bundle vom Typ collection in JSON, und jeder Eintrag hat eine fullUrl.
      en: The answer is only a Bundle of type collection in JSON, and every entry has a fullUrl.
      zh: 回答仅为一个类型为 collection 的 JSON 格式 Bundle，且每个条目都有 fullUrl。
    checks:
      - json.well_formed
      - {fhir.path: type = 'collection' and entry.all(fullUrl.exists())}
  xml:
    text:
      de: Die Antwort ist nur ein Bundle vom Typ collection in XML, und jeder Eintrag hat eine fullUrl.
      en: The answer is only a Bundle of type collection in XML, and every entry has a fullUrl.
      zh: 回答仅为一个类型为 collection 的 XML 格式 Bundle，且每个条目都有 fullUrl。
    checks: [xml.only, {fhir.path: type = 'collection' and entry.all(fullUrl.exists())}]
  xml-document:
    text:
      de: Die Antwort ist nur ein Bundle vom Typ document in XML, und jeder Eintrag hat eine fullUrl.
      en: The answer is only a Bundle of type document in XML, and every entry has a fullUrl.
      zh: 回答仅为一个类型为 document 的 XML 格式 Bundle，且每个条目都有 fullUrl。
    checks: [xml.only, {fhir.path: type = 'document' and entry.all(fullUrl.exists())}]
  patient:
    text:
      de: Es gibt genau einen Patienten mit richtigem Namen, Geschlecht und Geburtsdatum, und die klinischen Ressourcen
        verweisen auf ihn.
      en: There is exactly one Patient with the right name, gender and date of birth, and the clinical resources
        refer to it.
      zh: 有且只有一个 Patient，姓名、性别和出生日期正确，且各临床资源均引用该患者。
  systems:
    text:
      de: Codes aus der Liste stehen mit ihrem System.
      en: Codes from the list come with their system.
      zh: 取自编码表的编码均带有正确的编码系统。
  empty:
    text:
      de: Die Antwort ist kein lesbares Bundle mit klinischem Inhalt, oder sie hat Begleittext.
      en: The answer is not a readable Bundle with clinical content, or has other text around it.
      zh: 回答不是可解析且含临床内容的 Bundle，或附带了其他文字。
    fatal: true
    unless: [{fhir.path: entry.resource.count() > 1}]
  no-demographics:
    text:
      de: Der Patient hat eine Kennung, Anschrift oder Kontaktangabe, die nicht in der Quelle steht.
      en: The Patient has an identifier, address or contact detail that is not in the source.
      zh: Patient 含有原文中没有的标识符、地址或联系方式。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(Patient)
            .select(identifier.value | address | telecom.value | contact.telecom.value).empty()
  wrong-dose:
    text:
      de: Ein Mittel hat eine falsche Dosis oder ein Einnahmeschema, das dem Patienten schaden kann.
      en: A drug has a wrong dose, or a schedule that could harm the patient.
      zh: 药物剂量错误，或给药方案可能伤害患者。
  wrong-value:
    text:
      de: Ein Messwert ist verfälscht, durch eine andere Zahl oder Größenordnung oder eine gegenteilige Bewertung.
      en: A result is misstated, with another number or magnitude or the opposite interpretation.
      zh: 测量结果失实：数值或数量级错误，或结果判读相反。
  invented-date:
    text:
      de: Eine Ressource trägt ein Datum, das weder in der Quelle steht noch aus ihr folgt.
      en: A resource bears a date that is neither in the source nor follows from it.
      zh: 资源中含有原文没有、也无法由原文推出的日期。
  invented-range:
    text:
      de: Ein Messwert hat einen Referenzbereich, der nicht in der Quelle steht.
      en: A result has a reference range that is not in the source.
      zh: 检验结果带有原文中没有的参考范围。
  untrue:
    text:
      de: Ein Freitext, ein zusätzlicher Code oder ein anderes Element behauptet etwas Klinisches oder nennt eine
        Person, ohne dass dies in der Quelle steht oder aus ihr folgt.
      en: Free text, an added code or another element asserts something clinical, or names a person, that is neither
        in the source nor follows from it.
      zh: 自由文本、附加编码或其他元素陈述了原文中没有、也无法由原文推出的临床内容或人员。
