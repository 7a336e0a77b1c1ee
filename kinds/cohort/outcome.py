"""Records how one criterion went, and scores it. It is light enough for the reports to import."""

from collections.abc import Sequence
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

from clinsuite.judges.grades import Counts, Evidence, Grade
from clinsuite.validators.cleaning import storable, storable_json

METRICS = ("score", "ran", "queried", "precision", "recall", "f1")
SHARE_FOR_RUNNING = 0.25
MAX_IDS_IN_REASON = 12

Step = Literal["generate", "load", "query"]

_STEP_NAMES = {"generate": "Generating", "load": "Loading", "query": "The query"}


class Outcome(BaseModel):
    """Records what a generator and its query did.

    Stores keep this as an observation and in a grade: add fields, never change them.
    """

    model_config = ConfigDict(defer_build=True)

    failed_step: Step | None = None
    cause: Evidence | None = None
    patient: str = ""
    """Whose record the step failed on."""
    traceback: str = ""
    output: str = ""
    query_output: str = ""
    resources: int = 0
    gold: list[str] = []
    found: list[str] = []
    """All that the query returned, rightly or not."""
    missed: list[str] = []
    wrongly_found: list[str] = []
    matches: dict[str, list[str]] = {}
    """By patient, the resources that the query matched. A grade keeps the wrongly found."""
    near_misses: list[Evidence] = []
    warnings: list[Evidence] = []
    invalid_fhir: list[Evidence] = []
    model_calls: int = 0
    model_tokens: int = 0
    model_seconds: float = 0
    """How long the code has waited for its model, retries and limits included."""
    longest_wait: float = 0

    def against(self, gold: Sequence[str]) -> Self:
        """Return the outcome with who was missed, and who was found wrongly."""
        hits, right = dict.fromkeys(self.found), set(gold)
        missed = [id for id in gold if id not in hits]
        compared = {
            "gold": list(gold),
            "found": list(hits),
            "missed": missed,
            "wrongly_found": [id for id in hits if id not in right],
            "matches": {id: own for id, own in self.matches.items() if id not in right},
            "near_misses": self.near_misses if missed else [],
        }
        return self.model_copy(update=compared)

    @property
    def both_empty(self) -> bool:
        return not (self.failed_step or self.gold or self.found)

    @property
    def counts(self) -> Counts:
        hits = len(self.found) - len(self.wrongly_found)

        def share(part: int, whole: int) -> float:
            return part / whole if whole else float(self.both_empty)

        # A failed step finds nobody, so F1 is already the product of the three steps.
        f1 = share(2 * hits, len(self.found) + len(self.gold))
        return {
            "criteria": 1,
            "score": f1,
            "ran": self.failed_step in (None, "query"),
            "queried": self.failed_step is None,
            "precision": share(hits, len(self.found)),
            "recall": share(hits, len(self.gold)),
            "f1": f1,
            "both_empty": self.both_empty,
        }

    @property
    def reason(self) -> str:
        """Explain the score in English. A full score with nothing to remark gives no text."""
        if self.failed_step and self.cause:
            place = f" on patient {self.patient}" if self.patient else ""
            parts = [f"{_STEP_NAMES[self.failed_step]} failed{place}: {self.cause.text('en')}"]
        elif self.both_empty:
            parts = [Evidence("cohort.both_empty").text("en")]
        else:
            lists = {"Missed": self.missed, "Wrongly found": self.wrongly_found}
            parts = [f"{name}: {_listed(ids)}." for name, ids in lists.items() if ids]
        if self.model_seconds and self.counts["score"] < 1:
            seconds = {
                "seconds": f"{self.model_seconds:.1f}",
                "longest": f"{self.longest_wait:.1f}",
            }
            parts.append(Evidence("cohort.model_wait", seconds).text("en"))
        return " ".join([*parts, *(hint.text("en") for hint in self.near_misses + self.warnings)])

    def grade(self) -> Grade:
        details = storable_json(self.model_dump())
        counts = {name: float(count) for name, count in self.counts.items()}
        reason = storable(self.reason)
        return Grade(
            status="graded", score=counts["score"], counts=counts, reason=reason, details=details
        )


def metrics(counts: Counts) -> dict[str, float]:
    """Return the means over criteria. `with_credit` grants the task's 25 % for code that runs."""
    means = {name: counts.get(name, 0) / (counts.get("criteria") or 1) for name in METRICS}
    credit = SHARE_FOR_RUNNING * means["ran"] + (1 - SHARE_FOR_RUNNING) * means["score"]
    return means | {"with_credit": credit}


def _listed(ids: Sequence[str]) -> str:
    more = len(ids) - MAX_IDS_IN_REASON
    return ", ".join(ids[:MAX_IDS_IN_REASON]) + (f" and {more} more" if more > 0 else "")
