CodeSystem: WeightChange
Id: weight-change
* ^url = "http://localhost:3456/api/terminology/CodeSystem/weight-change"
* #weight-loss "体重下降量"

Profile: WeightLoss
Parent: Observation
Id: weight-loss
Description: "入院前体重下降了多少。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/weight-loss"
* subject 1..1
* subject only Reference(Patient)
* code = WeightChange#weight-loss
* value[x] 1..1
* value[x] only Quantity
* valueQuantity = http://unitsofmeasure.org#kg
