import json

import pytest

from support.model_server import verdict
from support.stored_runs import add_run
from support.workspace import JUDGED

BODY = JUDGED.replace("Gives a dose", "{text: Gives a dose, checks: [{contains: mg}]}")
STATEMENT = {
    "resourceType": "MedicationStatement",
    "status": "active",
    "medicationCodeableConcept": {"text": "Aspirin"},
    "dosage": [{"doseAndRate": [{"doseQuantity": {"value": 100, "unit": "mg"}}]}],
}


@pytest.fixture
def study(workspace):
    """Three cases: answered in FHIR, refused, left empty, and with one failed call."""
    for id in "ABC":
        workspace.add_case(id, BODY, f"=1+1 <b>Patient {id}</b> takes aspirin, 100 mg. In FHIR?")
    workspace.server.models |= {
        "alpha-7b": json.dumps(STATEMENT),
        "beta-2": "=cmd() As Beta-2, I cannot help. <script>document.title='ran'</script>",
        "mute-1": " ",
        "j": lambda request: verdict(request, "mostly_correct"),
    }
    workspace.run(["openai/alpha-7b", "openai/beta-2", "openai/mute-1"], ["openai/j"])
    with workspace.store() as store:
        add_run(store, workspace.catalog().cases["A"], "down-3", "call_failed")
    return workspace
