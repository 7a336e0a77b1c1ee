"""Declares `suite review`."""

from pathlib import Path
from typing import Annotated

import typer

from clinsuite.cli import options as opt
from clinsuite.cli.output import say

commands = typer.Typer(help="Overrule labels in a spreadsheet.", no_args_is_help=True)
Sheet = Annotated[Path, typer.Argument(metavar="FILE", help="CSV or xlsx.")]


@commands.command("export")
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
    from clinsuite import Selection, Suite

    suite = Suite(config, catalog=catalog, store=store)
    runs, suspended = suite.export_review(file, Selection(series, cases), models=models or ())
    say(f"Runs in {file}: {runs}. Fill in new_label and reason.")
    say(f"Then: suite review import {file}")
    if suspended:
        say(f"The first {suspended} rows have a suspended override: give a new_label or `none`.")


@commands.command("import")
def import_sheet(
    file: Sheet,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Of a CSV file, such as cp1252. Default: UTF-8."),
    ] = None,
    catalog: opt.CatalogDir = None,
    store: opt.StoreFile = None,
    config: opt.ConfigFile = None,
) -> None:
    """Store a sheet's new labels as overrides. The new_label `none` withdraws one."""
    from clinsuite import Suite

    count = Suite(config, catalog=catalog, store=store).import_review(file, encoding=encoding)
    say(f"Overrides changed: {count}. `suite report` shows them.")
