"""Declares the commands that work on the catalogue."""

import sys
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from clinsuite import InputError
from clinsuite.cli import options
from clinsuite.cli.memory import long_lived
from clinsuite.cli.output import note, print_json, say, standard_output
from clinsuite.cli.wording import speak, words

if TYPE_CHECKING:
    from clinsuite import Case

commands = typer.Typer()

CaseId = Annotated[str, typer.Argument(metavar="CASE", help="A case's id.")]

_LISTED = ("id", "series", "language", "kind", "title", "categories", "prompt_sha256")
_MAX_PROBLEMS = 100


@commands.command("list")
def list_cases(
    series: options.Series = None,
    case: options.Cases = None,
    category: options.Categories = None,
    language: options.Languages = None,
    limit: options.Limit = None,
    lang: options.Lang = None,
    catalog: options.CatalogDir = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """List the cases."""
    with long_lived():
        from clinsuite import Selection, Suite

        selection = Selection(series, case, category, language, limit)
        suite = Suite(config, catalog=catalog)
        speak(lang or suite.lang)
        cases = suite.cases(selection)
    if not cases:
        note(words("no_cases"))
    elif json:
        for listed in cases:
            template = listed.row.template if listed.row else None
            state = {"template": template, "locked": not listed.lock_fault}
            print_json({name: getattr(listed, name) for name in _LISTED} | state)
    else:
        say("\n".join(_list_lines(cases)))
    if unlocked := sum(bool(listed.lock_fault) for listed in cases):
        note(words("n_not_locked", n=unlocked))


def _list_lines(cases: Sequence["Case"]) -> Iterator[str]:
    header = words("list_header").split("|")
    id, series, language = map(_columns, header[:3])
    width = max(id, *(len(case.id) for case in cases))
    yield "  ".join([header[0] + " " * (width - id), *header[1:]])
    for case in cases:
        title = " ".join([words("not_locked")] * bool(case.lock_fault) + case.title.split())
        cells = f"{case.id:{width}}  {case.series:<{series}}  {case.language:{language}}"
        yield f"{cells}  {title}".rstrip()


def _columns(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(letter) == "W") for letter in text)


@commands.command()
def show(
    id: CaseId,
    catalog: options.CatalogDir = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Show a case: its criteria, and all that is sent to the model."""
    from clinsuite import Suite

    suite = Suite(config, catalog=catalog)
    if json:
        print_json(suite.case(id).model_dump(mode="json"))
    else:
        say(suite.show(id))


@commands.command()
def check(
    id: CaseId,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="One answer a file.")],
    lang: options.Lang = None,
    tx: options.Tx = None,
    catalog: options.CatalogDir = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Run a case's validators on answers, with no model. Exit 1 where they find a fault."""
    from clinsuite import Suite

    suite = Suite(config, catalog=catalog, tx=tx)
    spoken, faulty = speak(lang or suite.lang), False
    for file in files:
        result = suite.check(id, file, lang=spoken)
        faulty |= not result.passed
        if json:
            print_json({"file": str(file), **result.summary})
        else:
            say(f"{file}: {result.text}")
    raise typer.Exit(int(faulty))


@commands.command()
def facts(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="XML, JSON, NDJSON or an answer. - is standard input."),
    ],
    lang: Annotated[
        str, typer.Option("--lang", metavar="de|en|zh", help="Language of the text.")
    ] = "en",
    format: Annotated[
        str | None,
        typer.Option("--format", metavar="table|yaml|csv|json", help="Default: table."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="FILE", help="Write a sheet: .xlsx or .csv.")
    ] = None,
    case: Annotated[
        str | None,
        typer.Option("--case", metavar="ID", help="A sheet's case. Default: the file's name."),
    ] = None,
) -> None:
    """Show what a FHIR document says, as the facts that a case can expect."""
    from clinsuite import Suite

    format = format and format.lower()
    if out and format and out.suffix.lower() != f".{format}":
        raise InputError("--out writes a sheet by its suffix: leave out --format.")
    is_piped = str(file) == "-"
    table = Suite.facts(sys.stdin.buffer.read() if is_piped else file, lang=lang)
    case = case or ("" if is_piped else file.stem)
    if out:
        table.write(out, case)
        speak(lang)
        say(words("facts_written", out=out, n=len(table.facts)))
    elif format in (None, "table"):
        say(table.text().rstrip("\n"))
    else:
        with standard_output() as output:
            output.write(table.text(format, case).encode())
    for text in table.notes if out or format not in ("json", "yaml") else ():
        note(text)


