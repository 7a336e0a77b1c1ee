"""The grader of cohort generators."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from clinsuite.catalog.errors import InputError
from clinsuite.judges.core import Context, Kind
from clinsuite.judges.grades import Counts, Grade
from clinsuite.kinds.cohort import outcome
from clinsuite.kinds.cohort.case import CohortCase
from clinsuite.kinds.cohort.code import code_in
from clinsuite.kinds.cohort.criterion import Criterion


class CohortKind(Kind[CohortCase]):
    """Imports `steps` late: reports need none of the sandbox, and are made on any system."""

    slow = True
    rubric_form = ("cohort", 2)

    def rubric(self, case: CohortCase) -> object:
        gold = sorted({entry.patient for entry in case.gold})
        return [case.service_code, case.patients, gold, case.now.isoformat()]

    def prepare(self, cases: Sequence[CohortCase], options: Context) -> None:
        from clinsuite.kinds.cohort.steps import check_set_up

        for case in cases:
            Criterion.of(case)
        check_set_up(options)

    def assess(self, case: CohortCase, answer: str, options: Context) -> Grade:
        from clinsuite.kinds.cohort.steps import attempt

        return attempt(Criterion.of(case), code_in(answer), options).grade()

    def metrics(self, counts: Counts) -> dict[str, float]:
        return outcome.metrics(counts)

    def baselines(self, cases: Sequence[CohortCase]) -> Mapping[str, Mapping[str, Grade]]:
        criteria = {case.id: Criterion.of(case) for case in cases}
        return {
            "nobody": {id: grade_of((), c) for id, c in criteria.items()},
            "everybody": {id: grade_of(c.patients, c) for id, c in criteria.items()},
        }

    def lint(self, case: CohortCase, options: Context) -> list[str]:
        try:
            criterion = Criterion.of(case)
        except InputError as error:
            return [str(error).removeprefix(f"{case.id}: ")]
        return [*_gold_faults(case, criterion), *_code_faults(case, criterion, options)]


def grade_of(found: Iterable[str], criterion: Criterion) -> Grade:
    """For a method that names these patients without any code."""
    result = outcome.Outcome()
    result.compare(found, criterion.gold)
    return result.grade()


def _gold_faults(case: CohortCase, criterion: Criterion) -> Iterator[str]:
    if len(criterion.gold) < len(case.gold):
        yield "gold names a patient twice"
    for entry in case.gold:
        texts = (report["text"] for report in criterion.patients[entry.patient])
        if entry.evidence and not any(entry.evidence in text for text in texts):
            yield f"the evidence for {entry.patient} is not in the record: {entry.evidence!r}"


def _code_faults(case: CohortCase, criterion: Criterion, options: Context) -> Iterator[str]:
    from clinsuite.kinds.cohort.steps import ReadyBundles, attempt

    unfed = attempt(criterion, ReadyBundles(()), options)
    if unfed.cause:
        yield f"the query fails on an empty server: {unfed.cause.text('en')}"
    elif unfed.found:
        yield f"the query finds {unfed.found[0]} before any generator has run"
    elif case.reference:
        result = attempt(criterion, case.reference, options)
        if not result.counts["score"]:
            yield f"the reference scores 0. {result.reason}"


KIND = CohortKind()
