"""Turns the models of a request into those to ask, or into stored ones to grade."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from pydantic import JsonValue

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.runners.model_settings import ModelSettings
from clinsuite.runners.model_spec import ModelSpec, as_contestant
from clinsuite.runners.tags import checked_tag, split_tag
from clinsuite.running.request import RunRequest
from clinsuite.settings import Settings
from clinsuite.store.records import Contestant, tagged
from clinsuite.store.store import Store

_Model = str | Callable[..., Any]


def models_to_ask(
    models: Sequence[_Model], settings: Settings, request: RunRequest, store: Store
) -> list[ModelSpec]:
    tag = checked_tag(request.tag)
    stored = {name for known in store.contestants() if known.tag for name in known.names}
    named = [_name_and_tag(m, tag, settings, stored) for m in models if isinstance(m, str)]
    entries = {n: _entry(n, settings.models.get(n) or ModelSettings(), request) for n, _ in named}
    changed = settings.model_copy(update={"models": entries})
    by_name = {spec.name: spec for spec in changed.resolve(entries)}
    specs = [as_contestant(by_name[name], own_tag) for name, own_tag in dict.fromkeys(named)]
    for function in {id(model): model for model in models if callable(model)}.values():
        name = _name(function)
        entry = _entry(name, ModelSettings(function=function), request)
        (spec,) = settings.model_copy(update={"models": {name: entry}}).resolve([name])
        spec = as_contestant(spec, tag)
        if any(other.key == spec.key for other in specs):
            raise InputError(
                f"Two functions are called {name}, and their code and values look the same. "
                "Give each a name of its own: Suite(models={NAME: function})."
            )
        specs.append(spec)
    return specs


def stored_contestants(
    cases: Sequence[Case], request: RunRequest, store: Store
) -> list[Contestant]:
    if (request.system, request.temperature, request.max_tokens) != (None, None, None):
        raise InputError(
            "--system, --temperature and --max-tokens are for `suite run`. "
            "`suite judge` asks no model, and a judge's settings come from its entry."
        )
    tag = checked_tag(request.tag)
    names = [_name(model) for model in request.models]
    names = [name if split_tag(name)[1] == tag else tagged(name, tag) for name in names]
    with_runs = store.contestants_of(cases)
    known = [contestant for contestant in store.contestants() if contestant.id in with_runs]
    if not known:
        raise InputError(f"{store.path} holds no answer to these cases. `suite run` asks for them.")
    titles = ", ".join(contestant.title for contestant in known)
    for name in names:
        if not any(name in (*contestant.names, contestant.title) for contestant in known):
            raise InputError(f"No stored answers of the model {name!r}. Stored: {titles}.")
    if names:
        known = [c for c in known if {*c.names, c.title} & set(names)]
    elif tag and not (known := [contestant for contestant in known if contestant.tag == tag]):
        raise InputError(f"No stored answers have the tag {tag!r}. Stored: {titles}.")
    return list({contestant.id: contestant for contestant in known}.values())


def _name(model: _Model) -> str:
    if isinstance(model, str):
        return model
    from clinsuite.runners.functions.loading import function_name

    return function_name(model)


def _name_and_tag(name: str, tag: str, settings: Settings, stored: set[str]) -> tuple[str, str]:
    """Split `MODEL#tag` where that is a stored tag or an alias. Some models have `#` in a name."""
    bare, own = split_tag(name)
    entry = settings.models.get(bare)
    is_alias = entry and (entry.model or entry.function is not None)
    if not own or name in settings.models or not (is_alias or name in stored):
        return name, tag
    if tag and tag != own:
        raise InputError(f"{name} has a tag already. For the tag {tag}, name the model {bare}.")
    return bare, own


def _entry(name: str, entry: ModelSettings, request: RunRequest) -> ModelSettings:
    """Return the entry with the request's system prompt and sampling in place of its own."""
    sampling: dict[str, JsonValue] = {}
    if (temperature := request.temperature) is not None:
        if not 0 <= temperature < math.inf:
            raise InputError(f"--temperature takes a number from 0, not {temperature}.")
        # 0 and 0.0 are the same setting, and must give the same key.
        sampling["temperature"] = int(temperature) if temperature % 1 == 0 else temperature
    if request.max_tokens is not None:
        if request.max_tokens < 1:
            raise InputError(f"--max-tokens takes a number from 1, not {request.max_tokens}.")
        is_new = "max_completion_tokens" in entry.sampling
        sampling["max_completion_tokens" if is_new else "max_tokens"] = request.max_tokens
    if sampling and entry.function is not None:
        raise InputError(f"{name} is a function, which takes no --temperature or --max-tokens.")
    if isinstance(extra := entry.sampling.get("extra_body"), dict) and extra.keys() & sampling:
        sampling["extra_body"] = {key: extra[key] for key in extra if key not in sampling}
    system = entry.system if request.system is None else request.system
    return entry.model_copy(update={"sampling": entry.sampling | sampling, "system": system})
