CodeSystem: Malignancy
Id: malignancy
* ^url = "http://localhost:3456/api/terminology/CodeSystem/malignancy"
* #malignant-neoplasm "恶性肿瘤"

Profile: MalignancyCourse
Parent: Condition
Id: malignancy-course
Description: "恶性肿瘤及其是否复发。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/malignancy-course"
* subject only Reference(Patient)
* clinicalStatus 1..1
* code 1..1
* code = Malignancy#malignant-neoplasm
