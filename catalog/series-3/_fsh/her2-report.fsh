CodeSystem: Her2
Id: her2
* ^url = "http://localhost:3456/api/terminology/CodeSystem/her2"
* #report "HER2检测报告"
* #ihc "免疫组化"
* #ish "原位杂交"
* #ihc-0 "0"
* #ihc-1 "1+"
* #ihc-2 "2+"
* #ihc-3 "3+"
* #amplified "有扩增"
* #not-amplified "无扩增"

ValueSet: Her2Tests
* Her2#ihc
* Her2#ish

ValueSet: Her2Answers
* Her2#ihc-0
* Her2#ihc-1
* Her2#ihc-2
* Her2#ihc-3
* Her2#amplified
* Her2#not-amplified

Profile: Her2Result
Parent: Observation
Id: her2-result
Description: "一项 HER2 检测的结果。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/her2-result"
* subject 1..1
* subject only Reference(Patient)
* code from Her2Tests (required)
* value[x] 1..1
* value[x] only CodeableConcept
* value[x] from Her2Answers (required)

Profile: Her2Report
Parent: DiagnosticReport
Id: her2-report
Description: "汇总 HER2 检测结果的报告。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/her2-report"
* subject 1..1
* subject only Reference(Patient)
* code = Her2#report
* result 1..*
* result only Reference(Her2Result)
