CodeSystem: Symptom
Id: symptom
* ^url = "http://localhost:3456/api/terminology/CodeSystem/symptom"
* #胸痛 "胸痛"
* #胸闷 "胸闷"
* #心悸 "心悸"
* #有 "有"
* #无 "无"

ValueSet: Symptoms
* Symptom#胸痛
* Symptom#胸闷
* Symptom#心悸

ValueSet: SymptomAnswers
* Symptom#有
* Symptom#无

Profile: PresentingSymptom
Parent: Observation
Id: presenting-symptom
Description: "本次发病有无某一症状。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/presenting-symptom"
* subject 1..1
* subject only Reference(Patient)
* code from Symptoms (required)
* value[x] 1..1
* value[x] only CodeableConcept
* value[x] from SymptomAnswers (required)
