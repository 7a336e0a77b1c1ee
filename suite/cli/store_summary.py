"""Prints the store's contestants, and what `suite delete` removes."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from clinsuite import StoredModel
from clinsuite.cli.output import note, print_json, print_table, say

if TYPE_CHECKING:
    from clinsuite import Deletion

MAX_NAMED_CASES = 10
SHORT_HASH = 8
QUESTION = "Delete these runs? It cannot be undone"
NO_TERMINAL = "Nothing was deleted, as there is no terminal to ask in. Add --yes to delete."


def print_models(models: Sequence[StoredModel], as_json: bool) -> None:
    if as_json:
        for row in models:
            print_json(_record(row))
    elif models:
        header = ["Name", "Model", "Settings", "Runs", "Failed calls", "Last answer (UTC)", "Hash"]
        print_table(header, map(_cells, models))
    else:
        note("The store has no runs. `suite run` makes some.")


def print_planned(deletion: "Deletion", store: Path) -> None:
    if not deletion.models:
        say(f"No run in {store} fits, so there is nothing to delete.")
        return
    rows = ([row.model, row.runs, row.reviewed, _listed(row.cases)] for row in deletion.models)
    print_table(["Model", "Runs", "With override", "Cases"], rows, f"To delete from {store}")


def print_deleted(deletion: "Deletion") -> None:
    if not deletion.done:
        note("Nothing was deleted.")
        return
    say(f"Runs deleted: {deletion.runs}.")
    if deletion.shared:
        note(f"Answers that stay, as another case has the same prompt: {deletion.shared}.")
    if deletion.log:
        note(f"The store and {deletion.log} hold the text until the commands that use them end.")
    for backup in deletion.backups:
        note(f"{backup} is a copy from before an upgrade, and may hold the text. Delete it too.")
    if deletion.report:
        note(
            f"The report in {deletion.report} may still show these runs. "
            "Remove that folder; `suite report` writes it anew."
        )


def _listed(cases: Sequence[str]) -> str:
    more = len(cases) - MAX_NAMED_CASES
    return ", ".join(cases[:MAX_NAMED_CASES]) + (f" and {more} more" if more > 0 else "")


def _cells(row: StoredModel) -> list[object]:
    own = row.contestant
    settings = [own.endpoint, *(f"{name}={value}" for name, value in own.sampling.items())]
    settings += [name for name, value in asdict(own.variant).items() if value]
    settings += [own.version and f"version={own.version}"]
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
        "served": row.served,
        "runs": row.runs,
        "failed_calls": row.failed_calls,
        "last_answer": row.last_answer,
        "hash": own.key,
    }
