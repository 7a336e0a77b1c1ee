"""Declares `suite import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clinsuite.cli import options
from clinsuite.cli.output import note, print_json, print_table, say

if TYPE_CHECKING:
    from clinsuite import Imported, RunResult

commands = typer.Typer()


def _text(metavar: str, help: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(metavar=metavar, help=help)
    return option


@commands.command("import")
def import_file(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, xlsx, JSON, JSONL or YAML.")],
    update: Annotated[
        bool, typer.Option("--update", help="Apply an edited file to the cases that it gave.")
    ] = False,
    series: Annotated[int | None, _text("N", "Default: a new series, from 101.")] = None,
    prefix: Annotated[str | None, _text("TEXT", "Put before every id.")] = None,
    language: Annotated[str | None, _text("de|en|zh", "Of cases that state none.")] = None,
    check: Annotated[
        str | None,
        _text("NAME", "For `expected`: equals, contains, regex, number, choice or judge."),
    ] = None,
    first_option: Annotated[
        int | None, _text("0|1", "The number by which answers name the first option.")
    ] = None,
    encoding: Annotated[str | None, _text("NAME", "Such as cp1252 or gbk. Default: UTF-8.")] = None,
    prompt: Annotated[
        str | None, _text("TEMPLATE", "For promptfoo tests: text or file://…")
    ] = None,
    rules: Annotated[Path | None, _text("FILE", "For admission notes: your rule sheet.")] = None,
    threshold: Annotated[float | None, _text("N", "For admission notes. Default: 90.")] = None,
    model: Annotated[str | None, _text("NAME", "For answers that name no model.")] = None,
    judge: options.Judges = None,
    trust_judge: options.TrustJudge = False,
    api_base: options.ApiBase = None,
    catalog: options.CatalogDir = None,
    store: options.StoreFile = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Import cases, promptfoo tests, labelled admission notes, or answers to grade."""
    from clinsuite import Suite
    from clinsuite.cli.progress import progress_display

    suite = Suite(config, catalog=catalog, store=store, api_base=api_base)

    def show_stored(stored: "Imported") -> None:
        _show(stored, f"Answers stored in {suite.store}: {stored.answers}.", json)

    with progress_display() as progress:
        result = suite.import_file(
            file,
            update=update,
            series=series,
            prefix=prefix,
            language=language,
            check=check,
            first_option=first_option,
            encoding=encoding,
            prompt=prompt,
            rules=rules,
            threshold=threshold,
            model=model,
            judges=judge or (),
            trust_judge=trust_judge,
            progress=progress,
            on_stored=show_stored,
        )
    if result.grading:
        _show_grading(result.grading, json)
    else:
        where = f" in {result.folder}" if result.folder else ""
        written = f"Cases written{where}: {len(result.cases)}."
        _show(result, _changes(result) if update else written, json)
    if result.omissions or (result.grading and result.grading.problems):
        raise typer.Exit(1)


def _show_grading(grading: "RunResult", json: bool) -> None:
    if grading.scores and not json:
        print_table(*grading.tables("en")[0])
        say("`suite report` writes the pages.")
    if waiting := sum(row.open for row in grading.scores):
        note(f"Answers that await a judge: {waiting}. `suite judge --judge NAME` grades them.")
    for problem in grading.problems:
        note(f"Incomplete: {problem}")


def _changes(result: "Imported") -> str:
    groups = {"New": result.new, "Changed": result.changed, "Gone": result.gone}
    lines = [f"{name}: {', '.join(ids)}" for name, ids in groups.items() if ids]
    if result.gone:
        lines.append("The files of cases that are gone lie in the series' folder `_replaced`.")
    counts = {**groups, "Unchanged": result.unchanged}
    return "\n".join([*lines, " ".join(f"{name}: {len(ids)}." for name, ids in counts.items())])


def _show(result: "Imported", summary: str, json: bool) -> None:
    if json:
        omissions = [vars(omission) for omission in result.omissions]
        found = {"cases": result.cases, "answers": result.answers}
        found |= {name: getattr(result, name) for name in ("new", "changed", "gone", "unchanged")}
        print_json({**found, "omissions": omissions, "remarks": result.remarks})
        return
    for omission in result.omissions:
        say(f"Not imported: {omission.place}: {omission.reason}")
    for remark in result.remarks:
        say(f"Note: {remark}")
    say(summary + (f" Not imported: {len(result.omissions)}." if result.omissions else ""))
