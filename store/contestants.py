"""Tells contestants apart: by their settings, and by the model that really answered."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from clinsuite.store.records import Contestant, Variant

_SHORT_HASH = 8


def stored_fields(settings: str) -> dict[str, Any]:
    """Return the fields of `Contestant` that are in the JSON of its settings."""
    fields = {"code": "", "version": "", "tool_calling": "native", **json.loads(settings)}
    system, wrapper, examples = fields.get("variant") or ("", "", ())
    return fields | {"variant": Variant(system, wrapper, tuple(map(tuple, examples)))}


class Roster:
    """Lists a store's contestants, with one for each model that has answered under an entry."""

    def __init__(
        self, entries: Iterable[dict[str, Any]], served: Mapping[int, Sequence[str]]
    ) -> None:
        """Take the stored fields, latest use first, and each entry's served names, latest last."""
        by_name: dict[str, list[dict[str, Any]]] = defaultdict(list)
        for fields in entries:
            # Settings that never gave an answer, such as a mistyped URL, give way to later ones.
            if served.get(fields["id"]) or fields["name"] not in by_name:
                by_name[fields["name"]].append(fields)
        self._parts = {
            fields["id"]: _by_served_model(
                Contestant(title=_title(fields, namesakes), **fields), served.get(fields["id"], ())
            )
            for namesakes in by_name.values()
            for fields in namesakes
        }
        everyone = (part for parts in self._parts.values() for part in parts)
        self.contestants = sorted(everyone, key=lambda contestant: contestant.title)

    def find(self, id: int, served: str | None = None) -> Contestant | None:
        """Return a run's contestant. A run without an answer goes to the latest served model."""
        if not (parts := self._parts.get(id)):
            return None
        return next((part for part in parts if part.served == served), parts[-1])


def _by_served_model(whole: Contestant, served: Sequence[str]) -> list[Contestant]:
    if whole.router or len(set(served) - {""}) < 2:
        return [whole]
    return [replace(whole, served=name, title=f"{whole.title} [{name or '?'}]") for name in served]


def _title(own: dict[str, Any], namesakes: list[dict[str, Any]]) -> str:
    if len(namesakes) == 1:
        return str(own["name"])

    def differences(fields: dict[str, Any]) -> str:
        sampling = ", ".join(f"{name}={value}" for name, value in fields["sampling"].items())
        variant, code = fields["variant"], fields["code"]
        shown = {
            "model": fields["model"],
            "endpoint": fields["endpoint"],
            "sampling": sampling,
            # Under the bare name, the runs from before an edit would pass for the new prompt's.
            "variant": f"prompt {variant.hash[:_SHORT_HASH]}" if variant else "plain prompt",
            "code": code and f"code {code[:_SHORT_HASH]}",
            "version": f"version {fields['version'] or 'none'}" if code else "",
            "tool_calling": f"{fields['tool_calling']} tool calls",
        }
        return ", ".join(
            text
            for name, text in shown.items()
            if text and any(other[name] != fields[name] for other in namesakes)
        )

    told = differences(own)
    if sum(differences(other) == told for other in namesakes) > 1:
        told = ", ".join(filter(None, [told, own["key"][:_SHORT_HASH]]))
    return f"{own['name']} ({told})" if told else str(own["name"])
