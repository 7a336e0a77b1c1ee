Extension: ConsentSigner
Id: consent-signer
Description: "由谁签署：self 为患者本人，proxy 为家属或监护人。"
Context: Consent
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/consent-signer"
* value[x] only code

Profile: ResearchConsent
Parent: Consent
Id: research-consent
Description: "参加临床研究的知情同意。"
* ^url = "http://localhost:3456/api/terminology/StructureDefinition/research-consent"
* extension contains ConsentSigner named signer 1..1
* scope = http://terminology.hl7.org/CodeSystem/consentscope#research
* category = http://loinc.org#59284-0
* patient 1..1
* policyRule 1..1
* policyRule = http://terminology.hl7.org/CodeSystem/v3-ActCode#OPTIN
