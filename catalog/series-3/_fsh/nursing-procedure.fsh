CodeSystem: Nursing
Id: nursing
* ^url = "http://localhost:3456/api/terminology/CodeSystem/nursing"
* #留置导尿 "留置导尿"
* #间歇导尿 "间歇导尿"
* #鼻饲 "鼻饲"

ValueSet: NursingProcedures
* include codes from system Nursing

Profile: NursingProcedure
Parent: Procedure
Id: nursing-procedure
Description: "一项护理操作。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/nursing-procedure"
* subject only Reference(Patient)
* code 1..1
* code from NursingProcedures (required)
