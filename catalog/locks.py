"""Compares what a case file sends with the hashes that `suite lock` wrote into it."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from clinsuite.catalog.cases import Attachment, Case, Turn
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest, prompt_hash

HASHES = ("prompt_sha256", "context_sha256", "rows_sha256")
CONTEXT_FIELDS = ("system", "turns", "attachments")
NO_CONTEXT = "none"
MAX_SHOWN_FAULTS = 10

_CHANGED = {
    "prompt_sha256": "the prompt does",
    "context_sha256": "the system prompt, turns, attachments or tools do",
    "rows_sha256": "the cells of its rows do",
}


def hashes_of(case: Case) -> dict[str, str]:
    """Return the hashes that lock this case, which is not a row."""
    context = context_hash(case.system, case.turns, case.attachments)
    tools = getattr(case, "tool_context", ())
    return {
        "prompt_sha256": prompt_hash(case.prompt),
        "context_sha256": digest(context, tools) if tools else context,
    }


def context_hash(system: str, turns: Iterable[Turn] = (), files: Iterable[Attachment] = ()) -> str:
    context = system, [(t.role, t.content) for t in turns], [(f.name, f.text) for f in files]
    return digest(*context) if any(context) else NO_CONTEXT


def lock_fault(path: Path, written: Mapping[str, str], hashes: Mapping[str, str]) -> str:
    """Return why the file's cases may not be run, or nothing."""
    for key, wanted in hashes.items():
        # Catalogue format 1 has no hash of the context.
        if not written[key] and key != "context_sha256":
            return f"{path}: there is no {key} yet. `suite lock` writes it."
        if written[key] and written[key] != wanted:
            file = path.with_suffix(".txt") if key == "prompt_sha256" else path
            return (
                f"{file}: {_CHANGED[key]} not match the {key} in {path.name}. If the change is "
                "meant, accept it with `suite lock`; answers to a text that has changed count "
                "as stale."
            )
    return ""


def lock_faults(cases: Iterable[Case]) -> str:
    """Return a line for each of the first files whose cases are not locked, or nothing."""
    faults = list(dict.fromkeys(case.lock_fault for case in cases if case.lock_fault))
    rest = len(faults) - MAX_SHOWN_FAULTS
    more = [f"`suite lint` lists {rest:,} more."] if rest > 0 else []
    return "\n".join([*faults[:MAX_SHOWN_FAULTS], *more])


def require_locked(cases: Iterable[Case]) -> None:
    if faults := lock_faults(cases):
        raise InputError(faults)
