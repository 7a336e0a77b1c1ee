"""Declares `suite models`, `suite delete` and `suite salvage`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clinsuite import InputError
from clinsuite.cli import options
from clinsuite.cli.output import say
from clinsuite.cli.wording import speak

if TYPE_CHECKING:
    from clinsuite import Deletion

commands = typer.Typer()


@commands.command()
def models(
    lang: options.Lang = None,
    store: options.StoreFile = None,
    config: options.ConfigFile = None,
    as_json: options.Json = False,
) -> None:
    """List the contestants in the store."""
    from clinsuite import Suite
    from clinsuite.cli.store_summary import print_models

    suite = Suite(config, store=store)
    speak(lang or suite.lang)
    print_models(suite.models(), as_json)


@commands.command()
def delete(
    models: Annotated[
        list[str] | None,
        typer.Option(
            "--model", metavar="NAME", help="As `suite models` lists it, or its hash. Repeatable."
        ),
    ] = None,
    cases: options.Cases = None,
    series: options.Series = None,
    stale: Annotated[
        bool, typer.Option("--stale", help="The runs of changed prompts and of removed cases.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    lang: options.Lang = None,
    catalog: options.CatalogDir = None,
    store: options.StoreFile = None,
    config: options.ConfigFile = None,
) -> None:
    """Delete the runs that fit every filter, and leave none of their text in the store."""
    from clinsuite import Suite
    from clinsuite.cli import store_summary as summary

    suite = Suite(config, catalog=catalog, store=store)
    speak(lang or suite.lang)

    def confirm(deletion: "Deletion") -> bool:
        summary.print_planned(deletion, suite.store)
        if yes or not deletion.models:
            return yes
        if not (sys.stdin and sys.stdin.isatty()):
            raise InputError(summary.NO_TERMINAL)
        return summary.ask()

    deletion = suite.delete(
        models=models or (), cases=cases or (), series=series or (), stale=stale, confirm=confirm
    )
    if deletion.models:
        summary.print_deleted(deletion)
        if not deletion.done:
            raise typer.Exit(1)


@commands.command()
def salvage(
    file: Annotated[Path, typer.Argument(metavar="NEW", help="The new store to write.")],
    store: options.StoreFile = None,
    config: options.ConfigFile = None,
) -> None:
    """Copy what can still be read of a damaged store into a new one."""
    from clinsuite import Suite

    replies = Suite(config, store=store).salvage(file)
    say(f"Replies saved: {replies}. Repeat your run with --store {file}. Overrides may be lost.")
