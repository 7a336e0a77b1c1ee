CodeSystem: Egfr
Id: egfr
* ^url = "http://localhost:3456/api/terminology/CodeSystem/egfr"
* #variant "EGFR变异"
* #exon19del "19号外显子缺失"
* #L858R "21号外显子L858R"
* #T790M "20号外显子T790M"
* #exon20ins "20号外显子插入"

ValueSet: EgfrVariants
* Egfr#exon19del
* Egfr#L858R
* Egfr#T790M
* Egfr#exon20ins

Profile: EgfrVariant
Parent: Observation
Id: egfr-variant
Description: "一种 EGFR 变异是否检出。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/egfr-variant"
* subject 1..1
* subject only Reference(Patient)
* code = http://loinc.org#69548-6
* value[x] 1..1
* value[x] only CodeableConcept
* component 1..1
* component.code = Egfr#variant
* component.value[x] 1..1
* component.value[x] only CodeableConcept
* component.value[x] from EgfrVariants (required)
