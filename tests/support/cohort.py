"""A small cohort task in the contest's style: synthetic patients, a generator and its query."""

import json

from clinsuite.judges.core import Context
from clinsuite.kinds.cohort.case import CohortCase
from clinsuite.runners.given_answers import GivenAnswers
from clinsuite.settings import Settings

PROFILE = "http://localhost:3456/api/terminology/Profile/cnwqk7-hypertension"
SYSTEM = "http://localhost:3456/api/terminology/CodeSystem/cnwqk7-disease"
TEXTS = {"1": "高血压病史10年。", "2": "否认高血压。", "3": "确诊高血压3年。", "4": "体健。"}
PATIENTS = {
    id: [{"text": text, "timestamp": "2023-09-08T23:02", "topic": "既往史"}]
    for id, text in TEXTS.items()
}

GENERATOR = f'''\
import uuid

class FHIRResourceBundleGenerator:
    def __init__(self, fhir_api_base):
        assert fhir_api_base == "http://localhost:3456/api/terminology"

    def parse_clinical_text_to_fhir_bundle(self, patient_id, case_reports):
        print("reading", patient_id)
        entries = []
        for report in case_reports:
            if "高血压" in report["text"] and "否认" not in report["text"]:
                resource = {{
                    "resourceType": "Condition",
                    "id": str(uuid.uuid4()),
                    "meta": {{"profile": ["{PROFILE}"]}},
                    "code": {{"coding": [{{"system": "{SYSTEM}", "code": "高血压"}}]}},
                    "subject": {{"reference": f"Patient/{{patient_id}}"}},
                    "recordedDate": report["timestamp"][:10],
                }}
                request = {{"method": "POST", "url": "Condition"}}
                entries.append({{"resource": resource, "request": request}})
        return {{"resourceType": "Bundle", "type": "transaction", "entry": entries}}

if __name__ == "__main__":
    raise SystemExit("only a demonstration")
'''

SERVICE = f'''\
import requests

def get_data_from_fhir_database(base_url):
    try:
        requests.get(f"{{base_url}}/metadata", timeout=5).raise_for_status()
        asked = {{"_profile": "{PROFILE}", "code": "{SYSTEM}|高血压"}}
        response = requests.get(f"{{base_url}}/Condition", params=asked, timeout=5)
        response.raise_for_status()
    except requests.RequestException:
        return None
    rows = []
    for entry in response.json().get("entry", []):
        patient = requests.get(base_url + "/" + entry["resource"]["subject"]["reference"]).json()
        if patient["resourceType"] == "Patient":
            mapping = requests.get(
                "http://127.0.0.1:3456/api/empi/mapping?source=FHIR_PATIENT"
                f"&sourceId={{patient['id']}}&target=PAPERLESS_NGX"
            )
            rows.append({{"id": patient["id"], "pxid": mapping.json()["targetId"]}})
    return rows or None
'''


def cohort_case(**changes):
    fields = {
        "kind": "cohort",
        "id": "COHORT_7",
        "series": 3,
        "language": "zh",
        "prompt": "高血压",
        "prompt_sha256": "",
        "profile_id": "7",
        "service_code": SERVICE,
        "patients": json.dumps(PATIENTS),
        "gold": [{"patient": id, "evidence": TEXTS[id]} for id in ("1", "3")],
        "reference": GENERATOR,
    }
    return CohortCase.model_validate(fields | changes)


def solved(case, answer, context=None):
    """The grade of an answer whose code has run in the sandbox."""
    settings = Settings(**{k: v for k, v in vars(context or Context()).items() if v})
    with GivenAnswers(settings.grading, settings.resolve_sandbox_model()) as given:
        return given.grade(case, answer)


def graded(answer=GENERATOR, options=None, **changes):
    return solved(cohort_case(**changes), answer, options)
