"""Evaluates language models on FHIR and clinical text. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from clinsuite import kinds  # noqa: F401 (registers them)

if TYPE_CHECKING:
    from clinsuite.api import Suite
    from clinsuite.authoring.checking import CheckResult
    from clinsuite.catalog.cases import Case
    from clinsuite.catalog.errors import InputError, Stopped
    from clinsuite.catalog.selection import Selection
    from clinsuite.contests.qc import QcPrediction
    from clinsuite.importing.drafts import Imported
    from clinsuite.importing.facts.table import FactTable
    from clinsuite.judges.calibration import Calibration
    from clinsuite.judges.grades import Usage
    from clinsuite.keeping.deleting import Deletion
    from clinsuite.kinds.cohort.contest_score import CohortScore
    from clinsuite.kinds.qc.contest_score import QcScore
    from clinsuite.reporting.results import Comparison
    from clinsuite.reports.acceptance import Acceptance
    from clinsuite.reports.summary import SeriesScore
    from clinsuite.runners.planning import PlannedCalls
    from clinsuite.running.request import Progress, RunRequest
    from clinsuite.running.result import RunResult
    from clinsuite.store.records import StoredModel
    from clinsuite.validating.validators import ValidationResult, Validator, validate
    from clinsuite.validators.registry import check

__all__ = [
    "Acceptance",
    "Calibration",
    "Case",
    "CheckResult",
    "CohortScore",
    "Comparison",
    "Deletion",
    "FactTable",
    "Imported",
    "InputError",
    "PlannedCalls",
    "Progress",
    "QcPrediction",
    "QcScore",
    "RunRequest",
    "RunResult",
    "Selection",
    "SeriesScore",
    "Stopped",
    "StoredModel",
    "Suite",
    "Usage",
    "ValidationResult",
    "Validator",
    "check",
    "validate",
]

# Imported on first use, so that `suite --help` and a lone `validate` start quickly.
_MODULES = {
    "Acceptance": "reports.acceptance",
    "Calibration": "judges.calibration",
    "Case": "catalog.cases",
    "CheckResult": "authoring.checking",
    "CohortScore": "kinds.cohort.contest_score",
    "Comparison": "reporting.results",
    "FactTable": "importing.facts.table",
    "Deletion": "keeping.deleting",
    "Imported": "importing.drafts",
    "InputError": "catalog.errors",
    "PlannedCalls": "runners.planning",
    "Progress": "running.request",
    "QcPrediction": "contests.qc",
    "QcScore": "kinds.qc.contest_score",
    "RunRequest": "running.request",
    "RunResult": "running.result",
    "Selection": "catalog.selection",
    "SeriesScore": "reports.summary",
    "Stopped": "catalog.errors",
    "StoredModel": "store.records",
    "Suite": "api",
    "Usage": "judges.grades",
    "ValidationResult": "validating.validators",
    "Validator": "validating.validators",
    "check": "validators.registry",
    "validate": "validating.validators",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'clinsuite' has no attribute {name!r}")
    return getattr(import_module(f"clinsuite.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
