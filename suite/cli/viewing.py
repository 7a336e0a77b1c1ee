"""Declares `suite view`."""

import gc
import sys
from contextlib import nullcontext, suppress
from typing import Annotated

import typer

from clinsuite.cli import options
from clinsuite.cli.output import note, print_json, say
from clinsuite.cli.wording import speak, words

commands = typer.Typer()


@commands.command()
def view(
    port: Annotated[int, typer.Option("--port", metavar="N", help="0 picks a free one.")] = 0,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address, and open no browser.")
    ] = False,
    example: Annotated[
        bool, typer.Option("--example", help="Open the shipped results of small local models.")
    ] = False,
    lang: options.Lang = None,
    catalog: options.CatalogDir = None,
    store: options.StoreFile = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Serve the store's pages live on 127.0.0.1, until Ctrl-C. Calls no model."""
    from clinsuite import InputError, Suite
    from clinsuite.cli.browser import opened

    if example and (config or catalog or store):
        raise InputError("--example has its own store. Leave out --store, --catalog and --config.")
    suite = None if example else Suite(config, catalog=catalog, store=store)
    speak(lang or (suite.lang if suite else None))
    serve = suite.view if suite else Suite.view_example
    with serve(port=port, lang=lang) as served, suppress(KeyboardInterrupt):
        gc.freeze()  # Searching all results for cycles would hold up a page now and then.
        if json:
            print_json({"url": served.url})
        else:
            say(served.url)
        sys.stdout.flush()
        note(words("serving"))
        if suite and not suite.store.exists():
            note(words("no_store_yet", store=suite.store))
        with nullcontext() if no_browser else opened(served.url):
            served.wait()
    note(words("viewer_stopped"))
