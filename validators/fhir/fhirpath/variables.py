"""The variables that FHIRPath and FHIR define."""

from clinsuite.validators.fhir.definitions import CORE
from clinsuite.validators.fhir.fhirpath.scope import Step

RESOURCE = "$resource"
"""The variable by which a caller says what `%resource` is."""

OF_SCOPE: dict[str, Step] = {
    "$this": lambda scope: scope.this,
    "$index": lambda scope: (scope.index,),
    "$total": lambda scope: scope.total,
    "context": lambda scope: (scope.context,),
    "resource": lambda scope: scope.variables.get(RESOURCE) or (scope.context.resource,),
    "rootResource": lambda scope: (scope.context.container,),
}
_CONSTANTS = {
    "ucum": "http://unitsofmeasure.org",
    "sct": "http://snomed.info/sct",
    "loinc": "http://loinc.org",
}
_PREFIXES = {"vs": "http://hl7.org/fhir/ValueSet/", "ext": CORE}


def constant(name: str) -> str | None:
    """Return the URL that a name such as `loinc` or `vs-marital-status` stands for."""
    prefix, _, rest = name.partition("-")
    return _PREFIXES[prefix] + rest if rest and prefix in _PREFIXES else _CONSTANTS.get(name)


def is_built_in(name: str) -> bool:
    return name in OF_SCOPE or name.startswith("$") or constant(name) is not None
