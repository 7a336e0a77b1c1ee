CodeSystem: Menopause
Id: menopause
* ^url = "http://localhost:3456/api/terminology/CodeSystem/menopause"
* #绝经状态 "绝经状态"
* #已绝经 "已绝经"
* #未绝经 "未绝经"

ValueSet: MenopauseAnswers
* Menopause#已绝经
* Menopause#未绝经

Profile: MenopausalStatus
Parent: Observation
Id: menopausal-status
Description: "患者是否已经绝经。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/menopausal-status"
* subject 1..1
* subject only Reference(Patient)
* code = Menopause#绝经状态
* value[x] 1..1
* value[x] only CodeableConcept
* value[x] from MenopauseAnswers (required)
