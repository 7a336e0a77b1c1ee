"""Declares `suite calibrate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clinsuite.cli import options as opt
from clinsuite.cli.output import print_json, print_table, say

if TYPE_CHECKING:
    from clinsuite import Calibration

commands = typer.Typer()


@commands.command()
def calibrate(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="CSV, xlsx or JSON Lines. Default: the catalogue's examples and your reviews."
        ),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of the file, such as gbk. Default: UTF-8.")
    ] = None,
    judges: opt.Judges = None,
    overrides: Annotated[
        bool, typer.Option("--overrides", help="Use the overrides in the store as labels.")
    ] = False,
    reviews: Annotated[
        bool,
        typer.Option(
            "--reviews", help="Use the overrides, and the labels that reviewers agree on."
        ),
    ] = False,
    series: opt.Series = None,
    cases: opt.Cases = None,
    languages: opt.Languages = None,
    api_base: opt.ApiBase = None,
    api_key_env: opt.ApiKeyEnv = None,
    judge_api_base: opt.JudgeApiBase = None,
    judge_api_key_env: opt.JudgeApiKeyEnv = None,
    concurrency: opt.Concurrency = None,
    timeout: opt.Timeout = None,
    max_cost: opt.MaxCost = None,
    catalog: opt.CatalogDir = None,
    store: opt.StoreFile = None,
    config: opt.ConfigFile = None,
    as_json: opt.Json = False,
) -> None:
    """Measure a judge against labelled answers."""
    from clinsuite import Selection, Suite

    suite = Suite(
        config,
        catalog=catalog,
        store=store,
        api_base=api_base,
        api_key_env=api_key_env,
        judge_api_base=judge_api_base,
        judge_api_key_env=judge_api_key_env,
        concurrency=concurrency,
        timeout=timeout,
    )
    selection = Selection(series, cases, languages=languages)
    results = suite.calibrate(
        judges or (),
        selection,
        file=file,
        encoding=encoding,
        overrides=overrides,
        reviews=reviews,
        max_cost=max_cost,
    )
    for result in results:
        (_print_record if as_json else _print_calibration)(result)
    if any(result.judge_errors for result in results):
        raise typer.Exit(1)


def _print_record(result: "Calibration") -> None:
    from dataclasses import asdict

    print_json(
        {
            "judge": result.judge,
            "n": len(result.comparisons),
            "agreement": result.agreement,
            "kappa": result.kappa,
            "weighted_kappa": result.weighted_kappa,
            "weighted_kappa_interval": result.weighted_kappa_interval,
            "with_reference": result.with_reference,
            "judge_errors": result.judge_errors,
            "settled_by_validators": result.settled_by_validators,
            "confusion": result.confusion,
            "worst": [asdict(item) for item in result.worst()],
        }
    )


def _print_calibration(result: "Calibration") -> None:
    kappa = "undefined" if result.kappa is None else f"{result.kappa:z.2f}"
    weighted = "undefined"
    if interval := result.weighted_kappa_interval:
        weighted = (
            f"{result.weighted_kappa:z.2f} (95 % interval {interval[0]:z.2f} to {interval[1]:z.2f})"
        )
    say(
        f"{result.judge}: agreement {result.agreement * 100:.1f} % on {len(result.comparisons)} "
        f"answers, Cohen's kappa {kappa}, weighted kappa {weighted}. Judge errors, counted as "
        f"disagreement: {result.judge_errors}. Left out, as the validators settle them: "
        f"{result.settled_by_validators}. `not_answered` counts as `wrong`."
    )
    if result.with_reference:
        say(
            f"The judge was shown a reference for {result.with_reference} of "
            f"{len(result.comparisons)} answers. It may do worse on cases that have none."
        )
    print_table(
        ["known \\ judge", *result.confusion["correct"]],
        ([label, *counts.values()] for label, counts in result.confusion.items()),
        "Confusion matrix",
    )
    if worst := result.worst():
        print_table(
            ["Answer", "Known", "Judge", "The judge's reason"],
            ([i.name, i.expected, i.given or "judge_error", i.reason[:300]] for i in worst),
            "Worst disagreements",
        )
