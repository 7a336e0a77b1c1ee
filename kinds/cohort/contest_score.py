"""Holds a submission's score, and explains it criterion by criterion."""

import textwrap
from collections import Counter
from dataclasses import dataclass

from clinsuite.kinds.cohort.outcome import Outcome, metrics

_SHARES = ("precision", "recall", "f1")
_DETAILS = ("failed_step", "patient", "traceback", "output", "query_output")
_DETAILS_AND_IDS = (*_DETAILS, "found", "missed", "wrongly_found", "model_calls", "model_tokens")


@dataclass(frozen=True)
class CohortScore:
    """Holds how a submission did on each criterion."""

    criteria: dict[str, Outcome]
    """All criteria by profile id, submitted or not."""
    warnings: list[str]

    @property
    def figures(self) -> dict[str, float]:
        """Return the means over the criteria, to four decimals."""
        totals: Counter[str] = Counter()
        for outcome in self.criteria.values():
            totals.update(outcome.counts)
        # Halves round up, whichever side of them the binary value lies on.
        return {name: round(mean + 1e-12, 4) for name, mean in metrics(dict(totals)).items()}

    @property
    def records(self) -> list[dict[str, object]]:
        """Return each criterion under the keys of `suite cohort score --json`."""
        return [_record(id, outcome) for id, outcome in self.criteria.items()]

    def explanation(self, profile_id: str) -> str:
        """Return what went wrong with a criterion, or an empty text if nothing is to be said."""
        return "\n".join(_explained(self.criteria[profile_id]))


def _record(profile_id: str, outcome: Outcome) -> dict[str, object]:
    grade = outcome.grade()
    findings = ("near_misses", "warnings", "invalid_fhir")
    return {
        "profile_id": profile_id,
        **{name: bool(grade.counts[name]) for name in ("ran", "queried")},
        **{name: grade.counts[name] for name in _SHARES},
        "reason": grade.reason,
        "both_empty": outcome.both_empty,
        **{name: grade.details[name] for name in _DETAILS_AND_IDS},
        **{name: [found.text("en") for found in getattr(outcome, name)] for name in findings},
    }


def _explained(outcome: Outcome) -> list[str]:
    lines = [outcome.reason] if outcome.reason else []
    lines += [f"Loaded, but not valid R4: {issue.text('en')}" for issue in outcome.invalid_fhir]
    if outcome.model_calls:
        lines.append(f"Model calls: {outcome.model_calls}. Tokens: {outcome.model_tokens}.")
    if not outcome.counts["score"]:
        texts = {
            "Traceback": outcome.traceback.removeprefix("Traceback (most recent call last):\n"),
            "The generator printed": outcome.output,
            "The query printed": outcome.query_output,
        }
        for title, text in texts.items():
            lines += [f"{title}:", textwrap.indent(text.rstrip(), "  ")] if text.strip() else []
    return lines
