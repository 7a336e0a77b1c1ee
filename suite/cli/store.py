"""Declares `suite salvage`."""

from pathlib import Path
from typing import Annotated

import typer

from clinsuite.cli import options
from clinsuite.cli.output import say

commands = typer.Typer()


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
