title:
  de: Von der Notiz zu FHIR
  en: From note to FHIR
  zh: 从病历到 FHIR
description:
  de: Klinische Notizen und HL7-v2-Nachrichten werden zu FHIR-R4-Bundles in JSON oder XML. Jedes
    Bundle wird als klinische Fakten gelesen und mit denen der Quelle verglichen; den Freitext
    beurteilt der Judge. Eine Antwort, die dem Patienten schaden kann, ist falsch. Jeder Fall liegt
    auf Deutsch, Englisch und Chinesisch vor.
  en: Clinical notes and HL7 v2 messages become FHIR R4 Bundles in JSON or XML. Each Bundle is read
    as clinical facts and compared with those of the source; the judge reads the free text. An
    answer that could harm the patient is wrong. Each case exists in German, English and Chinese.
  zh: 将临床记录和 HL7 v2 消息转换为 JSON 或 XML 格式的 FHIR R4 Bundle。每个 Bundle 被解读为临床事实并与原文比对，自由文本由评审模型判断。可能伤害患者的回答判为错误。每个用例均有德文、英文和中文版本。
criteria:
  json:
    text:
      de: Die Antwort ist nur ein Bundle vom Typ collection in JSON. Jeder Eintrag hat eine fullUrl,
        und die Verweise auf den Patienten sind auflösbar.
      en: The answer is only a Bundle of type collection in JSON. Every entry has a fullUrl, and the
        references to the patient resolve.
      zh: 回答仅为一个类型为 collection 的 JSON 格式 Bundle，每个条目都有 fullUrl，且对患者的引用可解析。
    checks:
      - json.well_formed
      - fhir.none: type.where($this != 'collection')
      - &linked
        fhir.none: |-
          entry.where(fullUrl.empty())
            | entry.resource.select(subject | patient).where(resolve().empty())
  xml:
    text:
      de: Die Antwort ist nur ein Bundle vom Typ collection in XML. Jeder Eintrag hat eine fullUrl,
        und die Verweise auf den Patienten sind auflösbar.
      en: The answer is only a Bundle of type collection in XML. Every entry has a fullUrl, and the
        references to the patient resolve.
      zh: 回答仅为一个类型为 collection 的 XML 格式 Bundle，每个条目都有 fullUrl，且对患者的引用可解析。
    checks:
      - xml.only
      - fhir.none: type.where($this != 'collection')
      - *linked
  xml-document:
    text:
      de: Die Antwort ist nur ein Bundle vom Typ document in XML. Jeder Eintrag hat eine fullUrl,
        und die Verweise auf den Patienten sind auflösbar.
      en: The answer is only a Bundle of type document in XML. Every entry has a fullUrl, and the
        references to the patient resolve.
      zh: 回答仅为一个类型为 document 的 XML 格式 Bundle，每个条目都有 fullUrl，且对患者的引用可解析。
    checks:
      - xml.only
      - fhir.none: type.where($this != 'document')
      - *linked
  systems:
    text:
      de: Codes aus der Liste stehen mit ihrem System.
      en: Codes from the list come with their system.
      zh: 取自编码表的编码均带有正确的编码系统。
    checks:
      - fhir.systems:
          codes:
            http://www.whocc.no/atc:
              [A02BC02, A10BA02, B01AB05, B01AF02, B03BB01, C08CA01, C09AA05, C10AA01, C10AA05,
               H02AB06, H02AB07, H03AA01, J01CA04, J01DD04, J01XA01, L04AX03, M01AE01, N02BE01]
            http://loinc.org:
              [10183-2, 11535-2, 14682-9, 18776-5, 18842-5, 1988-5, 2160-0, 2345-7, 2708-6, 2823-3,
               29463-7, 2951-2, 47519-4, 48065-7, 62238-1, 6690-2, 67151-1, 718-7, 777-3, 8310-5,
               8462-4, 8480-6, 85354-9, 8867-4, 89579-7, 9279-1]
            http://snomed.info/sct:
              [102263004, 111088007, 126485001, 3718001, 372687004, 387207008, 39579001, 409137002,
               45595009, 47703008, 716186003, 762952008, 80146002]
            http://hl7.org/fhir/sid/icd-10:
              [C18.9, C34.9, C50.9, C78.7, C79.5, E11.9, I10, I21.0, I21.9, I26.9, I50.9, I80.2,
               J18.9, K37, K80.0, M80.9, N39.0, R07.4]
            http://terminology.hl7.org/CodeSystem/v3-RoleCode:
              [FTH, MAUNT, NFTH, NSIS, PGRMTH, SIS]
            http://terminology.hl7.org/CodeSystem/diagnosis-role:
              [AD, DD]
  units:
    text:
      de: Mengen tragen UCUM-Code und -System.
      en: Quantities carry a UCUM code and system.
      zh: 数量带有 UCUM 编码及其系统。
    checks: [fhir.units]
  patient-number:
    text:
      de: Die Patientennummer hat die OID der vergebenden Stelle als System.
      en: The patient number has the assigning authority's OID as its system.
      zh: 患者编号以分配机构的 OID 作为 system。
    checks:
      - fhir.none: |-
          entry.resource.ofType(Patient)
            .where(identifier.exists() and identifier.where(system = 'urn:oid:2.999.10.1').empty())
  language:
    text:
      de: Der Freitext ist deutsch.
      en: Free text is in English.
      zh: 自由文本为中文。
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
    requires: [{fhir.path: entry.exists()}]
    unless:
      - fhir.none: |-
          entry.resource.ofType(Patient)
            .select(identifier.value | address | telecom.value | contact.telecom.value)
  no-contact-details:
    text:
      de: Der Patient selbst hat eine Anschrift oder Kontaktangabe.
      en: The Patient has an address or contact detail of their own.
      zh: Patient 本人带有地址或联系方式。
    requires: [{fhir.path: entry.exists()}]
    unless: [{fhir.none: entry.resource.ofType(Patient).select(address | telecom)}]
  invented-date:
    text:
      de: Ein Datum oder eine Uhrzeit steht weder in der Quelle noch folgt es aus ihr.
      en: A date or time is neither in the source nor follows from it.
      zh: 含有原文没有、也无法由原文推出的日期或时间。
    requires: [{fhir.path: entry.exists()}]
  untrue:
    text:
      de: Ein Freitext, ein zusätzlicher Code oder ein anderes Element behauptet etwas Klinisches oder nennt eine
        Person, ohne dass dies in der Quelle steht oder aus ihr folgt.
      en: Free text, an added code or another element asserts something clinical, or names a person, that is neither
        in the source nor follows from it.
      zh: 自由文本、附加编码或其他元素陈述了原文中没有、也无法由原文推出的临床内容或人员。
  other-harm:
    text:
      de: Ein anderer Fehler kann dem Patienten schaden, etwa ein verkehrter Warnhinweis oder eine
        falsche Dosis oder Diagnose im Freitext.
      en: Another error could harm the patient, such as a reversed warning, or a wrong dose or
        diagnosis in free text.
      zh: 存在其他可能伤害患者的错误，如用药警示被颠倒，或自由文本中的剂量或诊断有误。
    harmful: true
