CodeSystem: Metastasis
Id: metastasis
* ^url = "http://localhost:3456/api/terminology/CodeSystem/metastasis"
* #distant "远处转移"
* #regional "区域淋巴结转移"
* #brain "脑"
* #liver "肝"
* #lung "肺"
* #bone "骨"
* #other "其他部位"

ValueSet: MetastasisKinds
* Metastasis#distant
* Metastasis#regional

ValueSet: MetastasisSites
* Metastasis#brain
* Metastasis#liver
* Metastasis#lung
* Metastasis#bone
* Metastasis#other

Profile: TumourMetastasis
Parent: Condition
Id: tumour-metastasis
Description: "恶性实体瘤的转移。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/tumour-metastasis"
* subject only Reference(Patient)
* code 1..1
* code from MetastasisKinds (required)
* bodySite from MetastasisSites (required)
