"""Prints the plan or the result of `suite run`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from clinsuite import Acceptance, PlannedCalls, RunResult, SeriesScore, Usage
from clinsuite.cli.output import note, print_json, print_table, say
from clinsuite.cli.wording import dollars, words


def print_plan(plan: Sequence[PlannedCalls], as_json: bool) -> None:
    if as_json:
        for row in plan:
            print_json(asdict(row))
        return
    print_table(
        words("plan_header").split("|"),
        (
            [
                row.model,
                words(f"role_{row.role}"),
                row.calls,
                row.input_tokens,
                row.output_tokens,
                dollars(row.cost),
                row.destination,
            ]
            for row in plan
        ),
        words("plan_title"),
    )
    say(words("plan_help"))


def print_result(result: RunResult, lang: str, as_json: bool) -> None:
    if as_json:
        verdicts = {(own.contestant.slug, own.series): own for own in result.acceptance}
        for row in result.scores:
            own = verdicts.get((row.contestant.slug, row.series))
            more = {"acceptance": own and _fields(own), "report": str(result.report)}
            print_json({**_record(row), **more})
    elif result.report:
        for table in result.tables(lang):
            print_table(*table)
        if result.acceptance:
            print_table(*result.acceptance_table(lang))
        for line in (*result.not_checked(lang), *result.accepted(lang)):
            say(line)
        models, judges = _spent(result.model_usage), _spent(result.judge_usage)
        say(words("new_calls", models=models, judges=judges))
        say(words("report", path=result.report))
    _note_only_reasoning(result.scores)
    for problem in result.problems:
        note(problem)
    if result.problems:
        note(words("go_on"))
    elif waiting := sum(row.open for row in result.scores):
        note(words("awaiting", n=waiting))
    if suspended := sum(row.suspended for row in result.scores):
        note(words("suspended", n=suspended))
    for line in (*result.remarks, *result.shortfalls):
        note(line)


def _note_only_reasoning(scores: Sequence[SeriesScore]) -> None:
    counts: Counter[str] = Counter()
    for row in scores:
        counts[row.contestant.title] += row.only_reasoning
    for title, count in (+counts).items():
        note(words("only_reasoning", model=title, n=count))


def _record(row: SeriesScore) -> dict[str, object]:
    return {"model": row.contestant.name, "title": row.contestant.title, **_fields(row)}


def _fields(row: SeriesScore | Acceptance) -> dict[str, object]:
    return {name: value for name, value in asdict(row).items() if name != "contestant"}


def _spent(usage: Usage) -> str:
    return words("spent", n=usage.calls, cost=dollars(usage.cost)) if usage.calls else "0"
