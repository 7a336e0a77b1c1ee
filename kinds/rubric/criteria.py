"""Turns a case's criteria into checks, and their findings into decisions."""

from functools import cache, partial

from clinsuite.catalog.errors import InputError
from clinsuite.judges.grades import Decision
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.ceiling import ceiling
from clinsuite.kinds.rubric.criterion import Criterion, FactCriterion
from clinsuite.validators.answer import Answer
from clinsuite.validators.evidence import Finding, evidence, unreadable
from clinsuite.validators.registry import (
    Check,
    CheckError,
    NoResult,
    OwnChecks,
    compile_checks,
    names_in,
)


def closed_decisions(case: RubricCase, decisions: dict[str, Decision]) -> dict[str, Decision]:
    """Decide each open criterion against the answer, for a case that has no judge to ask."""
    closed = dict(decisions)
    for criteria, against in ((case.musts, False), (case.failures, True)):
        for criterion in criteria:
            if (decision := decisions[criterion.id]).applies is None:
                found = (*decision.evidence, evidence("rubric.undecided"))
                closed[criterion.id] = Decision(against, found, "validator")
    return closed


def compile_criterion(case: RubricCase, criterion: Criterion, own: OwnChecks) -> Check:
    """Return the criterion's check, in which what cannot be read counts against the answer.

    Such a finding is also `presumed`, since it shows no harm.
    """
    check = _as_written(case, criterion, own)
    against = any(criterion is failure for failure in case.failures)

    @cache
    def all_checks() -> dict[str, Check]:
        return {other.id: _as_written(case, other, own) for other in case.criteria}

    def run(answer: Answer) -> Finding:
        finding = check(answer)
        if finding.holds is not None or finding.can_be(not against):
            return finding
        if finding.presumed is against:
            return Finding(against, finding.evidence, presumed=against)
        # A refusal is not said to invent a diagnosis, as long as that cannot earn it anything.
        if case.judge is None or _is_wrong_anyway(case, all_checks(), answer):
            return finding
        return Finding(
            against, (*finding.evidence, evidence("rubric.unreadable")), presumed=against
        )

    return run


def _is_wrong_anyway(case: RubricCase, checks: dict[str, Check], answer: Answer) -> bool:
    decisions = dict.fromkeys(checks, Decision(None))
    fatal = [fail for fail in case.failures if fail.fatal or fail.harmful]
    for criteria, against in ((fatal, True), (case.musts, False)):
        for criterion in criteria:
            finding = checks[criterion.id](answer)
            if finding.reported is against and not finding.can_be(not against):
                decisions[criterion.id] = Decision(against)
                if ceiling(case, decisions, valid=True) == "wrong":
                    return True
    return False


def _as_written(case: RubricCase, criterion: Criterion, own: OwnChecks) -> Check:
    if isinstance(criterion, FactCriterion):
        from clinsuite.kinds.rubric.facts import fact_checks

        return partial(fact_checks(case).finding, criterion)
    specs = [*criterion.checks, *([{"not": list(criterion.unless)}] if criterion.unless else [])]
    try:
        if case.judge is None and "judge" in names_in([*specs, *criterion.requires]):
            raise CheckError("the check `judge` needs a case with a `judge`")
        check = compile_checks(specs or ["judge"], own)
        required = compile_checks(criterion.requires, own)
    except CheckError as error:
        raise InputError(f"{case.id}, {criterion.id}: {error}") from None

    def run(answer: Answer) -> Finding:
        try:
            if not criterion.requires or (precondition := required(answer)).holds:
                return check(answer)
        except NoResult as error:
            raise NoResult(f"{case.id}, {criterion.id}: {error}") from error
        # A precondition that fails hands the criterion to the judge. An unreadable one does not.
        if precondition.can_be(True) or precondition.can_be(False):
            return Finding(None)
        return unreadable()

    return run


def decision_of(finding: Finding) -> Decision:
    return Decision(finding.holds, finding.evidence, None if finding.holds is None else "validator")
