"""Declared profiles, and the vital signs profiles, which R4 imposes by an Observation's code."""

from typing import NamedTuple

from clinsuite.validators.fhir.definitions import CORE, Field
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report

_LOINC = "http://loinc.org"
_UCUM = "http://unitsofmeasure.org"
_CATEGORIES = "http://terminology.hl7.org/CodeSystem/observation-category"


class _VitalSign(NamedTuple):
    code: str
    units: tuple[str, ...] = ()


_VITAL_SIGNS = {
    "vitalsigns": _VitalSign(""),
    "vitalspanel": _VitalSign("85353-1"),
    "bp": _VitalSign("85354-9"),
    "resprate": _VitalSign("9279-1", ("/min",)),
    "heartrate": _VitalSign("8867-4", ("/min",)),
    "oxygensat": _VitalSign("2708-6", ("%",)),
    "bodytemp": _VitalSign("8310-5", ("Cel", "[degF]")),
    "bodyheight": _VitalSign("8302-2", ("cm", "[in_i]")),
    "headcircum": _VitalSign("9843-4", ("cm", "[in_i]")),
    "bodyweight": _VitalSign("29463-7", ("kg", "[lb_av]", "g")),
    "bmi": _VitalSign("39156-5", ("kg/m2",)),
}
_BY_CODE = {sign.code: name for name, sign in _VITAL_SIGNS.items() if sign.code}
_BLOOD_PRESSURES = ("8480-6", "8462-4")


def check_profiles(resource: Node, report: Report) -> None:
    signs, definitions = [], resource.definitions
    if resource.type == "Observation":
        signs = [_BY_CODE[code] for code in _codes(resource, "code", _LOINC) if code in _BY_CODE]
    for declared in resource.all("meta", "profile"):
        url = (declared.value or "").partition("|")[0]
        profiled = definitions.profile_type(url)
        if profiled and profiled not in definitions.lineage(resource.type):
            report.error("profile-type", declared, found=profiled, right=resource.type)
        elif profiled and url.removeprefix(CORE) in _VITAL_SIGNS:
            signs.append(url.removeprefix(CORE))
        elif url and url != CORE + resource.type:
            report.claims.append((resource, declared.value or url))
    if signs:
        _check_vital_sign(resource, signs[0], report)
    for name in dict.fromkeys(signs):
        _check_measurement(resource, name, report)


def _codes(owner: Node, element: str, system: str) -> list[str]:
    return [c.text("code") for c in owner.all(element, "coding") if c.text("system") == system]


def _require(node: Node, names: list[str], profile: str, report: Report) -> None:
    for name in names:
        is_there = any(name in (f.name, f.wire_name) for f in _present(node))
        if not is_there and not report.explains(node, {name}):
            report.error("profile-required", node, name, name=name, profile=profile)


def _present(node: Node) -> list[Field]:
    return [group[0].field for group in node.children.values()]


def _check_vital_sign(observation: Node, profile: str, report: Report) -> None:
    """What all vital signs share."""
    _require(observation, ["subject", "effective"], CORE + profile, report)
    is_filed = "vital-signs" in _codes(observation, "category", _CATEGORIES)
    if not is_filed and not report.explains(observation, {"category", "coding", "code", "system"}):
        report.error("vital-sign-category", observation, "category", system=_CATEGORIES)
    time = observation.one("effective")
    if time and not report.is_damaged(time):
        is_coarse = time.value is not None and len(time.value) < len("2000-01-01")
        if is_coarse or time.type not in ("dateTime", "Period"):
            report.error("vital-sign-time", time, rule="vs-1")
    for holder in (observation, *observation.all("component")):
        results = holder.children.keys() & {"value", "dataAbsentReason", "component", "hasMember"}
        if not results and not report.explains(holder, {"value"}):
            rule = "vs-2" if holder is observation else "vs-3"
            report.error("vital-sign-value", holder, rule=rule)


def _check_measurement(observation: Node, name: str, report: Report) -> None:
    code, units = _VITAL_SIGNS[name]
    value = observation.one("value")
    if code and code not in _codes(observation, "code", _LOINC):
        report.error("vital-sign-code", observation, "code", profile=name, right=code)
    if units and value:
        _check_quantity(value, name, units, report)
    elif name == "vitalspanel":
        _require(observation, ["hasMember"], CORE + name, report)
    elif name == "bp":
        components = observation.all("component")
        found = [
            [c for c in components if p in _codes(c, "code", _LOINC)] for p in _BLOOD_PRESSURES
        ]
        if value or any(len(matching) != 1 for matching in found):
            report.error("vital-sign-blood-pressure", observation)
            return
        for (component,) in found:
            if pressure := component.one("value"):
                _check_quantity(pressure, name, ("mm[Hg]",), report)


def _check_quantity(value: Node, profile: str, units: tuple[str, ...], report: Report) -> None:
    is_complete = value.type == "Quantity" and value.children.keys() >= {"value", "unit"}
    fits = is_complete and value.text("system") == _UCUM and value.text("code") in units
    if not fits and not report.is_damaged(value):
        report.error("vital-sign-unit", value, profile=profile, allowed=", ".join(units))
