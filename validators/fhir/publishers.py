"""Tells from a profile's canonical URL which package publishes it."""

import re
from collections.abc import Sequence

_MII = "www.medizininformatik-initiative.de/fhir/"
_CORE_DATA_SET = "de.medizininformatikinitiative.kerndatensatz."
_KBV = "fhir.kbv.de/StructureDefinition/KBV_PR_"
_MODULES = ("person", "fall", "diagnose", "prozedur")

_BY_PREFIX = {
    "fhir.de/StructureDefinition/": ("de.basisprofil.r4",),
    # Up to stage 4, ISiK has a package for each module. Since stage 5 it is one.
    "gematik.de/fhir/isik/": ("de.gematik.isik-basismodul", "de.gematik.isik"),
    "gematik.de/fhir/epa-medication/": ("de.gematik.epa.medication",),
    "gematik.de/fhir/erp/": ("de.gematik.erezept-workflow.r4",),
    f"{_KBV}Base_": ("kbv.basis",),
    f"{_KBV}EAU_": ("kbv.ita.eau",),
    f"{_KBV}ERP_": ("kbv.ita.erp",),
    f"{_KBV}FOR_": ("kbv.ita.for",),
    # Since 2026, these four modules are one package.
    **{f"{_MII}core/modul-{m}/": (_CORE_DATA_SET + m, f"{_CORE_DATA_SET}base") for m in _MODULES},
    f"{_MII}core/modul-labor/": (f"{_CORE_DATA_SET}laborbefund",),
    f"{_MII}core/modul-medikation/": (f"{_CORE_DATA_SET}medikation",),
    f"{_MII}ext/modul-biobank/": (f"{_CORE_DATA_SET}biobank",),
}
# HL7 names a guide's package after its realm and code, as with IPS and US Core.
_OF_HL7 = re.compile(r"hl7\.org/fhir/(uv|us)/([a-z0-9-]+)/")


def packages_for(url: str, missing: Sequence[str] = ()) -> list[str]:
    """Return the packages of which one should have the profile, or none if that is not known.

    A dependency that is `missing` comes with its version, and the others with the word VERSION.
    """
    address = url.partition("://")[2].lower()
    names = next((found for p, found in _BY_PREFIX.items() if address.startswith(p.lower())), ())
    if guide := _OF_HL7.match(address):
        names = (f"hl7.fhir.{guide[1]}.{guide[2]}",)
    needed = [each for each in missing if each.partition("#")[0].removesuffix(".r4") in names]
    needed += [each for each in missing if each.partition("#")[0] in names]
    return list(dict.fromkeys(needed)) or [f"{name}#VERSION" for name in names]
