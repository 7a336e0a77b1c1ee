CodeSystem: Transfusion
Id: transfusion
* ^url = "http://localhost:3456/api/terminology/CodeSystem/transfusion"
* #red-cells "输注红细胞"
* #platelets "输注血小板"
* #plasma "输注血浆"

ValueSet: Transfusions
* include codes from system Transfusion

Profile: BloodTransfusion
Parent: Procedure
Id: blood-transfusion
Description: "一种血液成分的输注。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/blood-transfusion"
* subject only Reference(Patient)
* code 1..1
* code from Transfusions (required)
