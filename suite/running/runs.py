"""Asks models and grades their answers."""

import logging
from collections.abc import Sequence

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.judges.core import kind_of
from clinsuite.runners.batch import Batch, Outcome
from clinsuite.runners.interrupts import run_to_end
from clinsuite.runners.local.names import DEMO_MODEL
from clinsuite.runners.planning import PlannedCalls
from clinsuite.runners.wording import phrase
from clinsuite.running.contestants import models_to_ask, stored_contestants
from clinsuite.running.request import Progress, RunRequest
from clinsuite.settings import Settings
from clinsuite.store.store import Store

MAX_REPEATS = 1_000_000
DEMO_NOTICE = phrase("demo", model=DEMO_MODEL)


def run_cases(
    cases: Sequence[Case], settings: Settings, request: RunRequest, progress: Progress | None = None
) -> Outcome:
    """Wait for `arun_cases`, whether or not an event loop is running."""
    return run_to_end(lambda: arun_cases(cases, settings, request, progress))


async def arun_cases(
    cases: Sequence[Case], settings: Settings, request: RunRequest, progress: Progress | None = None
) -> Outcome:
    """Store the answers and grades that are missing. `Store.runs(cases)` reads them."""
    if request.stored_only and not settings.store.exists():
        raise InputError(
            f"{settings.store} holds no answer to these cases. `suite run` asks for them."
        )
    with Store.open(settings.store) as store:
        batch = _batch(cases, settings, request, store)
        if _is_demo(request, settings):
            logging.getLogger("clinsuite").warning(DEMO_NOTICE)
        outcome = await batch.run(store, progress)
        if batch.models and not outcome.interrupted:
            _note_further_repeats(batch, outcome, store)
        return outcome


def plan_cases(
    cases: Sequence[Case], settings: Settings, request: RunRequest
) -> list[PlannedCalls]:
    """Return what `run_cases` would ask, without calling, downloading or writing anything."""
    with Store.open(settings.store, create=False) as store:
        return _batch(cases, settings, request, store).plan(store)


def _batch(cases: Sequence[Case], settings: Settings, request: RunRequest, store: Store) -> Batch:
    if not 1 <= request.repeats <= MAX_REPEATS:
        raise InputError(f"The number of repeats must be from 1 to {MAX_REPEATS:,}.")
    names = request.models or settings.default_models or [DEMO_MODEL]
    if _is_demo(request, settings) and settings.api_base and not request.judges:
        raise InputError("--api-base needs the model's name too: --model openai/NAME.")
    runs_programs = any(kind_of(case).observes for case in cases)
    return Batch(
        cases,
        settings.grading,
        models=[] if request.stored_only else models_to_ask(names, settings, request, store),
        stored=stored_contestants(cases, request, store) if request.stored_only else [],
        judges=settings.resolve_judges(request.judges or settings.default_judges),
        repeats=request.repeats,
        trust_judge=request.trust_judge,
        max_cost=request.max_cost,
        cluster=request.cluster,
        sandbox_model=settings.resolve_sandbox_model() if runs_programs else None,
    )


def _is_demo(request: RunRequest, settings: Settings) -> bool:
    return not (request.stored_only or request.models or settings.default_models)


def _note_further_repeats(batch: Batch, outcome: Outcome, store: Store) -> None:
    for id, name in {c.id: c.title for c in store.contestants()}.items():
        most = store.most_repeats(batch.cases, id) if id in outcome.contestants else 0
        if most > batch.repeats:
            notice = phrase("further_repeats", name=name, most=most, asked=batch.repeats)
            logging.getLogger("clinsuite").warning(notice)
