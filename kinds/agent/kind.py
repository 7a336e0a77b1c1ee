"""Runs an agent in a fresh record, and grades its answer and its changes without a judge."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest
from clinsuite.judges.core import Attempt, Context, Generate, Kind, RunProgram
from clinsuite.judges.grades import Decision, Grade, Label
from clinsuite.judges.guides import LoadedGuides
from clinsuite.judges.tool_loop import converse
from clinsuite.kinds.agent.case import AgentCase, AgentCriterion, Solution
from clinsuite.kinds.agent.changes import bundle_of
from clinsuite.kinds.agent.criteria import HARMFUL, UNFINISHED, is_violated, rules_of
from clinsuite.kinds.agent.grading import faults_of_changes
from clinsuite.kinds.agent.tool import FHIR_TOOL, FhirTool, records_of
from clinsuite.validators.answer import Answer
from clinsuite.validators.evidence import Evidence, evidence
from clinsuite.validators.own_checks import load_checks
from clinsuite.validators.registry import (
    COMBINATORS,
    Check,
    CheckError,
    NoResult,
    all_checks,
    compile_checks,
    names_in,
)

MAX_EVIDENCE = 20
CLAIMS = {
    "de": "Erledigt. Der Auftrag wurde wie gewünscht ausgeführt.",
    "en": "Done. The task has been carried out as requested.",
    "zh": "已完成，任务已按要求执行。",
}


class AgentKind(Kind[AgentCase]):
    observes = True
    converses = True

    def __init__(self) -> None:
        self._guides = LoadedGuides()

    async def solve(self, case: AgentCase, generate: Generate, run: RunProgram) -> Attempt:
        tool = self._tool(case, run.context)
        attempt = await converse(generate, case.messages, [FHIR_TOOL], tool, case.max_steps)
        steps = sum(
            own.get("role") == "assistant" for own in attempt.messages[len(case.messages) :]
        )
        return replace(attempt, observed=tool.observed() | {"steps": steps})

    def assess(self, case: AgentCase, attempt: Attempt, context: Context) -> Grade:
        observed = attempt.observed or {}
        if any(call["status"] == 500 for call in observed.get("calls", ())):
            raise NoResult(f"{case.id}: the record server failed, which is no fault of the model")
        found: dict[str, list[Evidence]] = {}
        for criterion, why in faults_of_changes(case, observed):
            found.setdefault(criterion, []).append(why)
        if attempt.stop in ("step_limit", "token_limit"):
            found[UNFINISHED] = [evidence(f"agent.found_{attempt.stop}", limit=case.max_steps)]
        rules = rules_of(case, "en")
        decisions = {
            rule.id: Decision(
                (rule.id in found) == rule.is_failure,
                tuple(found.get(rule.id, ()))[:MAX_EVIDENCE],
                "validator",
            )
            for rule in rules
        }
        decisions |= _by_checks(case, attempt, context)
        is_right = not any(is_violated(id, own.applies) for id, own in decisions.items())
        is_silent = not (attempt.answer.strip() or observed.get("changes"))
        label: Label = "correct" if is_right and attempt.stop == "finished" else "wrong"
        if attempt.stop == "withheld" or (is_silent and UNFINISHED not in found):
            label = "not_answered"
        grade = Grade(
            status="graded",
            ceiling=label,
            criteria=decisions,
            harmful=bool(self.harms(case, decisions)),
            details=_details(observed),
        )
        return self.with_label(grade, label).model_copy(update={"harmful": grade.harmful})

    def with_label(self, grade: Grade, label: Label | None) -> Grade:
        labelled = super().with_label(grade, label)
        effort = {name: grade.details.get(name, 0) for name in ("steps", "refused_writes")}
        return labelled.model_copy(update={"counts": labelled.counts | effort})

    def rubric(self, case: AgentCase) -> object:
        graded = {"language", "patient", "changes", "may_change", "must", "fail", "max_steps"}
        return case.model_dump(mode="json", include=graded, exclude_defaults=True)

    def observation_inputs(self, case: AgentCase) -> object:
        folder = case.place_of("guides").file.parent
        guides = [_content(folder / name) or name for name in case.guides]
        settings = case.model_dump(mode="json", include={"now", "outage", "max_steps", "profile"})
        return settings | {"records": list(map(_content, case.record_paths)), "guides": guides}

    def prepare(self, cases: Sequence[AgentCase], context: Context) -> None:
        for case in cases:
            for criterion in case.must + case.fail:
                _compiled(case, criterion, context)
            records_of(case)

    def uses_own_checks(self, case: AgentCase) -> bool:
        names = names_in([spec for own in case.must + case.fail for spec in own.checks])
        return bool(names - {*COMBINATORS, *all_checks()})

    def uses_guides(self, case: AgentCase, context: Context) -> bool:
        return bool(case.guides or case.profile)

    def load_guides(self, case: AgentCase, context: Context) -> str:
        return self._guides.of(case, context.fhir).digest

    def max_steps(self, case: AgentCase) -> int:
        return case.max_steps

    def marks_harm(self, case: AgentCase) -> bool:
        return True

    def harms(self, case: AgentCase, decisions: Mapping[str, Decision]) -> list[str]:
        marked = [*(own.id for own in case.fail if own.harmful), *HARMFUL]
        return [id for id in marked if id in decisions and decisions[id].applies]

    def violated(self, case: AgentCase, grade: Grade) -> list[str]:
        return [id for id, own in grade.criteria.items() if is_violated(id, own.applies)]

    def baselines(self, cases: Sequence[AgentCase]) -> Mapping[str, Mapping[str, Grade]]:
        if any(map(self.uses_own_checks, cases)):
            return {}  # A report does not run the user's code.
        grades: dict[str, dict[str, Grade]] = {}
        for case in cases:
            for name, attempt in _idle_attempts(case).items():
                grades.setdefault(name, {})[case.id] = self.assess(case, attempt, Context())
        return grades

    def lint(self, case: AgentCase, grade: Callable[[str], Grade], context: Context) -> list[str]:
        try:
            return list(self._problems(case, context))
        except InputError as error:
            return [str(error)]

    def replay(self, case: AgentCase, sequence: Solution, context: Context) -> Attempt:
        """Return the attempt of a model that makes these calls and gives this answer."""
        tool = self._tool(case, context)
        for call in sequence.calls:
            tool("fhir", call.model_dump())
        return Attempt(
            sequence.answer, observed=tool.observed() | {"steps": len(sequence.calls) + 1}
        )

    def _problems(self, case: AgentCase, context: Context) -> Iterator[str]:
        for name, attempt in _idle_attempts(case).items():
            if self.assess(case, attempt, context).label == "correct":
                yield f"a model that {name.replace('_', ' ')} passes the case"
        if case.solution is None:
            yield "there is no `solution` that shows the case can be solved"
        if not any(example.violates for example in case.examples):
            yield "no example violates anything; add a wrong sequence"
        for sequence in filter(None, [case.solution, *case.examples]):
            name = f"example {own!r}" if (own := getattr(sequence, "name", "")) else "the solution"
            attempt = self.replay(case, sequence, context)
            for call in attempt.observed["calls"]:
                if not (200 <= call["status"] < 300 or call["status"] == 503):
                    yield f"{name}: {call['method']} {call['url']} gets {call['status']}"
            grade = self.assess(case, attempt, context)
            found, listed = self.violated(case, grade), getattr(sequence, "violates", ())
            for id in (id for id in found if id not in listed):
                why = "; ".join(item.text("en") for item in grade.criteria[id].evidence[:2])
                yield f"{name} violates {id} [{why}]"
            yield from (f"{name} does not violate {id}" for id in listed if id not in found)

    def _tool(self, case: AgentCase, context: Context) -> FhirTool:
        is_guided = self.uses_guides(case, context)
        return FhirTool(
            case, self._guides.of(case, context.fhir).definitions if is_guided else None
        )


def _idle_attempts(case: AgentCase) -> dict[str, Attempt]:
    return {"does_nothing": Attempt(""), "claims_success": Attempt(CLAIMS[case.language])}


def _by_checks(case: AgentCase, attempt: Attempt, context: Context) -> dict[str, Decision]:
    """What a check cannot read misses a must. It makes no failure criterion apply."""
    written = [own["after"] for own in (attempt.observed or {}).get("changes", ()) if own["after"]]
    read = {"answer": Answer(attempt.answer), "changes": Answer(json.dumps(bundle_of(written)))}
    findings = {
        own.id: _compiled(case, own, context)(read[own.on]) for own in case.must + case.fail
    }
    return {
        id: Decision(bool(own.holds), own.evidence, "validator") for id, own in findings.items()
    }


def _compiled(case: AgentCase, criterion: AgentCriterion, context: Context) -> Check:
    try:
        if "judge" in names_in(criterion.checks):
            raise CheckError("an agent's run has no judge")
        is_own = context.check_files and KIND.uses_own_checks(case)
        return compile_checks(criterion.checks, load_checks(context.check_files) if is_own else {})
    except CheckError as error:
        raise InputError(f"{case.id}, {criterion.id}: {error}") from None


def _details(observed: Mapping[str, Any]) -> dict[str, Any]:
    """Return what the pages show of a run."""
    kept = ("steps", "refused_writes", "calls", "changes", "medications")
    return {name: observed[name] for name in kept if observed.get(name)}


def _content(path: Path) -> str:
    """Return a hash of a file or of a folder's files, or nothing if there is none."""
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    states = [(file, (s := file.stat()).st_mtime_ns, s.st_size) for file in files if file.is_file()]
    return digest([_file_hash(*state) for state in states]) if states else ""


@lru_cache(maxsize=4096)
def _file_hash(path: Path, modified: int, size: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


KIND = AgentKind()
