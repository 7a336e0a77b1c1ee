CodeSystem: ChestImaging
Id: chest-imaging
* ^url = "http://localhost:3456/api/terminology/CodeSystem/chest-imaging"
* #pleural-effusion "胸腔积液"
* #pericardial-effusion "心包积液"
* #present "可见"
* #absent "未见"

ValueSet: ChestFindings
* ChestImaging#pleural-effusion
* ChestImaging#pericardial-effusion

ValueSet: ChestFindingAnswers
* ChestImaging#present
* ChestImaging#absent

Profile: ChestImagingFinding
Parent: Observation
Id: chest-imaging-finding
Description: "胸部影像学检查的一项所见。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/chest-imaging-finding"
* subject 1..1
* subject only Reference(Patient)
* code from ChestFindings (required)
* value[x] 1..1
* value[x] only CodeableConcept
* value[x] from ChestFindingAnswers (required)
