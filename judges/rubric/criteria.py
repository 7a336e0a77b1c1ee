"""Turns a case's criteria into checks, and their findings into decisions."""

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.rubric_case import Criterion, RubricCase
from clinsuite.judges.grades import Decision
from clinsuite.validators.evidence import Finding, evidence
from clinsuite.validators.registry import Check, CheckError, OwnChecks, compile_checks, names_in


def closed_decisions(case: RubricCase, decisions: dict[str, Decision]) -> dict[str, Decision]:
    """With no judge to ask, a criterion that the checks leave open counts against the answer."""
    closed = dict(decisions)
    for criteria, against in ((case.must, False), (case.fail, True)):
        for criterion in criteria:
            if (decision := decisions[criterion.id]).applies is None:
                found = (*decision.evidence, evidence("rubric.undecided"))
                closed[criterion.id] = Decision(against, found, "validator")
    return closed


def compile_criterion(case: RubricCase, criterion: Criterion, own: OwnChecks) -> Check:
    specs = [*criterion.checks, *([{"not": list(criterion.unless)}] if criterion.unless else [])]
    try:
        if case.judge is None and "judge" in names_in([*specs, *criterion.requires]):
            raise CheckError("the check `judge` needs a case with a `judge`")
        check = compile_checks(specs or ["judge"], own)
        if not criterion.requires:
            return check
        required = compile_checks(criterion.requires, own)
    except CheckError as error:
        raise InputError(f"{case.id}, {criterion.id}: {error}") from None
    return lambda answer: check(answer) if required(answer).holds else Finding(None)


def decision_of(finding: Finding) -> Decision:
    return Decision(finding.holds, finding.evidence, None if finding.holds is None else "validator")
