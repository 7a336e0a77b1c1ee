CodeSystem: SmokingCessation
Id: smoking-cessation
* ^url = "http://localhost:3456/api/terminology/CodeSystem/smoking-cessation"
* #years-since-quitting "入院时已戒烟的年数"

Profile: FormerSmoker
Parent: Observation
Id: former-smoker
Description: "已戒烟者及其戒烟时长。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/former-smoker"
* subject 1..1
* subject only Reference(Patient)
* code = http://loinc.org#72166-2
* value[x] 1..1
* value[x] only CodeableConcept
* valueCodeableConcept = http://snomed.info/sct#8517006
* component 1..1
* component.code = SmokingCessation#years-since-quitting
* component.value[x] 1..1
* component.value[x] only Quantity
* component.valueQuantity = http://unitsofmeasure.org#a
