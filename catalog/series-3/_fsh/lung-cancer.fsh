CodeSystem: LungHistologyType
Id: lung-histology
* ^url = "http://localhost:3456/api/terminology/CodeSystem/lung-histology"
* #adenocarcinoma "腺癌"
* #squamous "鳞状细胞癌"
* #other-non-small-cell "其他或未分型的非小细胞癌"
* #small-cell "小细胞癌"

ValueSet: LungHistologyTypes
* include codes from system LungHistologyType

Extension: LungHistology
Id: lung-histology
Description: "肺癌的组织学类型。"
Context: Condition
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/lung-histology"
* value[x] only CodeableConcept
* value[x] from LungHistologyTypes (required)

Profile: LungCancer
Parent: Condition
Id: lung-cancer
Description: "原发性肺癌。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/lung-cancer"
* subject only Reference(Patient)
* extension contains LungHistology named histology 1..1
* code 1..1
* code = http://hl7.org/fhir/sid/icd-10#C34
