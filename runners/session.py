"""Opens the callers, limits and stop conditions that one command's calls share."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from itertools import combinations

from clinsuite.catalog.errors import InputError
from clinsuite.judges.core import Context
from clinsuite.runners.budget import Budget
from clinsuite.runners.caller import Caller, StopSignal
from clinsuite.runners.executor import Executor, ThisMachine
from clinsuite.runners.limits import EndpointLimit
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.runners.worst_case import WorstCase

_NO_CONTEXT = Context()


@dataclass(frozen=True)
class Session:
    executor: Executor
    models: list[Caller]
    judges: list[Caller]
    stop_signal: StopSignal
    context: Context
    sandbox_model: Caller | None
    """The model that sandboxed programs may call."""


@asynccontextmanager
async def open_session(
    models: Sequence[ModelSpec],
    judges: Sequence[ModelSpec],
    max_cost: float | None = None,
    cluster: str | None = None,
    context: Context = _NO_CONTEXT,
    sandbox_model: ModelSpec | None = None,
) -> AsyncIterator[Session]:
    """Yield the session. Raise InputError before any call where a model cannot be used."""
    specs = [*models, *judges]
    everyone = [*specs, *filter(None, [sandbox_model])]
    for first, second in combinations(judges, 2):
        if first.key == second.key:
            raise InputError(f"{first.name} and {second.name} are one judge. It has one vote.")
    if max_cost is not None:
        _check_bounded(everyone, max_cost)
    stop_signal = StopSignal(None if max_cost is None else Budget(max_cost))
    limits = _limits(everyone)
    async with AsyncExitStack() as resources:
        executor = await _executor(cluster, context)
        resources.push_async_callback(executor.close)
        # A model and a judge of one name can differ in endpoint and key.
        clients = {}
        for settings, spec in {repr(spec): spec for spec in specs}.items():
            clients[settings] = await executor.client(spec)
            resources.push_async_callback(clients[settings].close)
        callers = [Caller(s, clients[repr(s)], limits[s.limit_group], stop_signal) for s in specs]
        program_caller = None
        if sandbox_model and context.sandbox_model:
            from clinsuite.runners.clients.sandbox_model import SandboxModelClient

            client = SandboxModelClient(sandbox_model, context.sandbox_model)
            resources.push_async_callback(client.close)
            limit = limits[sandbox_model.limit_group]
            program_caller = Caller(sandbox_model, client, limit, stop_signal)
        asked, judging = callers[: len(models)], callers[len(models) :]
        yield Session(executor, asked, judging, stop_signal, context, program_caller)


def _check_bounded(specs: Sequence[ModelSpec], max_cost: float) -> None:
    """Raise InputError that names every model whose calls could cost any amount."""
    if not max_cost >= 0:
        raise InputError("--max-cost must be an amount of US dollars, 0 or more.")
    faults = []
    for spec in specs:
        try:
            WorstCase(spec)
        except InputError as error:
            faults.append(str(error))
    if faults:
        raise InputError("\n".join(dict.fromkeys(faults)))


def _limits(specs: Sequence[ModelSpec]) -> dict[str, EndpointLimit]:
    """Return each endpoint's limits. Where its models state different ones, the strictest holds."""
    limits = {}
    for group in {spec.limit_group for spec in specs}:
        members = [spec for spec in specs if spec.limit_group == group]
        stated = [spec.concurrency for spec in members if spec.settings.concurrency]
        rates = filter(None, (spec.settings.requests_per_minute for spec in members))
        concurrency = min(stated, default=members[0].concurrency)
        limits[group] = EndpointLimit(concurrency, min(rates, default=None))
    return limits


async def _executor(cluster: str | None, context: Context) -> Executor:
    if cluster is None:
        return ThisMachine(context)
    try:
        from clinsuite.runners.cluster.coordinator import Cluster
    except ModuleNotFoundError:
        raise InputError(
            "--cluster needs the extra `cluster`. In the checkout: pip install '.[cluster]'"
        ) from None
    return await Cluster.connect(cluster, context)
