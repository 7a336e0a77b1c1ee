"""Declares `suite qc`, for the contest's files of admission-note quality control."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from clinsuite.cli import options
from clinsuite.cli.output import note, print_json, print_table, say

if TYPE_CHECKING:
    from clinsuite import QcPrediction, QcScore

commands = typer.Typer(help="Admission-note quality control, in Chinese.", no_args_is_help=True)

Rules = Annotated[
    Path | None,
    typer.Option("--rules", metavar="FILE", help="Your rule sheet. Default: the bundled rules."),
]
Encoding = Annotated[
    str | None,
    typer.Option(
        "--encoding", metavar="NAME", help="Of a CSV --rules, such as gbk. Default: UTF-8."
    ),
]
Threshold = Annotated[
    float,
    typer.Option("--threshold", metavar="N", help="A note with fewer points is non-compliant."),
]

_SHOWN = {
    "Score_final": "score_final",
    "Score_extract": "score_extract",
    "  F1": "f1",
    "  precision": "precision",
    "  recall": "recall",
    "  ROUGE-L": "rouge_l",
    "Score_compliant": "score_compliant",
    "  F1 of notes": "compliance_f1",
    "  precision of notes": "compliance_precision",
    "  recall of notes": "compliance_recall",
    "With every predicted defect deducted": "score_compliant_all_deducted",
    "  F1, all deducted": "all_deducted_f1",
    "  precision, all deducted": "all_deducted_precision",
    "  recall, all deducted": "all_deducted_recall",
}


@commands.command()
def score(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="Labelled notes.")],
    predictions: Annotated[Path, typer.Argument(metavar="PRED", help="A prediction file.")],
    rules: Rules = None,
    encoding: Encoding = None,
    threshold: Threshold = 90,
    json: options.Json = False,
) -> None:
    """Score a prediction file as the contest does."""
    from clinsuite import Suite

    result = Suite.score_qc(gold, predictions, rules=rules, threshold=threshold, encoding=encoding)
    for warning in result.warnings:
        note(f"Warning: {warning}")
    if json:
        others = {"constant_baseline": result.constant_baseline, "warnings": result.warnings}
        print_json({**result.figures, "threshold": threshold, **others})
    else:
        _show_score(result)


@commands.command()
def predict(
    notes: Annotated[Path, typer.Argument(metavar="NOTES", help="Notes, labelled or not.")],
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="Default: the rule-based checker.")
    ] = None,
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="Predictions. Verdicts are written beside them.")
    ] = Path("predictions.json"),
    shots: Annotated[int, typer.Option(metavar="K", help="Examples from --train.")] = 0,
    train: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Labelled notes for --shots.")
    ] = None,
    rules: Rules = None,
    encoding: Encoding = None,
    threshold: Threshold = 90,
    api_base: options.ApiBase = None,
    api_key_env: options.ApiKeyEnv = None,
    concurrency: options.Concurrency = None,
    timeout: options.Timeout = None,
    max_cost: options.MaxCost = None,
    dry_run: options.DryRun = False,
    store: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Results store. Default: results/qc-predict.sqlite."),
    ] = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Find the defects in your own notes, and give each note its points and verdict."""
    from dataclasses import asdict

    from clinsuite import InputError, Suite
    from clinsuite.cli.progress import progress_display

    if api_base and not model:
        raise InputError("--api-base needs the model's name too: --model openai/NAME.")
    suite = Suite(
        config,
        api_base=api_base,
        api_key_env=api_key_env,
        concurrency=concurrency,
        timeout=timeout,
    )
    chosen: dict[str, Any] = {"model": model, "out": out, "shots": shots, "train": train}
    chosen |= {"rules": rules, "encoding": encoding, "threshold": threshold, "max_cost": max_cost}
    if dry_run:
        for plan in suite.plan_qc(notes, store=store, **chosen):
            if json:
                print_json(asdict(plan))
            else:
                say(f"Calls to make: {plan.calls}. Estimated cost: {_dollars(plan.cost)}.")
        return
    with progress_display() as progress:
        result = suite.predict_qc(notes, store=store, progress=progress, **chosen)
    _show_prediction(result, model, json)
    if result.problems:
        raise typer.Exit(2 if result.refused else 1)


def _show_prediction(result: "QcPrediction", model: str | None, json: bool) -> None:
    for warning in [*result.warnings, *(result.score.warnings if result.score else ())]:
        note(f"Warning: {warning}")
    # Predictions that go to /dev/stdout stay valid JSON.
    tell = note if json or result.streamed else say
    if json:
        for each in result.verdicts:
            print_json(vars(each) | {"problems": [problem._asdict() for problem in each.problems]})
    elif result.score and tell is say:
        _show_score(result.score)
    verdicts = Counter(each.verdict for each in result.verdicts)
    tell("Notes: " + ", ".join(f"{count} {name}" for name, count in sorted(verdicts.items())))
    if model:
        tell(f"Calls: {result.usage.calls}. Cost: {_dollars(result.usage.cost)}.")
    if result.predictions_file:
        tell(f"Predictions: {result.predictions_file}")
    if result.verdicts_file:
        tell(f"Points and verdicts: {result.verdicts_file}")
    for problem in result.problems:
        note(f"Incomplete: {problem}")
    if result.resumable:
        note("The same command asks only for what is missing.")


def _show_score(result: "QcScore") -> None:
    columns = (result.figures, result.constant_baseline)
    rows = [[name, *(f"{each[key]:.4f}" for each in columns)] for name, key in _SHOWN.items()]
    rows += [
        [name, *(str(each[key]) for each in columns)]
        for name, key in {"Found": "tp", "Invented": "fp", "Missed": "fn", "Notes": "notes"}.items()
    ]
    print_table(["", "Predictions", "Constant baseline"], rows)


def _dollars(cost: float | None) -> str:
    return "unknown" if cost is None else f"{cost:.4f} USD"
