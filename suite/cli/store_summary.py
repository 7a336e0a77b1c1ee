"""Prints the store's contestants, and what `suite delete` removes."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from clinsuite import StoredModel
from clinsuite.cli.output import note, print_json, print_table, say
from clinsuite.cli.wording import words

if TYPE_CHECKING:
    from clinsuite import Deletion

MAX_NAMED_CASES = 10
SHORT_HASH = 8
NO_TERMINAL = "Nothing was deleted, as there is no terminal to ask in. Add --yes to delete."


def print_models(models: Sequence[StoredModel], as_json: bool) -> None:
    if as_json:
        for row in models:
            print_json(_record(row))
    elif models:
        print_table(words("models_header").split("|"), map(_cells, models))
    else:
        note(words("no_models"))


def print_planned(deletion: "Deletion", store: Path) -> None:
    if not deletion.models:
        say(words("nothing_fits", store=store))
        return
    rows = ([row.model, row.runs, row.reviewed, _listed(row.cases)] for row in deletion.models)
    print_table(words("delete_header").split("|"), rows, words("to_delete", store=store))


def ask() -> bool:
    """Ask whether to delete. Anything but a yes is a no."""
    print(words("delete_question"), end=" ", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in {"y", "yes", "j", "ja", "是"}


def print_deleted(deletion: "Deletion") -> None:
    if not deletion.done:
        note(words("not_deleted"))
        return
    say(words("deleted", n=deletion.runs))
    if deletion.shared:
        note(words("shared_stay", n=deletion.shared))
    if deletion.log:
        note(words("log_holds", log=deletion.log))
    for backup in deletion.backups:
        note(words("backup_holds", backup=backup))
    if deletion.report:
        note(words("report_removed", folder=deletion.report))


def _listed(cases: Sequence[str]) -> str:
    more = len(cases) - MAX_NAMED_CASES
    named = ", ".join(cases[:MAX_NAMED_CASES])
    return words("and_more", cases=named, n=more) if more > 0 else named


def _cells(row: StoredModel) -> list[object]:
    own = row.contestant
    settings = [own.endpoint, *(f"{name}={value}" for name, value in own.sampling.items())]
    settings += [name for name, value in asdict(own.variant).items() if value]
    settings += [own.version and f"version={own.version}"]
    settings += ["tool_calling=text"] * (own.tool_calling == "text")
    last = (row.last_answer or "–")[:16].replace("T", " ")
    listed = ", ".join(filter(None, settings))
    return [own.title, own.model, listed, row.runs, row.failed_calls, last, own.key[:SHORT_HASH]]


def _record(row: StoredModel) -> dict[str, object]:
    own = row.contestant
    examples = [{"user": user, "assistant": reply} for user, reply in own.variant.examples]
    return {
        "name": own.name,
        "title": own.title,
        "names": own.names,
        "tag": own.tag or None,
        "model": own.model,
        "endpoint": own.endpoint or None,
        "sampling": own.sampling,
        "system": own.variant.system or None,
        "wrapper": own.variant.wrapper or None,
        "examples": examples,
        "code": own.code or None,
        "version": own.version or None,
        "tool_calling": own.tool_calling,
        "served": row.served,
        "runs": row.runs,
        "failed_calls": row.failed_calls,
        "last_answer": row.last_answer,
        "hash": own.key,
    }
