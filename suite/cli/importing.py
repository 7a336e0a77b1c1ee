"""`suite import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clinsuite.cli import options
from clinsuite.cli.output import note, print_json, print_table, say

if TYPE_CHECKING:
    from clinsuite.importing.drafts import Imported
    from clinsuite.importing.formats import Source
    from clinsuite.running.runs import RunRequest
    from clinsuite.settings import Settings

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
    from clinsuite.catalog.errors import InputError
    from clinsuite.importing.cases import import_cases
    from clinsuite.importing.drafts import ImportOptions
    from clinsuite.importing.formats import open_source
    from clinsuite.settings import load_settings

    settings = load_settings(config, catalog=catalog, store=store, api_base=api_base)
    chosen = ImportOptions(
        series, prefix, language, check, prompt, rules, threshold, update, encoding, first_option
    )
    source = open_source(file, chosen)
    if source.format == "answers":
        from clinsuite.running.runs import RunRequest

        request = RunRequest(judges=judge or (), trust_judge=trust_judge)
        is_graded = _answers(source, settings, model, prefix, request, json)
        raise typer.Exit(int(bool(source.result.omissions) or not is_graded))
    if model or judge:
        raise InputError(f"{file} holds cases. --model and --judge are for a file of answers.")
    if settings.catalog is None:
        raise InputError("Name the catalogue with --catalog DIR, or start one with `suite init`.")
    result = import_cases(source, settings.catalog, chosen, settings.grading)
    where = f" in {result.folder}" if result.folder else ""
    written = f"Cases written{where}: {len(result.cases)}."
    _show(result, _changes(result) if update else written, json)
    raise typer.Exit(int(bool(result.omissions)))


def _answers(
    source: "Source",
    settings: "Settings",
    model: str | None,
    prefix: str | None,
    request: "RunRequest",
    json: bool,
) -> bool:
    """Returns whether every answer has its grade."""
    from dataclasses import replace

    from clinsuite.cli.progress import progress_display
    from clinsuite.importing.answers import grade_stored, store_source
    from clinsuite.reporting.results import scores, summary_tables
    from clinsuite.store.store import Store

    cases, models = store_source(source, settings, model, prefix)
    _show(source.result, f"Answers stored in {settings.store}: {source.result.answers}.", json)
    with progress_display() as progress:
        outcome = grade_stored(cases, settings, replace(request, models=models), progress)
    with Store.open(settings.store, create=False) as store:
        figures = scores(cases, store, outcome.contestants)
    if figures and not json:
        print_table(*summary_tables(figures, "en")[0])
        say("`suite report` writes the pages.")
    if waiting := sum(row.open for row in figures):
        note(f"Answers that await a judge: {waiting}. `suite judge --judge NAME` grades them.")
    for problem in outcome.problems:
        note(f"Incomplete: {problem}")
    return not outcome.problems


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
