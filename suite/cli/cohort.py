"""Declares `suite cohort`, for the contest's files of cohort code generation."""

import textwrap
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clinsuite.cli import options
from clinsuite.cli.output import note, print_json, print_table, say

if TYPE_CHECKING:
    from clinsuite import CohortScore

commands = typer.Typer(help="Generators that find a trial's patients.", no_args_is_help=True)

Split = Annotated[
    str | None, typer.Option("--split", metavar="NAME", help="One split of the catalogue's cases.")
]

_SHARES = ("precision", "recall", "f1")


@commands.command()
def score(
    submission: Annotated[Path, typer.Argument(metavar="SUBMISSION", help="A message Bundle.")],
    criteria: Annotated[
        Path | None, typer.Option(metavar="TABLE", help="xlsx or CSV. Default: the catalogue's.")
    ] = None,
    patients: Annotated[
        Path | None, typer.Option(metavar="PATH", help="A JSON file, or a folder of <id>.json.")
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Of a CSV --criteria, such as gbk. Default: UTF-8."),
    ] = None,
    now: Annotated[
        datetime | None,
        typer.Option(
            metavar="DATE",
            formats=["%Y-%m-%d", "%Y-%m-%dT%H:%M", "%Y-%m-%dT%H:%M%z"],
            help="The code's clock, with --criteria. Default: 2025-11-01T12:00+08:00.",
        ),
    ] = None,
    split: Split = None,
    fhir_server: options.FhirServer = None,
    sandbox_model: options.SandboxModel = None,
    max_cost: options.MaxCost = None,
    catalog: options.CatalogDir = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Run a submission's generators in the sandbox, and score the patients they find."""
    from clinsuite import Suite

    suite = Suite(config, catalog=catalog, fhir_server=fhir_server, sandbox_model=sandbox_model)
    result = suite.score_cohort(
        submission,
        criteria=criteria,
        patients=patients,
        split=split,
        now=now,
        encoding=encoding,
        max_cost=max_cost,
    )
    for warning in result.warnings:
        note(f"Warning: {warning}")
    if json:
        print_json({**result.figures, "criteria": result.records, "warnings": result.warnings})
    else:
        _show(result)


@commands.command()
def pack(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="Files named cnwqk<profile_id>.py.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="Pack this model's stored answers instead.")
    ] = None,
    repeat: Annotated[int, typer.Option(metavar="N", min=1, help="Which of its repeats.")] = 1,
    split: Split = None,
    team: Annotated[str, typer.Option(metavar="NAME", help="The sender's name.")] = "clinsuite",
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the Bundle.")] = Path(
        "submission.json"
    ),
    catalog: options.CatalogDir = None,
    store: options.StoreFile = None,
    config: options.ConfigFile = None,
) -> None:
    """Build a submission from a folder of generators or from a model's stored answers."""
    from clinsuite import Suite

    suite = Suite(config, catalog=catalog, store=store)
    ids = suite.pack_cohort(folder, model=model, repeat=repeat, split=split, team=team, out=out)
    say(f"Criteria packed: {len(ids)}. Submission: {out}")


def _show(result: "CohortScore") -> None:
    rows = []
    for id, outcome in result.criteria.items():
        if explanation := result.explanation(id):
            say(f"Criterion {id}\n" + textwrap.indent(explanation, "  "))
        counts = outcome.counts
        steps = ("yes" if counts[name] else "no" for name in ("ran", "queried"))
        rows.append([id, *steps, *(f"{counts[name]:.4f}" for name in _SHARES)])
    figures = result.figures
    rows.append(["Mean", *(f"{figures[name]:.4f}" for name in ("ran", "queried", *_SHARES))])
    print_table(["Criterion", "Ran", "Queried", "Precision", "Recall", "F1"], rows)
    say(f"Score: {figures['score']:.4f}")
    say(f"0.25 × ran + 0.75 × score: {figures['with_credit']:.4f}")
