"""Declares `suite review`."""

from pathlib import Path
from typing import Annotated

import typer

from clinsuite.cli import options as opt
from clinsuite.cli.output import print_json, print_table, say

commands = typer.Typer(
    help="Have people review answers, and overrule labels.", no_args_is_help=True
)
Sheet = Annotated[Path, typer.Argument(metavar="FILE", help="CSV or xlsx.")]
Reviewer = Annotated[str, typer.Option(metavar="NAME", help="Whose labels a blind sheet holds.")]


@commands.command()
def sample(
    size: Annotated[int, typer.Option(metavar="N", help="Answers in all.")] = 50,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed draws others.")] = 0,
    models: opt.Models = None,
    series: opt.Series = None,
    cases: opt.Cases = None,
    languages: opt.Languages = None,
    catalog: opt.CatalogDir = None,
    store: opt.StoreFile = None,
    config: opt.ConfigFile = None,
) -> None:
    """Draw the sample that all reviewers get, or enlarge it. What it holds stays."""
    from clinsuite import Selection, Suite

    count = Suite(config, catalog=catalog, store=store).sample_review(
        Selection(series, cases, languages=languages), models=models or (), size=size, seed=seed
    )
    say(f"Answers in the sample: {count}. Reviewers label them in `suite view`.")


@commands.command()
def status(
    catalog: opt.CatalogDir = None,
    store: opt.StoreFile = None,
    config: opt.ConfigFile = None,
    as_json: opt.Json = False,
) -> None:
    """Show how far reviewers are, and how well they agree with each other and the grades."""
    from dataclasses import asdict

    from clinsuite import Suite

    result = Suite(config, catalog=catalog, store=store).review_status()
    if as_json:
        print_json(asdict(result))
        return
    done = "".join(f" {name} has labelled {count}." for name, count in result.labelled.items())
    say(f"Answers in the sample: {result.sample}.{done}")
    rows = []
    for pair in result.agreement:
        kappa = "undefined"
        if ends := pair.interval:
            kappa = f"{pair.weighted_kappa:z.2f} ({ends[0]:z.2f} to {ends[1]:z.2f})"
        kappa += ", too few answers" * pair.too_few
        same = f"{pair.same} of {pair.answers}"
        rows.append([pair.reviewer, pair.other or f"the {pair.against}", same, kappa])
    if rows:
        print_table(["Reviewer", "Against", "Same label", "Weighted kappa (95 % interval)"], rows)
    say(f"Disagreements to settle: {result.disagreements}.")


@commands.command("export")
def export_sheet(
    file: Sheet,
    blind: Annotated[
        bool, typer.Option("--blind", help="The sample, without models, grades and labels.")
    ] = False,
    reviewer: Reviewer = "",
    disagreements: Annotated[
        bool, typer.Option("--disagreements", help="Only the answers that are left to settle.")
    ] = False,
    lang: Annotated[
        str | None, typer.Option(metavar="de|en|zh", help="Word the labels in this language.")
    ] = None,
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
    runs, suspended = suite.export_review(
        file,
        Selection(series, cases),
        models=models or (),
        blind=blind,
        reviewer=reviewer,
        disagreements=disagreements,
        lang=lang,
    )
    say(f"Runs in {file}: {runs}. Fill in new_label and {'author' if blind else 'reason'}.")
    say(f"Then: suite review import {file}{' --settle' * disagreements}")
    if suspended:
        say(f"The first {suspended} rows have a suspended override: give a new_label or `none`.")


@commands.command("import")
def import_sheet(
    file: Sheet,
    reviewer: Reviewer = "",
    settle: Annotated[
        bool, typer.Option("--settle", help="Also replace overrides that others have given.")
    ] = False,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Of a CSV file, such as cp1252. Default: UTF-8."),
    ] = None,
    catalog: opt.CatalogDir = None,
    store: opt.StoreFile = None,
    config: opt.ConfigFile = None,
) -> None:
    """Store a blind sheet's labels, or an open sheet's as overrides, which `none` withdraws."""
    from clinsuite import Suite

    suite = Suite(config, catalog=catalog, store=store)
    count = suite.import_review(file, encoding=encoding, reviewer=reviewer, settle=settle)
    say(f"Labels changed: {count}. `suite report` shows those that are overrides.")
    if left := suite.review_status().disagreements:
        say(f"Disagreements to settle: {left}. See `suite view`, or export with --disagreements.")
