"""Commands that work on the catalogue."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from clinsuite.cli import options
from clinsuite.cli.output import note, print_json, say

commands = typer.Typer()

CaseId = Annotated[str, typer.Argument(metavar="CASE", help="A case's id.")]


@commands.command("list")
def list_cases(
    series: options.Series = None,
    case: options.Cases = None,
    category: options.Categories = None,
    language: options.Languages = None,
    limit: options.Limit = None,
    catalog: options.CatalogDir = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """List the cases."""
    from clinsuite.catalog.collector import collector_paused

    with collector_paused(freeze=True):
        from clinsuite.authoring.case_text import case_summary, list_lines
        from clinsuite.catalog.combining import Catalogs
        from clinsuite.catalog.loader import select_from
        from clinsuite.catalog.selection import Selection

        include: tuple[int, ...] = ()
        # Importing the settings takes a tenth of this command's time, so only where there are any.
        if config or Path("suite.toml").exists():
            from clinsuite.settings import load_settings

            settings = load_settings(config, catalog=catalog)
            catalog, include = settings.catalog, settings.include
        selection = Selection(series or (), case or (), category or (), language or (), limit)
        loaded = Catalogs(catalog, include).covering(selection)
    cases = select_from(loaded.cases.values(), selection)
    if not cases:
        note("The catalogue has no cases yet. `suite new` writes one.")
    elif json:
        for listed in cases:
            print_json(case_summary(listed))
    else:
        say("\n".join(list_lines(cases)))


@commands.command()
def show(
    id: CaseId,
    catalog: options.CatalogDir = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Show a case: its criteria, and all that is sent to the model."""
    from clinsuite.authoring.case_text import case_lines
    from clinsuite.catalog.combining import Catalogs
    from clinsuite.settings import load_settings

    case = Catalogs(load_settings(config, catalog=catalog).catalog).case(id)
    if json:
        print_json(case.model_dump(mode="json"))
    else:
        say("\n".join(case_lines(case)))


@commands.command()
def check(
    id: CaseId,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="One answer a file.")],
    catalog: options.CatalogDir = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Run a case's validators on answers, with no model. Exit 1 where they find a fault."""
    from clinsuite.authoring.case_text import grade_lines, grade_summary
    from clinsuite.authoring.checking import check_answer
    from clinsuite.catalog.combining import Catalogs
    from clinsuite.catalog.files import read_text
    from clinsuite.judges.core import kind_of
    from clinsuite.settings import load_settings

    settings = load_settings(config, catalog=catalog)
    case = Catalogs(settings.catalog).case(id)
    kind_of(case).prepare([case], settings.grading)
    faulty = False
    for file in files:
        grade = check_answer(case, read_text(file), settings.grading)
        faulty |= grade.score is not None and grade.score < 1
        faulty |= grade.ceiling not in {None, "correct"}
        if json:
            print_json({"file": str(file), **grade_summary(case, grade)})
        else:
            say(f"{file}: " + "\n".join(grade_lines(case, grade)))
    raise typer.Exit(int(faulty))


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
    from clinsuite.authoring.scaffolding import init_catalog
    from clinsuite.importing.starter import STARTER_FILE, write_starter
    from clinsuite.settings import DEFAULT_FILE

    config = folder / DEFAULT_FILE
    say(f"{config} names the catalogue {init_catalog(config, catalog)}.")
    say(f"Fill in {write_starter(folder, language)}, then: suite import {STARTER_FILE}")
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
    from clinsuite.authoring.scaffolding import new_case

    path = new_case(id, series, like, catalog, config)
    say(f"Prompt:   {path.with_suffix('.txt')}\nCriteria: {path}")
    say("Edit them, then run `suite lock` and `suite lint`.")


@commands.command()
def lock(
    series: options.Series = None,
    case: options.Cases = None,
    catalog: options.CatalogDir = None,
    config: options.ConfigFile = None,
) -> None:
    """Accept changed prompts by writing their hashes. Earlier answers to them become stale."""
    from clinsuite.catalog.locking import lock_catalog
    from clinsuite.catalog.selection import Selection
    from clinsuite.settings import load_settings

    root = load_settings(config, catalog=catalog).catalog
    locked = lock_catalog(root, Selection(series or (), case or ()))
    say("\n".join(f"Locked {id}" for id in locked) or "Every prompt matches its hash.")


@commands.command()
def lint(
    series: options.Series = None,
    case: options.Cases = None,
    catalog: options.CatalogDir = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Prove the catalogue on its hashes, reference answers and examples."""
    from clinsuite.authoring.checking import lint_catalog
    from clinsuite.catalog.selection import Selection
    from clinsuite.settings import load_settings

    settings = load_settings(config, catalog=catalog)
    found = lint_catalog(settings.catalog, Selection(series or (), case or ()), settings.grading)
    faulty = sum(map(bool, found.values()))
    for id, problems in found.items():
        if json:
            print_json({"case": id, "problems": problems})
        elif problems:
            say("\n".join(problems))
    if not json:
        say(f"Cases checked: {len(found)}. With problems: {faulty}.")
    raise typer.Exit(int(faulty > 0))
