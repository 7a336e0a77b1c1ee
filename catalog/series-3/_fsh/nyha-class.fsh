CodeSystem: Nyha
Id: nyha
* ^url = "http://localhost:3456/api/terminology/CodeSystem/nyha"
* #I "Ⅰ级"
* #II "Ⅱ级"
* #III "Ⅲ级"
* #IV "Ⅳ级"

ValueSet: NyhaClasses
* include codes from system Nyha

Profile: NyhaClass
Parent: Observation
Id: nyha-class
Description: "一次 NYHA 心功能分级。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/nyha-class"
* subject 1..1
* subject only Reference(Patient)
* code = http://loinc.org#88020-3
* effective[x] 1..1
* effective[x] only dateTime
* value[x] 1..1
* value[x] only CodeableConcept
* value[x] from NyhaClasses (required)
