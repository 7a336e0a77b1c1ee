"""The one table from a case's kind to its grader."""

from functools import cache
from importlib import import_module
from typing import Any

from clinsuite.catalog.cases import Case
from clinsuite.catalog.hashing import digest
from clinsuite.judges.protocols import Grader

# Imported on first use: a run of one kind does not pay for the others' libraries.
_MODULES = {
    "rubric": "clinsuite.judges.rubric.grader",
    "cohort": "clinsuite.judges.cohort.grader",
    "defects": "clinsuite.judges.defects.grader",
}
# Part of hashes that stores keep, so these never change.
_RUBRIC_FORMS = {"rubric": 1, "cohort": 2, "defects": 1}


def grader_of(case: Case) -> Grader[Any]:
    return _grader(case.kind)


def rubric_hash(case: Case) -> str:
    """Return the hash of all in the case that a grade or an override depends on."""
    grader = grader_of(case)
    return digest(case.kind, _RUBRIC_FORMS[case.kind], grader.rubric(case))


@cache
def _grader(kind: str) -> Grader[Any]:
    grader: Grader[Any] = import_module(_MODULES[kind]).GRADER
    return grader
