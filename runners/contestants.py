"""Titles that tell apart the settings under which one name was run."""

from collections.abc import Iterable
from typing import Any

from clinsuite.runners.records import Contestant


def titled(groups: Iterable[list[dict[str, Any]]]) -> list[Contestant]:
    """From groups of stored fields that share a name. Sorted by title."""
    contestants = (
        Contestant(title=_title(fields, namesakes), **fields)
        for namesakes in groups
        for fields in namesakes
    )
    return sorted(contestants, key=lambda contestant: contestant.title)


def _title(own: dict[str, Any], namesakes: list[dict[str, Any]]) -> str:
    if len(namesakes) == 1:
        return str(own["name"])

    def differences(fields: dict[str, Any]) -> str:
        sampling = ", ".join(f"{name}={value}" for name, value in fields["sampling"].items())
        shown = {"model": fields["model"], "endpoint": fields["endpoint"], "sampling": sampling}
        return ", ".join(
            text
            for name, text in shown.items()
            if text and any(other[name] != fields[name] for other in namesakes)
        )

    told = differences(own)
    if sum(differences(other) == told for other in namesakes) > 1:
        told = ", ".join(filter(None, [told, own["key"][:8]]))
    return f"{own['name']} ({told})" if told else str(own["name"])
