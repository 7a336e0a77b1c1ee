"""Gives `Suite` the methods for the files of the cohort and qc contests."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clinsuite.api.base import Base, path_or_none
from clinsuite.catalog.arguments import checked, options_of
from clinsuite.running.request import Progress

if TYPE_CHECKING:
    from clinsuite.contests.qc import QcPrediction
    from clinsuite.kinds.cohort.contest_score import CohortScore
    from clinsuite.kinds.qc.contest_score import QcScore
    from clinsuite.runners.planning import PlannedCalls
    from clinsuite.settings import Settings

# In the catalogue's store, reports would list a user's notes as removed cases.
_QC_STORE = "qc-predict.sqlite"


class Contests(Base):
    @checked
    def score_cohort(
        self,
        submission: Path | str,
        *,
        criteria: Path | str | None = None,
        patients: Path | str | None = None,
        split: str | None = None,
        now: datetime | None = None,
        encoding: str | None = None,
        max_cost: float | None = None,
    ) -> "CohortScore":
        """Run a submission's generators in the sandbox, and score the patients that they find."""
        from clinsuite.contests.cohort import score_cohort

        own = path_or_none(criteria), path_or_none(patients)
        return score_cohort(
            Path(submission),
            *own,
            split=split,
            now=now,
            encoding=encoding,
            max_cost=max_cost,
            settings=self._settings,
        )

    @checked
    def pack_cohort(
        self,
        folder: Path | str | None = None,
        *,
        model: str | None = None,
        repeat: int = 1,
        split: str | None = None,
        team: str = "clinsuite",
        out: Path | str = "submission.json",
    ) -> list[str]:
        """Write a submission from a folder or a model's stored answers. Return its profile ids."""
        from clinsuite.contests.cohort import pack_cohort

        return pack_cohort(
            Path(out),
            path_or_none(folder),
            model=model,
            repeat=repeat,
            team=team,
            split=split,
            settings=self._settings,
        )

    @staticmethod
    @checked
    def score_qc(
        gold: Path | str,
        predictions: Path | str,
        *,
        rules: Path | str | None = None,
        threshold: float = 90,
        encoding: str | None = None,
    ) -> "QcScore":
        """Score a prediction file against labelled admission notes, as the contest does."""
        from clinsuite.kinds.qc.contest_score import score_qc

        files = Path(gold), Path(predictions), path_or_none(rules)
        return score_qc(*files, threshold, encoding=encoding)

    @checked
    def predict_qc(
        self,
        notes: Path | str,
        *,
        store: Path | str | None = None,
        progress: Progress | None = None,
        **options: Any,
    ) -> "QcPrediction":
        """Find the defects in your own admission notes, and write predictions and verdicts.

        The options are `model`, `out`, `shots`, `train`, `rules`, `encoding`, `threshold` and
        `max_cost`. Answers go to `store`, by default a file of their own beside the suite's.
        """
        from clinsuite.contests.qc import QcRequest, predict_qc

        request = options_of(QcRequest, {"notes": notes, **options})
        return predict_qc(request, self._qc_settings(store), progress)

    @checked
    def plan_qc(
        self, notes: Path | str, *, store: Path | str | None = None, **options: Any
    ) -> "list[PlannedCalls]":
        """Return the calls that `predict_qc` would make with the same options."""
        from clinsuite.contests.qc import QcRequest, plan_qc

        return plan_qc(options_of(QcRequest, {"notes": notes, **options}), self._qc_settings(store))

    def _qc_settings(self, store: Path | str | None) -> "Settings":
        path = path_or_none(store) or self.store.with_name(_QC_STORE)
        return self._settings.model_copy(update={"store": path})
