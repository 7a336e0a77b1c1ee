"""Declares `suite validate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clinsuite import InputError
from clinsuite.cli import options
from clinsuite.cli.output import note, print_json, say
from clinsuite.cli.wording import LANGUAGES, speak, words

if TYPE_CHECKING:
    from clinsuite import ValidationResult

commands = typer.Typer()

_BY_WEIGHT = (0, 3, 1, 2)


@commands.command()
def validate(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="XML, JSON or NDJSON.")],
    ig: Annotated[
        list[str] | None,
        typer.Option(
            "--ig",
            metavar="SOURCE",
            help="A guide: a file, a folder, a .tgz or NAME#VERSION. Repeatable.",
        ),
    ] = None,
    profile: Annotated[
        list[str] | None,
        typer.Option("--profile", metavar="URL", help="Each file must meet it. Repeatable."),
    ] = None,
    base_only: Annotated[
        bool, typer.Option("--base-only", help="Ask about plain R4, whatever a file claims.")
    ] = False,
    tx: Annotated[
        str | None,
        typer.Option("--tx", metavar="URL|off", help="A terminology server, or no code checks."),
    ] = None,
    registry: Annotated[
        str | None,
        typer.Option("--registry", metavar="URL", help="Where NAME#VERSION is fetched from."),
    ] = None,
    config: options.ConfigFile = None,
    fhir_version: Annotated[
        str | None,
        typer.Option(
            "--fhir-version",
            metavar="R4|R4B|R5|STU3",
            help="Default: R4. The others get a structure check only.",
        ),
    ] = None,
    xsd: Annotated[
        Path | None,
        typer.Option("--xsd", metavar="FILE", help="Check against this XML Schema instead."),
    ] = None,
    lang: Annotated[
        str, typer.Option("--lang", metavar="de|en|zh", help="Language of the messages.")
    ] = "en",
    as_json: options.Json = False,
) -> None:
    """Check FHIR files. Exits with 1 if one is not valid, or else with 3 if one is undecided."""
    from clinsuite import Validator

    language = lang.lower()
    if language not in LANGUAGES:
        raise InputError(f"--lang {lang}: choose de, en or zh.")
    speak(language)
    validator = Validator(
        ig=ig or (),
        profile=profile or (),
        base_only=base_only,
        tx=tx,
        registry=registry,
        config=config,
        fhir_version=fhir_version,
        xsd=xsd,
    )
    for text in validator.notes(language):
        note(" ".join(text.split()))
    exit_codes = {0}
    for file in files:
        try:
            result = validator(file)
        except InputError as error:
            note(f"Error: {error}")
            exit_codes.add(2)
            continue
        (_print_json if as_json else _print_text)(file, result, language)
        exit_codes.add({True: 0, False: 1, None: 3}[result.valid])
    raise typer.Exit(max(exit_codes, key=_BY_WEIGHT.index))


def _print_json(file: Path, result: "ValidationResult", language: str) -> None:
    issues = [
        {
            "severity": issue.severity,
            "checked": issue.checked,
            "rule": issue.rule,
            "path": issue.path,
            "line": issue.line,
            "profile": issue.profile,
            "element": issue.element,
            "slice": issue.slice,
            "message": issue.message(language),
        }
        for issue in result.issues
    ]
    print_json({"file": str(file), "valid": result.valid, "issues": issues})


def _print_text(file: Path, result: "ValidationResult", language: str) -> None:
    for issue in result.issues:
        place = f"{file}:{issue.line}" if issue.line else file
        where = f" {issue.path}" if issue.path else ""
        # A value in the message must not be able to start a line of its own.
        state = words(f"issue_{issue.severity}" if issue.checked else "issue_not_checked")
        text = f"{state} [{issue.rule}]{where}: {issue.message(language)}"
        say(f"{place}: {' '.join(text.split())}")
    say(f"{file}: {result.verdict(language)}")
