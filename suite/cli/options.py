"""Declares the options that commands share. Where one is left out, `suite.toml` decides."""

from pathlib import Path
from typing import Annotated

from typer import Option

CatalogDir = Annotated[
    Path | None,
    Option("--catalog", metavar="DIR", help="Catalogue folder. Default: the bundled one."),
]
StoreFile = Annotated[
    Path | None,
    Option("--store", metavar="FILE", help="Results store. Default: results/results.sqlite."),
]
OutDir = Annotated[
    Path | None, Option("--out", metavar="DIR", help="Report folder. Default: results/report.")
]
ConfigFile = Annotated[
    Path | None, Option("--config", metavar="FILE", help="Settings. Default: ./suite.toml.")
]
Json = Annotated[bool, Option("--json", help="Print JSON Lines and nothing else.")]

Series = Annotated[
    list[int] | None, Option("--series", metavar="N", help="Only this series. Repeatable.")
]
Cases = Annotated[
    list[str] | None, Option("--case", metavar="ID", help="Only this case. Repeatable.")
]
Categories = Annotated[
    list[str] | None, Option("--category", metavar="NAME", help="Only this category. Repeatable.")
]
Languages = Annotated[
    list[str] | None,
    Option("--language", metavar="de|en|zh", help="Only cases in this language. Repeatable."),
]
Limit = Annotated[int | None, Option("--limit", metavar="N", min=1, help="The first N cases.")]

Models = Annotated[
    list[str] | None,
    Option("--model", metavar="NAME", help="A litellm name, local/… or an alias. Repeatable."),
]
Judges = Annotated[
    list[str] | None, Option("--judge", metavar="NAME", help="Repeatable: several form a panel.")
]
ApiBase = Annotated[
    str | None,
    Option("--api-base", metavar="URL", help="OpenAI-style endpoint of models and judges."),
]
ApiKeyEnv = Annotated[
    str | None,
    Option("--api-key-env", metavar="VARIABLE", help="Names the variable with the models' key."),
]
JudgeApiBase = Annotated[
    str | None,
    Option("--judge-api-base", metavar="URL", help="The judges' endpoint, if it is another."),
]
JudgeApiKeyEnv = Annotated[
    str | None,
    Option(
        "--judge-api-key-env", metavar="VARIABLE", help="Names the variable with the judges' key."
    ),
]
Concurrency = Annotated[
    int | None,
    Option("--concurrency", metavar="N", min=1, max=4096, help="Calls at a time per endpoint."),
]
Timeout = Annotated[
    float | None, Option("--timeout", metavar="SECONDS", min=0.001, help="For each call.")
]
MaxCost = Annotated[
    float | None, Option("--max-cost", metavar="USD", min=0, help="Stop before spending more.")
]
DryRun = Annotated[
    bool, Option("--dry-run", help="Show the calls still to be made and their estimated cost.")
]
TrustJudge = Annotated[
    bool,
    Option(
        "--trust-judge",
        help="Skip the judge's exam, and let a model that judged itself pass a gate.",
    ),
]
FailUnder = Annotated[
    str | None,
    Option(
        "--fail-under",
        metavar="SCORE",
        help="Exit 1 below this score (0.8 or 80%), or if an answer is harmful.",
    ),
]
MaxHarm = Annotated[
    str | None,
    Option("--max-harm", metavar="RATE", help="Exit 1 above this harm rate: 0.02 or 2%."),
]
MaxAge = Annotated[
    str | None,
    Option(
        "--max-age",
        metavar="AGE",
        help="No gate passes on older answers: 12h, 30d or any. Default: 1d, and any for `judge`.",
    ),
]
Cluster = Annotated[
    str | None,
    Option("--cluster", metavar="ADDRESS", help="A Dask scheduler, or `local`."),
]
FhirServer = Annotated[
    str | None,
    Option("--fhir-server", metavar="URL", help="Your own server, for cohort code."),
]
SandboxModel = Annotated[
    str | None,
    Option("--sandbox-model", metavar="URL", help="An endpoint that cohort code may call."),
]
Tx = Annotated[
    str | None,
    Option("--tx", metavar="URL|off", help="A terminology server, or off to check no codes."),
]
Lang = Annotated[
    str | None,
    Option(
        "--lang",
        metavar="de|en|zh",
        help="Default: `lang` in suite.toml, or else English in the terminal and German in files.",
    ),
]
Format = Annotated[str, Option("--format", metavar="md|html", help="Format of the report.")]
