"""Does one command's work: examines the judges, then brings every job to a stored grade."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from clinsuite.catalog.cases import Case
from clinsuite.judges.core import Context, kind_of
from clinsuite.judges.grades import JudgeInfo, Usage
from clinsuite.runners.caller import Caller, NotAsked
from clinsuite.runners.examining import examine, judge_info
from clinsuite.runners.graders import Graders
from clinsuite.runners.grading import guide_state
from clinsuite.runners.interrupts import until_interrupted
from clinsuite.runners.jobs import GradingSetup, Job, jobs_to_ask, stored_jobs
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.runners.pipeline import Faults, Pipeline
from clinsuite.runners.planning import PlannedCalls, Planner
from clinsuite.runners.same_model import by_model, contestant_key
from clinsuite.runners.session import Session, open_session
from clinsuite.runners.tags import split_tag
from clinsuite.runners.turns import take_turns
from clinsuite.runners.wording import phrase
from clinsuite.store.records import Contestant
from clinsuite.store.store import Store

Progress = Callable[[str, int], Callable[[], object]]
"""Given a model's name and its number of runs, returns what to call after each run."""


@dataclass(frozen=True)
class Outcome:
    contestants: list[int] = field(default_factory=list)
    """The contestants' ids in the store."""
    problems: list[str] = field(default_factory=list)
    """Why the run is incomplete. Empty where it is complete."""
    refused: bool = False
    """A provider refused a key or a model's name."""
    interrupted: bool = False
    model_usage: Usage = Usage()
    """What the models used in this command alone."""
    judge_usage: Usage = Usage()


@dataclass(frozen=True)
class Batch:
    cases: Sequence[Case]
    context: Context
    models: Sequence[ModelSpec] = ()
    """The models that are asked for their missing answers."""
    stored: Sequence[Contestant] = ()
    """The contestants that are only graded, on the answers that they have."""
    judges: Sequence[ModelSpec] = ()
    repeats: int = 1
    trust_judge: bool = False
    max_cost: float | None = None
    cluster: str | None = None
    sandbox_model: ModelSpec | None = None

    def plan(self, store: Store) -> list[PlannedCalls]:
        with Graders(self.context) as graders:
            guides = graders.prepare(self.cases)
        panels = self._panels(store)
        planner = Planner(store, GradingSetup.of(self.cases, self.context, panels, guides))
        plan = []
        for spec, *_ in by_model(self.models):
            key = contestant_key(spec, store)
            id = store.contestant_id(key) or 0
            jobs = jobs_to_ask(self.cases, key, id, self.repeats, spec.variant)
            plan.append(planner.model(spec, jobs))
        for contestant in self.stored:
            planner.grading(stored_jobs(self.cases, contestant, store))
        for index, spec in enumerate(self._needed_judges):
            exams = [(language, panel[index]) for language, panel in panels.items()]
            plan.append(planner.judge(spec, [] if self.trust_judge else exams))
        return plan

    async def run(self, store: Store, progress: Progress | None = None) -> Outcome:
        judges = self._needed_judges
        models = [first for first, *_ in by_model(self.models)]
        async with open_session(
            models, judges, self.max_cost, self.cluster, self.context, self.sandbox_model
        ) as session:
            guides = await session.executor.prepare(list(self.cases))
            try:
                await self._examine(session, store)
            except NotAsked:
                return _outcome(session, [], Faults())
            panels = self._panels(store)
            setup = GradingSetup.of(self.cases, self.context, panels, guides)
            with store.writing():
                for case in self.cases:
                    store.set_guides(case, guide_state(self.context, guides.get(case.id, "")))
            pipeline = Pipeline(store, session, setup)

            def workers_of(
                name: str, total: int, jobs: Iterator[Job], model: Caller | None
            ) -> list[Awaitable[None]]:
                return pipeline.workers(jobs, model, progress(name, total) if progress else int)

            ids, workers, turns = [], [], []
            for id, name, total, jobs, model in self._work(session, store):
                ids.append(id)
                if model and model.spec.route == "local":
                    turns.append((model, partial(workers_of, name, total, jobs, model)))
                else:
                    workers += workers_of(name, total, jobs, model)
            await until_interrupted([*workers, take_turns(turns, session)], session.stop_signal)
            return _outcome(session, ids, pipeline.faults)

    @property
    def _languages(self) -> list[str]:
        return sorted({case.language for case in self.cases if kind_of(case).question(case)})

    @property
    def _needed_judges(self) -> Sequence[ModelSpec]:
        return self.judges if self._languages else ()

    def _panels(self, store: Store) -> dict[str, list[JudgeInfo]]:
        return {
            language: [judge_info(spec, language, store) for spec in self.judges]
            for language in self._languages
        }

    async def _examine(self, session: Session, store: Store) -> None:
        for language in [] if self.trust_judge else self._languages:
            for judge in session.judges:
                await examine(judge, language, store, session.executor)

    def _work(
        self, session: Session, store: Store
    ) -> Iterator[tuple[int, str, int, Iterator[Job], Caller | None]]:
        for model, names in zip(session.models, by_model(self.models), strict=True):
            spec = model.spec
            with store.writing():
                key = contestant_key(spec, store)
                id = _add_contestant(spec, key, store)
                for other in names:
                    store.add_name(id, other.title)
                store.add_plan(self.cases, id, self.repeats)
            jobs = jobs_to_ask(self.cases, key, id, self.repeats, spec.variant)
            yield id, spec.title, len(self.cases) * self.repeats, jobs, model
        for contestant in self.stored:
            repeats = partial(store.answered_repeats, contestant=contestant.id)
            total = sum(len(repeats(case)) for case in self.cases)
            jobs = stored_jobs(self.cases, contestant, store)
            yield contestant.id, contestant.title, total, jobs, None


