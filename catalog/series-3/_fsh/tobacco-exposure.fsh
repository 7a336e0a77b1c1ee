CodeSystem: Tobacco
Id: tobacco-exposure
* ^url = "http://localhost:3456/api/terminology/CodeSystem/tobacco-exposure"
* #pack-years "累计吸烟包年数"

Profile: TobaccoExposure
Parent: Observation
Id: tobacco-exposure
Description: "患者本人的累计吸烟量。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/tobacco-exposure"
* subject 1..1
* subject only Reference(Patient)
* code = Tobacco#pack-years
* value[x] 1..1
* value[x] only Quantity
* valueQuantity = http://unitsofmeasure.org#{PackYears}
