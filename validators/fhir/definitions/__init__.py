"""What a validation knows of FHIR: base R4, and any packages that are layered over it."""

from clinsuite.validators.fhir.definitions.code_systems import CodeSystem
from clinsuite.validators.fhir.definitions.layers import Definitions, base_r4
from clinsuite.validators.fhir.definitions.model import (
    CORE,
    ExtensionDefinition,
    Field,
    Invariant,
    Profile,
    SearchParameter,
    Structure,
    Table,
)

__all__ = [
    "CORE",
    "CodeSystem",
    "Definitions",
    "ExtensionDefinition",
    "Field",
    "Invariant",
    "Profile",
    "SearchParameter",
    "Structure",
    "Table",
    "base_r4",
]
