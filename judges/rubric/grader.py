"""The grader of rubric cases."""

from collections.abc import Mapping, Sequence

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.rubric_case import Criterion, RubricCase
from clinsuite.judges.grades import SCORES, Counts, Decision, Grade
from clinsuite.judges.protocols import Grader, GradingOptions
from clinsuite.judges.rubric.ceiling import ceiling, label_counts
from clinsuite.validators.answer import Answer
from clinsuite.validators.evidence import Finding
from clinsuite.validators.registry import Check, CheckError, combine, compile_checks, negated

_CACHED_CASES = 1024


class RubricGrader:
    version = 1
    slow = False
    pooled = False

    def __init__(self) -> None:
        self._compiled: dict[int, tuple[RubricCase, dict[str, Check], Check | None]] = {}

    def rubric(self, case: RubricCase) -> object:
        graded = {"language", "expected", "expectation", "judge", "valid_fhir", "must", "fail"}
        return case.model_dump(mode="json", include=graded, exclude_defaults=True)

    def uses_judge(self, case: RubricCase) -> bool:
        return case.judge is not None

    def prepare(self, cases: Sequence[RubricCase], options: GradingOptions) -> None:
        for case in cases:
            self._checks(case)

    def assess(self, case: RubricCase, answer: str, options: GradingOptions) -> Grade:
        if not answer.strip():
            return Grade(
                status="graded",
                score=0,
                counts=label_counts("not_answered"),
                label="not_answered",
                ceiling="not_answered",
                criteria={criterion.id: Decision(None) for criterion in case.criteria},
            )
        checks, is_valid = self._checks(case)
        parsed = Answer(answer)
        decisions = {id: _decision(check(parsed)) for id, check in checks.items()}
        validity = is_valid(parsed) if is_valid else Finding(True)
        best = ceiling(case, decisions, valid=validity.holds is not False)
        settled = case.judge is None or SCORES[best] == 0
        return Grade(
            status="graded" if settled else "awaiting_judge",
            score=SCORES[best] if settled else None,
            counts=label_counts(best) if settled else {},
            label=best if settled else None,
            ceiling=best,
            criteria=decisions,
            fhir_issues=validity.evidence if validity.holds is False else (),
        )

    def metrics(self, counts: Counts) -> dict[str, float]:
        runs = counts.get("runs") or 1
        return {name: counts.get(name, 0) / runs for name in ("score", "exact")}

    def baselines(self, cases: Sequence[RubricCase]) -> Mapping[str, Mapping[str, Grade]]:
        return {}

    def lint(self, case: RubricCase, options: GradingOptions) -> list[str]:
        return []

    def _checks(self, case: RubricCase) -> tuple[dict[str, Check], Check | None]:
        # The entry keeps its case alive, so no other object can take the case's id().
        if id(case) not in self._compiled:
            if len(self._compiled) >= _CACHED_CASES:
                self._compiled.clear()
            checks = {criterion.id: _compile(case, criterion) for criterion in case.criteria}
            is_valid = compile_checks(["fhir.valid"]) if case.valid_fhir else None
            self._compiled[id(case)] = (case, checks, is_valid)
        return self._compiled[id(case)][1:]


def _compile(case: RubricCase, criterion: Criterion) -> Check:
    try:
        parts = [compile_checks(criterion.checks)] if criterion.checks else []
        parts += [negated(compile_checks(criterion.unless))] if criterion.unless else []
    except CheckError as error:
        raise InputError(f"{case.id}, {criterion.id}: {error}") from None
    if not parts:
        return lambda answer: Finding(None)
    if len(parts) == 1:
        return parts[0]
    return lambda answer: combine(part(answer) for part in parts)


def _decision(finding: Finding) -> Decision:
    return Decision(finding.holds, finding.evidence, None if finding.holds is None else "validator")


GRADER: Grader[RubricCase] = RubricGrader()
