"""`suite review`."""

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
    from clinsuite.catalog.loader import Selection, load_catalog
    from clinsuite.reviewing import write_sheet
    from clinsuite.runners.store import Store
    from clinsuite.settings import load_settings

    settings = load_settings(config, catalog=catalog, store=store)
    chosen = load_catalog(settings.catalog).select(Selection(series or (), cases or ()))
    with Store.open(settings.store, create=False) as results:
        count = write_sheet(file, chosen, results, models or ())
    say(f"Runs in {file}: {count}. Fill in new_label and reason, then: suite review import {file}")


@commands.command("import")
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
