"""Declares `suite report`, `suite compare` and `suite export`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from clinsuite import InputError
from clinsuite.cli import options
from clinsuite.cli.output import note, print_json, print_table, say, standard_output
from clinsuite.cli.wording import speak, words

commands = typer.Typer()

StoredModels = Annotated[
    list[str] | None, typer.Option("--model", metavar="NAME", help="Only this model. Repeatable.")
]


@commands.command()
def report(
    model: StoredModels = None,
    series: options.Series = None,
    case: options.Cases = None,
    category: options.Categories = None,
    language: options.Languages = None,
    lang: options.Lang = None,
    format: options.Format = "md",
    out: options.OutDir = None,
    summary: Annotated[
        Path | None,
        typer.Option(
            "--summary",
            metavar="FILE",
            help="Write the first page as one .html or .md file without prompts or answers. "
            "The other pages are then written only with --out.",
        ),
    ] = None,
    catalog: options.CatalogDir = None,
    store: options.StoreFile = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Write the report's pages from the store. Calls no model.

    A filtered report never replaces the full one: it goes to the folder `filtered` inside it.
    """
    from clinsuite import Selection, Suite

    suite = Suite(config, catalog=catalog, store=store, out=out)
    speak(lang or suite.lang)
    selection = Selection(series, case, category, language)
    if summary is None or out:
        written = suite.write_report(selection, models=model or (), lang=lang, format=format)
    if summary is not None:
        written = suite.write_summary(summary, selection, models=model or (), lang=lang)
    if not written.runs:
        note(words("only_cases", store=suite.store))
    if json:
        print_json({"path": str(written.path), "runs": written.runs})
    else:
        say(words("report", path=written.path))


@commands.command()
def compare(
    a: Annotated[str, typer.Argument(metavar="A", help="A model, as the report names it.")],
    b: Annotated[str, typer.Argument(metavar="B", help="The model to compare it with.")],
    fail_if_worse: Annotated[
        bool,
        typer.Option(
            "--fail-if-worse",
            help="Exit 1 if B is established as worse, harms where A did not, or lacks runs.",
        ),
    ] = False,
    trust_judge: Annotated[
        bool, typer.Option("--trust-judge", help="Let a model that judged itself pass the gate.")
    ] = False,
    detect: Annotated[
        str | None,
        typer.Option(
            "--detect",
            metavar="DIFFERENCE",
            help="Say how many cases this difference would need. Default: 10%.",
        ),
    ] = None,
    series: options.Series = None,
    case: options.Cases = None,
    category: options.Categories = None,
    language: options.Languages = None,
    lang: options.Lang = None,
    catalog: options.CatalogDir = None,
    store: options.StoreFile = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Compare two models on the cases that both have. Exit 1 where there is no finding yet."""
    from dataclasses import asdict

    from clinsuite import Selection, Suite

    suite = Suite(config, catalog=catalog, store=store)
    spoken = speak(lang or suite.lang)
    selection = Selection(series, case, category, language)
    comparisons = suite.compare(
        a, b, selection, lang=lang if json else spoken, detect=detect, trust_judge=trust_judge
    )
    for comparison in comparisons:
        if json:
            print_json(asdict(comparison))
            continue
        say(comparison.text(spoken) + "\n")
        if comparison.changed:
            print_table(*comparison.table(spoken))
    shortfalls = [line for each in comparisons for line in each.shortfalls if fail_if_worse]
    for line in dict.fromkeys(shortfalls):
        note(line)
    if fail_if_worse and not (shortfalls or json):
        say(words("not_worse", a=comparisons[0].a, b=comparisons[0].b))
    if shortfalls or any(comparison.difference is None for comparison in comparisons):
        raise typer.Exit(1)


@commands.command()
def export(
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="jsonl|csv|junit|xlsx",
            help="Default: by the file's suffix, or jsonl.",
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="FILE", help="Default: standard output.")
    ] = None,
    model: StoredModels = None,
    series: options.Series = None,
    case: options.Cases = None,
    category: options.Categories = None,
    language: options.Languages = None,
    lang: options.Lang = None,
    catalog: options.CatalogDir = None,
    store: options.StoreFile = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Write the current runs as JSON Lines, CSV, JUnit XML or a workbook."""
    from clinsuite import Selection, Suite

    name = Suite.export_format(out, format)
    if json and name != "jsonl":
        raise InputError(f"--json prints JSON Lines, not {name}. Leave one of them out.")
    suite = Suite(config, catalog=catalog, store=store)
    speak(lang or suite.lang)
    selection = Selection(series, case, category, language)
    with nullcontext(out) if out else standard_output() as file:
        suite.write_export(file, selection, format=name, models=model or (), lang=lang)
