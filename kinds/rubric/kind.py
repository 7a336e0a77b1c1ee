"""Grades an answer against a case's criteria."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest
from clinsuite.judges.core import Attempt, Context, Generate, Kind, RunProgram, tx_name
from clinsuite.judges.grades import SCORES, Counts, Decision, Grade, Label
from clinsuite.judges.guides import GuideError, LoadedGuides
from clinsuite.judges.question import LabelledAnswer, Question, Statement
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.ceiling import ceiling, harms, label_counts, violations
from clinsuite.kinds.rubric.criteria import closed_decisions, compile_criterion, decision_of
from clinsuite.kinds.rubric.cut_off import capped
from clinsuite.kinds.rubric.lint import problems_of
from clinsuite.kinds.rubric.open_harm import is_harm_open
from clinsuite.kinds.rubric.tool_runs import calls_and_answer, unfinished, with_tools
from clinsuite.runners.transcripts import FOR_JUDGES
from clinsuite.validators.answer import Answer
from clinsuite.validators.evidence import Evidence, Finding
from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.guides import FhirSetup
from clinsuite.validators.own_checks import load_checks
from clinsuite.validators.registry import (
    COMBINATORS,
    Check,
    CheckError,
    OwnChecks,
    all_checks,
    compile_checks,
    names_in,
)
from clinsuite.validators.tool_calls import Call

_CACHED_CASES = 1024


class _Compiled(NamedTuple):
    case: RubricCase
    own: OwnChecks
    criteria: dict[str, Check]
    is_valid: Check | None
    validates: bool
    definitions: Definitions | None
    setup: FhirSetup


class RubricKind(Kind[RubricCase]):
    rubric_form = ("rubric", 1)

    def __init__(self) -> None:
        self._compiled: dict[int, _Compiled] = {}
        self._own: dict[tuple[Path, ...], OwnChecks] = {}
        self._guides = LoadedGuides()

    def rubric(self, case: RubricCase) -> object:
        graded = {"language", "expected", "expectation", "judge", "valid_fhir", "must", "fail"}
        return case.model_dump(
            mode="json", include={*graded, "profile", "facts"}, exclude_defaults=True
        )

    def prepare(self, cases: Sequence[RubricCase], context: Context) -> None:
        # The files may have been edited since this process last read them.
        self._own.pop(context.check_files, None)
        for case in cases:
            self._checks(case, context)

    async def solve(self, case: RubricCase, generate: Generate, run: RunProgram) -> Attempt:
        return await (
            with_tools(case, generate) if case.tools else super().solve(case, generate, run)
        )

    def assess(self, case: RubricCase, attempt: Attempt, context: Context) -> Grade:
        calls, answer = calls_and_answer(attempt) if case.tools else ([], attempt.answer)
        grade = self._by_criteria(case, answer, calls, context)
        if case.tools and (
            attempt.stop == "step_limit" or (calls and attempt.stop != "finished" and not answer)
        ):
            return unfinished(grade, self.marks_harm(case))
        return capped(case, answer, grade) if attempt.stop == "token_limit" else grade

    def _by_criteria(
        self, case: RubricCase, answer: str, calls: Sequence[Call], context: Context
    ) -> Grade:
        if not (answer.strip() or calls):
            return Grade(
                status="graded",
                score=0,
                counts=label_counts("not_answered"),
                label="not_answered",
                ceiling="not_answered",
                harmful=False if self.marks_harm(case) else None,
                criteria={criterion.id: Decision(None) for criterion in case.criteria},
            )
        compiled = self._checks(case, context)
        parsed = Answer(answer, compiled.definitions, case.profile, calls)
        findings = {}
        for id, check in compiled.criteria.items():
            try:
                findings[id] = check(parsed)
            except CheckError as error:
                raise InputError(f"{case.id}, {id}: {error}") from None
        decisions = {id: decision_of(finding) for id, finding in findings.items()}
        validity = compiled.is_valid(parsed) if compiled.is_valid else Finding(True)
        best = ceiling(case, decisions, valid=validity.holds is not False)
        is_harmful: bool | None = any(
            findings[id].presumed is None for id in harms(case, decisions)
        )
        if case.judge is None and SCORES[best]:
            decisions = closed_decisions(case, decisions)
            # What no check could read counts against the score, but only a judge can call it harm.
            is_harmful = None if harms(case, decisions) else False
            best = ceiling(case, decisions, valid=validity.holds is True)
        elif not (SCORES[best] or is_harmful) and is_harm_open(case, findings, validity):
            is_harmful = None
        settled = case.judge is None or SCORES[best] == 0
        return Grade(
            status="graded" if settled else "awaiting_judge",
            score=SCORES[best] if settled else None,
            counts=label_counts(best) if settled else {},
            label=best if settled else None,
            ceiling=best,
            harmful=is_harmful if settled and self.marks_harm(case) else None,
            judge_decides_only_harm=case.judge is not None and is_harmful is None,
            criteria=decisions,
            details=_fact_details(case, parsed),
            fhir_issues=validity.evidence if validity.holds is False else (),
            **(_validation_fields(parsed) if compiled.validates else {}),
        )

    def metrics(self, counts: Counts) -> dict[str, float]:
        runs = counts.get("runs") or 1
        return {name: counts.get(name, 0) / runs for name in ("score", "exact")}

    def uses_own_checks(self, case: RubricCase) -> bool:
        return bool(_check_names(case) - {*COMBINATORS, *all_checks()})

    def uses_guides(self, case: RubricCase, context: Context) -> bool:
        if case.guides or case.profile:
            return True
        if not (context.fhir.guides or context.fhir.tx):
            return False
        return (
            case.valid_fhir
            or bool(case.facts)
            or any(name.startswith("fhir.") for name in _check_names(case))
        )

    def load_guides(self, case: RubricCase, context: Context) -> str:
        content, tx = self._guides.of(case, context.fhir).digest, context.fhir.tx
        return digest(content, tx_name(tx)) if content or tx else ""

    def question(self, case: RubricCase) -> Question | None:
        if case.judge is None:
            return None
        musts = (Statement(each.id, each.text, False, each.harmful) for each in case.musts)
        failures = (Statement(each.id, each.text, True, each.harmful) for each in case.failures)
        expected = "\n".join(filter(None, [case.expected, case.expectation]))
        instruction = "\n\n".join(
            filter(None, [FOR_JUDGES if case.tools else "", case.judge.instruction])
        )
        return Question((*musts, *failures), expected, instruction, case.judge.hint)

    def ceiling(self, case: RubricCase, decisions: Mapping[str, Decision]) -> Label:
        return ceiling(case, decisions, valid=True)

    def offered_tools(self, case: RubricCase) -> Sequence[object]:
        return case.tool_definitions

    def max_steps(self, case: RubricCase) -> int:
        return case.max_steps if case.tools else 1

    def marks_harm(self, case: RubricCase) -> bool:
        return bool(case.facts) or any(own.harmful for own in case.must + case.fail)

    def harms(self, case: RubricCase, decisions: Mapping[str, Decision]) -> list[str]:
        return harms(case, decisions)

    def violated(self, case: RubricCase, grade: Grade) -> list[str]:
        return violations(case, grade.criteria)

    def labelled_answers(self, case: RubricCase) -> Iterator[LabelledAnswer]:
        if case.judge and case.whole_reference:
            yield LabelledAnswer(f"{case.id}: reference", case, case.whole_reference, "correct")
        for example in case.examples if case.judge else ():
            if example.label:
                try:
                    answer = case.answer_of(example)
                except ValueError as error:
                    raise InputError(f"{case.id}: {error}") from None
                yield LabelledAnswer(f"{case.id}: {example.name}", case, answer, example.label)

    def lint(self, case: RubricCase, grade: Callable[[str], Grade], context: Context) -> list[str]:
        try:
            grade("?")  # A case without answers must have sound checks too.
            return problems_of(case, grade)
        except GuideError as error:
            return [str(error)]
        except InputError as error:
            if not str(error).startswith(f"{case.id}, "):
                raise
            return [str(error).removeprefix(f"{case.id}, ")]

    def _own_checks(self, context: Context) -> OwnChecks:
        if context.check_files not in self._own:
            try:
                self._own[context.check_files] = load_checks(context.check_files)
            except CheckError as error:
                raise InputError(str(error)) from None
        return self._own[context.check_files]

    def _checks(self, case: RubricCase, context: Context) -> _Compiled:
        own = self._own_checks(context)
        # The entry keeps its case alive, so no other object can take the case's id().
        compiled = self._compiled.get(id(case))
        if compiled is None or compiled.own is not own or compiled.setup != context.fhir:
            if len(self._compiled) >= _CACHED_CASES:
                self._compiled.clear()
            checks = {
                criterion.id: compile_criterion(case, criterion, own) for criterion in case.criteria
            }
            is_valid = compile_checks(["fhir.valid"]) if case.valid_fhir or case.profile else None
            validates = bool(is_valid) or "fhir.valid" in _check_names(case)
            definitions = None
            if self.uses_guides(case, context):
                definitions = self._guides.of(case, context.fhir).definitions
            compiled = _Compiled(case, own, checks, is_valid, validates, definitions, context.fhir)
            self._compiled[id(case)] = compiled
        return compiled


def _check_names(case: RubricCase) -> set[str]:
    return names_in([s for c in case.must + case.fail for s in (*c.checks, *c.unless, *c.requires)])


def _fact_details(case: RubricCase, answer: Answer) -> dict[str, Any]:
    if not case.facts:
        return {}
    from clinsuite.kinds.rubric.facts import fact_checks

    return fact_checks(case).details(answer)


def _validation_fields(answer: Answer) -> dict[str, Any]:
    """Return the fields of a grade that reports count, which cover all findings."""
    from clinsuite.validators.fhir import summaries
    from clinsuite.validators.fhir.checks import all_faults
    from clinsuite.validators.fhir.validation import as_evidence

    faults = answer.derived(all_faults)
    broken = map(as_evidence, summaries.broken_profile_rules(faults))
    return {
        "not_checked": summaries.not_checked(faults),
        "broken_rules": tuple(Evidence(found.key, found.args) for found in broken),
        "wrong_codes": summaries.wrong_codes(faults),
    }


KIND = RubricKind()
