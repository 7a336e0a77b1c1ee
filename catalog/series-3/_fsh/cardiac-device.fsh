CodeSystem: CardiacDeviceType
Id: cardiac-device
* ^url = "http://localhost:3456/api/terminology/CodeSystem/cardiac-device"
* #pacemaker "永久性心脏起搏器"
* #icd "植入式心律转复除颤器"
* #temporary-pacing "临时起搏"

ValueSet: CardiacDeviceTypes
* include codes from system CardiacDeviceType

Profile: CardiacDevice
Parent: Device
Id: cardiac-device
Description: "心脏起搏或除颤器械。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/cardiac-device"
* type 1..1
* type from CardiacDeviceTypes (required)
