"""The whole hospital: the planted charts and others, each amid ordinary data."""

from .chart import Chart, Json, practitioner
from .people import DOCTORS
from .plants import NAMESAKES, PLANTS
from .terms import CHRONIC

PATIENTS = 60
DAILY = ("pulse", "temperature", "breathing")
BLOOD = ("potassium", "sodium", "egfr", "haemoglobin", "crp", "leukocytes", "platelets")


def add_background(chart: Chart) -> None:
    """Add what any inpatient has, but no measurement of a kind that was planted."""
    planted, draw = set(chart.measured), chart.random
    if not any(resource["resourceType"] == "Condition" for resource in chart.resources):
        chart.diagnosis(draw.choice(["M54.5", "R42", "R55"]))
    for diagnosis, drug, mg in draw.sample(CHRONIC, 2):
        chart.diagnosis(diagnosis, f"{draw.randrange(2012, 2025)}-{draw.randrange(1, 13):02}-15")
        chart.order(drug, mg)
    if "weight" not in planted:
        chart.result("weight", "03-04T08:10")
    for day in range(4, 10):
        when = f"03-{day:02}T07:{draw.randrange(10, 60)}"
        chart.pressure(when, chart.ordinary("systolic"), chart.ordinary("diastolic"))
        for test in DAILY + (BLOOD if day in (4, 6, 9) else ()):
            if test not in planted:
                chart.result(test, when)


def charts(language: int) -> dict[str, Chart]:
    """Return each patient's chart, by the key under which it was planted."""
    found: dict[str, Chart] = {}
    for number, key in enumerate([*PLANTS, *(f"other {n}" for n in range(PATIENTS - len(PLANTS)))]):
        chart = found[key] = Chart(key, number, language, found.get(NAMESAKES.get(key, "")))
        if key in PLANTS:
            PLANTS[key](chart)
        add_background(chart)
    return found


def records(language: int) -> list[Json]:
    """Return all resources, in an order that tells nothing of their dates or roles."""
    found = [practitioner(number, language) for number in range(len(DOCTORS))]
    found += [resource for chart in charts(language).values() for resource in chart.resources]
    return sorted(found, key=lambda resource: (resource["resourceType"], resource["id"]))
