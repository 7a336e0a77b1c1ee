CodeSystem: Stenosis
Id: stenosis
* ^url = "http://localhost:3456/api/terminology/CodeSystem/stenosis"
* #degree "管腔狭窄程度"
* #carotid "颈总动脉或颈内动脉"
* #coronary "冠状动脉"
* #other "其他动脉"

ValueSet: StenosisSites
* Stenosis#carotid
* Stenosis#coronary
* Stenosis#other

Profile: ArterialStenosis
Parent: Observation
Id: arterial-stenosis
Description: "一处动脉狭窄的程度。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/arterial-stenosis"
* subject 1..1
* subject only Reference(Patient)
* code = Stenosis#degree
* bodySite 1..1
* bodySite from StenosisSites (required)
* value[x] 1..1
* value[x] only Quantity
* valueQuantity = http://unitsofmeasure.org#%
