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
from clinsuite.running.request import Progress, RunRequest
from clinsuite.settings import Settings
from clinsuite.store.records import Contestant
from clinsuite.store.store import Store

MAX_REPEATS = 1_000_000
DEMO_NOTICE = (
    f"No model is set, so this is a demo with {DEMO_MODEL} (a 0.7 GB download the first time). "
    "It is far too small for these tasks and will score near 0 %. Test your own with --model."
)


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
        return await batch.run(store, progress)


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
        models=[] if request.stored_only else settings.resolve(names),
        stored=_stored(cases, request.models, store) if request.stored_only else [],
        judges=settings.resolve_judges(request.judges or settings.default_judges),
        repeats=request.repeats,
        trust_judge=request.trust_judge,
        max_cost=request.max_cost,
        cluster=request.cluster,
        sandbox_model=settings.resolve_sandbox_model() if runs_programs else None,
    )


def _is_demo(request: RunRequest, settings: Settings) -> bool:
    return not (request.stored_only or request.models or settings.default_models)


def _stored(cases: Sequence[Case], names: Sequence[str], store: Store) -> list[Contestant]:
    with_runs = store.contestants_of(cases)
    known = [contestant for contestant in store.contestants() if contestant.id in with_runs]
    if not known:
        raise InputError(f"{store.path} holds no answer to these cases. `suite run` asks for them.")
    for name in names:
        if not any(name in (*contestant.names, contestant.title) for contestant in known):
            titles = ", ".join(contestant.title for contestant in known)
            raise InputError(f"No stored answers of the model {name!r}. Stored: {titles}.")
    chosen = (c for c in known if not names or {*c.names, c.title} & set(names))
    return list({contestant.id: contestant for contestant in chosen}.values())
