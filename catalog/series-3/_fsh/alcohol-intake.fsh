CodeSystem: Alcohol
Id: alcohol
* ^url = "http://localhost:3456/api/terminology/CodeSystem/alcohol"
* #daily-ethanol "每日纯酒精摄入量"

Profile: AlcoholIntake
Parent: Observation
Id: alcohol-intake
Description: "目前每日摄入的纯酒精量。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/alcohol-intake"
* subject 1..1
* subject only Reference(Patient)
* code = Alcohol#daily-ethanol
* value[x] 1..1
* value[x] only Quantity
* valueQuantity = http://unitsofmeasure.org#g/d
