CodeSystem: ChildPugh
Id: child-pugh
* ^url = "http://localhost:3456/api/terminology/CodeSystem/child-pugh"
* #class "Child-Pugh分级"
* #A "A级"
* #B "B级"
* #C "C级"

ValueSet: ChildPughClasses
* ChildPugh#A
* ChildPugh#B
* ChildPugh#C

Profile: ChildPughClass
Parent: Observation
Id: child-pugh-class
Description: "一次肝功能 Child-Pugh 分级。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/child-pugh-class"
* subject 1..1
* subject only Reference(Patient)
* code = ChildPugh#class
* effective[x] 1..1
* effective[x] only dateTime
* value[x] 1..1
* value[x] only CodeableConcept
* value[x] from ChildPughClasses (required)
