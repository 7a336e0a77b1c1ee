"""Runs a model's Bundle generator, and grades whom the trial's query then finds."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from clinsuite.catalog.errors import InputError
from clinsuite.judges.core import Attempt, Context, Generate, Host, Kind, RunProgram
from clinsuite.judges.grades import Counts, Grade
from clinsuite.kinds.cohort import outcome
from clinsuite.kinds.cohort.case import CohortCase
from clinsuite.kinds.cohort.code import code_in
from clinsuite.kinds.cohort.criterion import Criterion


class CohortKind(Kind[CohortCase]):
    """Solves and grades cohort cases.

    It imports `steps` late, since reports need none of the sandbox and are made on any system.
    """

    observes = True
    rubric_form = ("cohort", 2)

    def rubric(self, case: CohortCase) -> object:
        gold = sorted({entry.patient for entry in case.gold})
        return [case.service_code, case.patients, gold, case.now.isoformat()]

    def prepare(self, cases: Sequence[CohortCase], context: Context) -> None:
        from clinsuite.kinds.cohort.steps import check_set_up

        for case in cases:
            Criterion.of(case)
        check_set_up(context)

    async def solve(self, case: CohortCase, generate: Generate, run: RunProgram) -> Attempt:
        from clinsuite.kinds.cohort.steps import observe

        attempt = await super().solve(case, generate, run)
        seen = await run(observe, Criterion.of(case), code_in(attempt.answer))
        return replace(attempt, observed=seen.model_dump(exclude_defaults=True))

    def assess(self, case: CohortCase, attempt: Attempt, context: Context) -> Grade:
        seen = outcome.Outcome.model_validate(attempt.observed)
        return seen.against(list(dict.fromkeys(entry.patient for entry in case.gold))).grade()

    def observation_inputs(self, case: CohortCase) -> object:
        return [case.service_code, case.patients, case.now.isoformat()]

    def has_paid_calls(self, attempt: Attempt) -> bool:
        return bool(attempt.observed.get("model_calls"))

    def metrics(self, counts: Counts) -> dict[str, float]:
        return outcome.metrics(counts)

    def baselines(self, cases: Sequence[CohortCase]) -> Mapping[str, Mapping[str, Grade]]:
        criteria = {case.id: Criterion.of(case) for case in cases}
        return {
            "nobody": {id: grade_of((), c) for id, c in criteria.items()},
            "everybody": {id: grade_of(c.patients, c) for id, c in criteria.items()},
        }

    def lint(self, case: CohortCase, grade: Callable[[str], Grade], context: Context) -> list[str]:
        try:
            criterion = Criterion.of(case)
        except InputError as error:
            return [str(error).removeprefix(f"{case.id}: ")]
        return [*_gold_faults(case, criterion), *_code_faults(case, criterion, grade, context)]


def grade_of(found: Iterable[str], criterion: Criterion) -> Grade:
    """Return the grade of a method that names these patients without any code."""
    return outcome.Outcome(found=list(found)).against(criterion.gold).grade()


def _gold_faults(case: CohortCase, criterion: Criterion) -> Iterator[str]:
    if len(criterion.gold) < len(case.gold):
        yield "gold names a patient twice"
    for entry in case.gold:
        texts = (report["text"] for report in criterion.patients[entry.patient])
        if entry.evidence and not any(entry.evidence in text for text in texts):
            yield f"the evidence for {entry.patient} is not in the record: {entry.evidence!r}"


def _code_faults(
    case: CohortCase, criterion: Criterion, grade: Callable[[str], Grade], context: Context
) -> Iterator[str]:
    from clinsuite.kinds.cohort.steps import ReadyBundles, observe

    on_empty_server = observe(criterion, ReadyBundles(()), Host(context))
    if on_empty_server.cause:
        yield f"the query fails on an empty server: {on_empty_server.cause.text('en')}"
    elif on_empty_server.found:
        yield f"the query finds {on_empty_server.found[0]} before any generator has run"
    elif case.reference and not (result := grade(case.reference)).score:
        yield f"the reference scores 0. {result.reason}"


KIND = CohortKind()
