"""Prints the plan or the result of `suite run`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from clinsuite import PlannedCalls, RunResult, SeriesScore, Usage
from clinsuite.cli.output import note, print_json, print_table, say


def print_plan(plan: Sequence[PlannedCalls], as_json: bool) -> None:
    if as_json:
        for row in plan:
            print_json(asdict(row))
        return
    print_table(
        ["Model", "Role", "Calls", "Tokens in", "Tokens out", "Estimated cost", "Sent to"],
        (
            [
                row.model,
                row.role,
                row.calls,
                row.input_tokens,
                row.output_tokens,
                _cost(row.cost),
                row.destination,
            ]
            for row in plan
        ),
        "Calls still to be made",
    )
    say("Tokens are estimates. A judge's calls are the most: validators may settle an answer.")


def print_result(result: RunResult, lang: str, as_json: bool) -> None:
    if as_json:
        for row in result.scores:
            print_json({**_record(row), "report": str(result.report)})
    elif result.report:
        for table in result.tables(lang):
            print_table(*table)
        for line in result.not_checked(lang):
            say(line)
        models, judges = _spent(result.model_usage), _spent(result.judge_usage)
        say(f"New calls: {models} to models, {judges} to judges.")
        say(f"Report: {result.report}")
    _note_only_reasoning(result.scores)
    for problem in result.problems:
        note(problem)
    if result.problems:
        note("All that arrived is stored. Run the same command again to go on from there.")
    elif waiting := sum(row.open for row in result.scores):
        note(f"Answers awaiting a judge: {waiting}. Grade them with `suite judge --judge NAME`.")
    if suspended := sum(row.suspended for row in result.scores):
        note(
            f"Overrides suspended, as the criteria have changed: {suspended}. "
            "`suite review export FILE` lists them for review."
        )
    for shortfall in result.shortfalls:
        note(shortfall)


def _note_only_reasoning(scores: Sequence[SeriesScore]) -> None:
    counts: Counter[str] = Counter()
    for row in scores:
        counts[row.contestant.title] += row.only_reasoning
    for title, count in (+counts).items():
        note(
            f"{title}, replies that hold only reasoning: {count}. They count as not answered. "
            "If they were cut off, raise max_tokens; if not, check the server's reasoning parser."
        )


def _record(row: SeriesScore) -> dict[str, object]:
    figures = asdict(row)
    del figures["contestant"]
    return {"model": row.contestant.name, "title": row.contestant.title, **figures}


def _spent(usage: Usage) -> str:
    return f"{usage.calls} (cost {_cost(usage.cost)})" if usage.calls else "0"


def _cost(dollars: float | None) -> str:
    return "unknown" if dollars is None else f"${dollars:.4f}"
