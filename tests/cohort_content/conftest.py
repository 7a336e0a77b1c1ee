import pytest

from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection
from support.cohort import solved

GENERATOR = """
class FHIRResourceBundleGenerator:
    def __init__(self, fhir_api_base): pass
    def parse_clinical_text_to_fhir_bundle(self, patient_id, case_reports):
        subject = dict(subject=dict(reference="Patient/" + patient_id))
        entries = [
            dict(resource=item | subject, request=dict(method="POST", url=item["resourceType"]))
            for item in RESOURCES.get(patient_id, [])
        ]
        return dict(resourceType="Bundle", type="transaction", entry=entries)
"""


@pytest.fixture(scope="session")
def series():
    """By the last part of the id, such as `Adult`."""
    cases = load_catalog().select(Selection(series=[3]))
    return {case.id.rpartition("_")[2]: case for case in cases}


@pytest.fixture(scope="session")
def on_reports(series):
    """The criteria on the second set of patients."""
    return {name: case for name, case in series.items() if "Case Reports" in case.categories}


@pytest.fixture(scope="session")
def on_stays(series, on_reports):
    """The criteria on the first set of patients."""
    return {name: case for name, case in series.items() if name not in on_reports}


@pytest.fixture(scope="session")
def graded():
    """Grades a generator that writes the given resources, which are listed by patient id."""
    return lambda case, resources: solved(case, GENERATOR.replace("RESOURCES", repr(resources)))
