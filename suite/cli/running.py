"""Declares `suite run` and `suite judge`."""

import sys
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from typing import TYPE_CHECKING, Annotated, Any

import typer

from clinsuite.cli import options as opt
from clinsuite.cli.memory import long_lived
from clinsuite.cli.wording import speak

if TYPE_CHECKING:
    from clinsuite import RunRequest, RunResult, Selection, Suite

commands = typer.Typer()


def _command(stored_only: bool) -> None:
    """Declare one of the two commands, which take the same options."""

    def command(
        series: opt.Series = None,
        cases: opt.Cases = None,
        categories: opt.Categories = None,
        languages: opt.Languages = None,
        limit: opt.Limit = None,
        models: opt.Models = None,
        judges: opt.Judges = None,
        api_base: opt.ApiBase = None,
        api_key_env: opt.ApiKeyEnv = None,
        judge_api_base: opt.JudgeApiBase = None,
        judge_api_key_env: opt.JudgeApiKeyEnv = None,
        repeats: Annotated[
            int,
            typer.Option("--repeats", metavar="N", help="Answers per case.", hidden=stored_only),
        ] = 1,
        tag: Annotated[
            str | None,
            typer.Option(
                "--tag",
                metavar="TAG",
                help="Only the runs with this tag."
                if stored_only
                else "Ask afresh, and store the runs as MODEL#TAG.",
            ),
        ] = None,
        system: Annotated[
            str | None,
            typer.Option(
                "--system",
                metavar="TEXT",
                help="The models' system prompt, sent before a case's own.",
                hidden=stored_only,
            ),
        ] = None,
        temperature: Annotated[
            float | None,
            typer.Option(
                "--temperature", metavar="T", help="For models, not judges.", hidden=stored_only
            ),
        ] = None,
        max_tokens: Annotated[
            int | None,
            typer.Option(
                "--max-tokens", metavar="N", help="For models, not judges.", hidden=stored_only
            ),
        ] = None,
        concurrency: opt.Concurrency = None,
        timeout: opt.Timeout = None,
        trust_judge: opt.TrustJudge = False,
        dry_run: opt.DryRun = False,
        max_cost: opt.MaxCost = None,
        fail_under: opt.FailUnder = None,
        max_harm: opt.MaxHarm = None,
        max_age: opt.MaxAge = None,
        cluster: opt.Cluster = None,
        fhir_server: opt.FhirServer = None,
        sandbox_model: opt.SandboxModel = None,
        tx: opt.Tx = None,
        lang: opt.Lang = None,
        format: opt.Format = "md",
        catalog: opt.CatalogDir = None,
        store: opt.StoreFile = None,
        out: opt.OutDir = None,
        config: opt.ConfigFile = None,
        as_json: opt.Json = False,
    ) -> None:
        from clinsuite import RunRequest, Selection, Suite

        suite = Suite(
            config,
            catalog=catalog,
            store=store,
            out=out,
            api_base=api_base,
            api_key_env=api_key_env,
            judge_api_base=judge_api_base,
            judge_api_key_env=judge_api_key_env,
            concurrency=concurrency,
            timeout=timeout,
            fhir_server=fhir_server,
            sandbox_model=sandbox_model,
            tx=tx,
        )
        spoken = speak(lang or suite.lang)
        selection = Selection(series, cases, categories, languages, limit)
        request = RunRequest(
            *(models or (), judges or (), repeats, trust_judge, max_cost, cluster, stored_only),
            *(tag, system, temperature, max_tokens),
        )
        if dry_run:
            with _output_kept_free(as_json):
                plan = suite.plan(selection, request)
            from clinsuite.cli.run_summary import print_plan

            print_plan(plan, as_json)
        else:
            gates = {"fail_under": fail_under, "max_harm": max_harm, "max_age": max_age}
            with _output_kept_free(as_json):
                result = _run(suite, selection, request, lang=lang, format=format, **gates)
            # Not before the run, which first starts its grading process and then loads the rest.
            from clinsuite.cli.run_summary import print_result

            print_result(result, spoken, as_json)
            if not result.passed:
                raise typer.Exit(2 if result.refused else 1)

    if stored_only:
        commands.command("judge", help="Grade stored answers. Asks no model but the judge.")(
            command
        )
    else:
        commands.command("run", help="Ask, validate, judge, store and write the report.")(command)


def _output_kept_free(as_json: bool) -> AbstractContextManager[object]:
    """Send what a user's function prints to standard error, where JSON is to follow."""
    return redirect_stdout(sys.stderr) if as_json else nullcontext()


def _run(
    suite: "Suite", selection: "Selection", request: "RunRequest", **options: Any
) -> "RunResult":
    from clinsuite.cli.progress import progress_display

    if selection.series or selection.cases or not request.stored_only:
        with long_lived():
            suite.cases(selection)
    with progress_display() as progress:
        return suite.run(selection, request, progress=progress, **options)


_command(stored_only=False)
_command(stored_only=True)
