"""`suite calibrate` and `suite review`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clinsuite.cli import options as opt
from clinsuite.cli.output import print_json, print_table, say

if TYPE_CHECKING:
    from clinsuite.judges.calibration import Calibration

commands = typer.Typer()
review = typer.Typer(help="Overrule labels in a spreadsheet.", no_args_is_help=True)

Sheet = Annotated[Path, typer.Argument(metavar="FILE", help="CSV or xlsx.")]


@commands.command()
def calibrate(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="CSV, xlsx or JSON Lines. Default: the catalogue's examples and your overrides."
        ),
    ] = None,
    judges: opt.Judges = None,
    overrides: Annotated[
        bool, typer.Option("--overrides", help="Use the overrides in the store as labels.")
    ] = False,
    series: opt.Series = None,
    cases: opt.Cases = None,
    languages: opt.Languages = None,
    api_base: opt.ApiBase = None,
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
        concurrency=concurrency,
        timeout=timeout,
    )
    selection = Selection(series or (), cases or (), languages=languages or ())
    results = suite.calibrate(
        judges or (), selection, file=file, overrides=overrides, max_cost=max_cost
    )
    for result in results:
        (_print_record if as_json else _print_calibration)(result)
    if any(result.judge_errors for result in results):
        raise typer.Exit(1)


@review.command("export")
def export_sheet(
    file: Sheet,
    models: opt.Models = None,
    series: opt.Series = None,
    cases: opt.Cases = None,
    catalog: opt.CatalogDir = None,
    store: opt.StoreFile = None,
    config: opt.ConfigFile = None,
) -> None:
    """Write runs to a sheet. Fill in new_label and reason where you disagree."""
    from clinsuite.catalog.loader import Selection, load_catalog
    from clinsuite.reviewing import write_sheet
    from clinsuite.runners.store import Store
    from clinsuite.settings import load_settings

    settings = load_settings(config, catalog=catalog, store=store)
    chosen = load_catalog(settings.catalog).select(Selection(series or (), cases or ()))
    with Store.open(settings.store, create=False) as results:
        count = write_sheet(file, chosen, results, models or ())
    say(f"Runs in {file}: {count}. Fill in new_label and reason, then: suite review import {file}")


@review.command("import")
def import_sheet(
    file: Sheet,
    catalog: opt.CatalogDir = None,
    store: opt.StoreFile = None,
    config: opt.ConfigFile = None,
) -> None:
    """Store a sheet's new labels as overrides. The new_label `none` withdraws one."""
    from clinsuite.catalog.loader import load_catalog
    from clinsuite.reviewing import read_sheet
    from clinsuite.runners.store import Store
    from clinsuite.settings import load_settings

    settings = load_settings(config, catalog=catalog, store=store)
    with Store.open(settings.store, create=False) as results:
        count = read_sheet(file, load_catalog(settings.catalog), results)
    say(f"Overrides changed: {count}. `suite report` shows them.")


def _print_record(result: "Calibration") -> None:
    from dataclasses import asdict

    print_json(
        {
            "judge": result.judge,
            "n": len(result.comparisons),
            "agreement": result.agreement,
            "kappa": result.kappa,
            "judge_errors": result.judge_errors,
            "settled_by_validators": result.settled_by_validators,
            "confusion": result.confusion,
            "worst": [asdict(item) for item in result.worst()],
        }
    )


def _print_calibration(result: "Calibration") -> None:
    kappa = "undefined" if result.kappa is None else f"{result.kappa:.2f}"
    say(
        f"{result.judge}: agreement {result.agreement * 100:.1f} % on {len(result.comparisons)} "
        f"answers, Cohen's kappa {kappa}. Judge errors, counted as disagreement: "
        f"{result.judge_errors}. Left out, as the validators settle them: "
        f"{result.settled_by_validators}."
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
