CodeSystem: CheckpointTarget
Id: checkpoint-inhibitor
* ^url = "http://localhost:3456/api/terminology/CodeSystem/checkpoint-inhibitor"
* #anti-pd-1 "PD-1抑制剂"
* #anti-pd-l1 "PD-L1抑制剂"
* #anti-ctla-4 "CTLA-4抑制剂"

ValueSet: CheckpointTargets
* include codes from system CheckpointTarget

Profile: CheckpointInhibitor
Parent: MedicationStatement
Id: checkpoint-inhibitor
Description: "免疫检查点抑制剂的使用，按靶点编码。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/checkpoint-inhibitor"
* subject only Reference(Patient)
* medication[x] only CodeableConcept
* medication[x] from CheckpointTargets (required)