@commands.command()
def init(
    folder: Annotated[
        Path, typer.Argument(metavar="[DIR]", help="Where suite.toml goes.")
    ] = Path(),
    catalog: Annotated[
        Path | None,
        typer.Option("--catalog", metavar="DIR", help="Default: catalog, beside suite.toml."),
    ] = None,
    language: Annotated[
        Literal["de", "en", "zh"], typer.Option("--language", help="Of the starter workbook.")
    ] = "de",
) -> None:
    """Start a catalogue of your own, with a suite.toml and a workbook for your cases."""
    from clinsuite import Suite

    started = Suite.init(folder, catalog=catalog, language=language)
    say(f"{started.config} names the catalogue {started.catalog}.")
    say(f"Fill in {started.workbook}, then: suite import {started.workbook.name}")
    say("`suite new ID` writes a case as files. `suite run --series 2` runs a bundled series.")


@commands.command()
def new(
    id: Annotated[str, typer.Argument(metavar="ID", help="Letters, digits, _ . and -.")],
    series: Annotated[
        int | None,
        typer.Option("--series", metavar="N", min=0, help="Default: your last, from 101."),
    ] = None,
    like: Annotated[
        str | None,
        typer.Option("--like", metavar="CASE", help="Extend this case, your own or bundled."),
    ] = None,
    catalog: Annotated[
        Path | None,
        typer.Option("--catalog", metavar="DIR", help="Default: yours, started if there is none."),
    ] = None,
    config: options.ConfigFile = None,
) -> None:
    """Write a new case that runs at once."""
    from clinsuite import Suite

    path = Suite(config, catalog=catalog).new(id, series, like=like, init=True)
    say(f"Prompt:   {path.with_suffix('.txt')}\nCriteria: {path}")
    say("Edit them, then run `suite lock` and `suite lint`.")


@commands.command()
def lock(
    series: options.Series = None,
    case: options.Cases = None,
    catalog: options.CatalogDir = None,
    config: options.ConfigFile = None,
) -> None:
    """Accept changed prompts and rows by writing their hashes. Answers to old texts are stale."""
    from clinsuite import Selection, Suite

    locked = Suite(config, catalog=catalog).lock(Selection(series, case))
    say("\n".join(f"Locked {id}" for id in locked) or "Every prompt matches its hash.")


@commands.command()
def lint(
    series: options.Series = None,
    case: options.Cases = None,
    tx: options.Tx = None,
    catalog: options.CatalogDir = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Prove the catalogue on its hashes, reference answers and examples."""
    from clinsuite import Selection, Suite

    found = Suite(config, catalog=catalog, tx=tx).lint(Selection(series, case))
    faulty = sum(map(bool, found.values()))
    if json:
        for id, problems in found.items():
            print_json({"case": id, "problems": problems})
    else:
        # All rows of a template share the fault of its lock.
        lines = list(dict.fromkeys(line for problems in found.values() for line in problems))
        for line in lines[:_MAX_PROBLEMS]:
            say(line)
        if len(lines) > _MAX_PROBLEMS:
            say(f"… and {len(lines) - _MAX_PROBLEMS:,} more, which --json lists.")
        say(f"Cases checked: {len(found)}. With problems: {faulty}.")
    raise typer.Exit(int(faulty > 0))