def _add_contestant(spec: ModelSpec, key: str, store: Store) -> int:
    entry = spec.settings
    return store.add_contestant(
        *(spec.title, key, spec.model, spec.endpoint, spec.sampling),
        *(entry.track, entry.billion_parameters, entry.router),
        tag=spec.tag,
        untagged_key=spec.tag and contestant_key(replace(spec, tag=""), store),
        variant=spec.variant,
        code=spec.function.code if spec.function else "",
        version=entry.version,
        tool_calling=entry.tool_calling,
    )


def _outcome(session: Session, contestants: list[int], faults: Faults) -> Outcome:
    problems: list[str] = []
    for role, callers, counted in (
        ("model", session.models, faults.calls),
        ("judge", session.judges, faults.verdicts),
    ):
        for caller in callers:
            name = caller.spec.title
            about = partial(phrase, name=name, place=caller.spec.destination)
            if stop := caller.stopped_by:
                problems.append(about(f"{role}_stopped", cause=stop, hint=_hint(caller)))
            elif name in counted:
                problems.append(about(f"{role}_faults", causes=_causes(counted[name])))
    if faults.checks:
        problems.append(phrase("failed_checks", causes=_causes(faults.checks)))
    if faults.deleted:
        problems.append(phrase("deleted", n=faults.deleted))
    if session.stop_signal.over_budget:
        problems.append(phrase("over_budget"))
    if session.stop_signal.interrupted:
        problems.append(phrase("interrupted"))
    asked = [*session.models, *filter(None, [session.sandbox_model])]
    stops = [caller.stopped_by for caller in (*asked, *session.judges)]
    return Outcome(
        contestants,
        problems,
        refused=any(stop and stop.fault == "refused" for stop in stops),
        interrupted=session.stop_signal.interrupted,
        model_usage=sum((caller.usage for caller in asked), Usage()),
        judge_usage=sum((caller.usage for caller in session.judges), Usage()),
    )


def _causes(causes: Counter[str]) -> str:
    commonest = causes.most_common(3)
    others = causes.total() - sum(count for _, count in commonest)
    named = "; ".join(f"{count} × {cause}" for cause, count in commonest)
    return phrase("more_causes", causes=named, n=others) if others else named


def _hint(caller: Caller) -> str:
    detail = caller.stopped_by.detail if caller.stopped_by else ""
    if detail.startswith(("HTTP 401", "HTTP 403")):
        return phrase("hint", hint=caller.spec.key_advice)
    if detail.startswith("HTTP 404") and (tag := split_tag(caller.spec.model)[1]):
        return phrase("hint", hint=phrase("tag_was_sent", tag=tag))
    if detail.startswith(("HTTP 404", "HTTP 405", "HTTP 3")):
        return phrase("hint", hint=phrase("check_url"))
    return ""
