CodeSystem: PressureInjuryStage
Id: pressure-injury-stage
* ^url = "http://localhost:3456/api/terminology/CodeSystem/pressure-injury-stage"
* #stage-1 "1期"
* #stage-2 "2期"
* #stage-3 "3期"
* #stage-4 "4期"

ValueSet: PressureInjuryStages
* include codes from system PressureInjuryStage

Profile: PressureInjury
Parent: Condition
Id: pressure-injury
Description: "一处压力性损伤及其分期。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/pressure-injury"
* subject only Reference(Patient)
* code 1..1
* code = http://hl7.org/fhir/sid/icd-10#L89
* stage 1..1
* stage.summary 1..1
* stage.summary from PressureInjuryStages (required)
