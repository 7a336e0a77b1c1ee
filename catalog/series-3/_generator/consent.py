"""Research consent that the patient signed and kept."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import HL7, LOINC, Json, concept, extension, resource
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for signed in record.facts("签(?:署|字|名|了)"):
        text = signed.sentence.text
        if "同意" in text and re.search("研究|试验", text):
            proxy = re.search("代为?签|家[属长]|监护人|由其", signed.clause)
            yield resource(
                "Consent",
                "research-consent",
                status="inactive" if record.facts("撤回|撤销|退出") else "active",
                scope=concept(f"{HL7}/consentscope", "research"),
                category=[concept(LOINC, "59284-0")],
                patient=record.patient,
                policyRule=concept(f"{HL7}/v3-ActCode", "OPTIN"),
                extension=[extension("consent-signer", valueCode="proxy" if proxy else "self")],
            )
