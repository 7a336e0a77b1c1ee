"""Research consent in force, signed by the patient."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import HL7, PROFILE, Server, extensions, patients


def select(server: Server) -> set[str]:
    consents = server.search(
        "Consent",
        {
            "_profile": f"{PROFILE}/research-consent",
            "scope": f"{HL7}/consentscope|research",
            "status": "active",
        },
    )
    return patients(
        consent
        for consent in consents
        for signer in extensions(consent, "consent-signer")
        if signer.get("valueCode") == "self"
    )
