"""Assembles the `suite` command, which calls the public API and nothing below it.

Each module declares commands, and imports the API only when one is run.
"""

import gc
import io
import logging
import sys
from typing import Annotated

import typer

from clinsuite import InputError, Stopped
from clinsuite.cli import (
    authoring,
    cohort,
    importing,
    judging,
    qc,
    reporting,
    reviewing,
    running,
    store,
    validating,
    viewing,
)
from clinsuite.cli.output import Notes, drop_output, note, say
from clinsuite.cli.wording import speak

app = typer.Typer(
    help="Evaluate language models on FHIR and clinical text in German, English and Chinese.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for module in (running, reporting, viewing, judging, validating, authoring, importing, store):
    app.add_typer(module.commands)
app.add_typer(reviewing.commands, name="review")
app.add_typer(cohort.commands, name="cohort")
app.add_typer(qc.commands, name="qc")


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from clinsuite import Suite

        say(f"clinsuite {Suite.version()}")
        raise typer.Exit


@app.callback()
def _start(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the release."),
    ] = False,
) -> None:
    speak(None)


def main() -> None:
    # Validation makes many short-lived objects. Python 3.11's default of 700 searches too often.
    gc.set_threshold(20_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    logging.lastResort = Notes(logging.WARNING)
    try:
        app(prog_name="suite")
    except InputError as error:
        note(f"Error: {error}")
        sys.exit(2)
    except Stopped as stop:
        note(stop)
        sys.exit(1)
    except BrokenPipeError:
        drop_output()  # The reader, such as `head`, has enough.
        sys.exit(1)
    finally:
        gc.freeze()  # or Python searches all objects for cycles before it exits
