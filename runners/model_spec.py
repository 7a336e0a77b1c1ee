"""Resolves a name on the command line to all that is needed to call that model."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest
from clinsuite.runners import endpoints
from clinsuite.runners.local import names as local
from clinsuite.runners.model_settings import ModelSettings
from clinsuite.runners.prices import Price, list_price
from clinsuite.runners.wording import phrase
from clinsuite.store.records import Variant, tagged

if TYPE_CHECKING:
    from clinsuite.runners.functions.loading import Function

DEFAULT_CONCURRENCY = 8
DEFAULT_TIMEOUT = 300.0
LOCAL_CONCURRENCY = 4
LOCAL_TIMEOUT = 3600.0


@dataclass(frozen=True)
class ModelSpec:
    """Describes how to call a model. It holds no key, so it can be stored and sent to workers."""

    name: str
    model: str
    route: Literal["http", "litellm", "local", "function"]
    api_base: str
    sampling: Mapping[str, object]
    concurrency: int
    timeout: float
    price: Price | None
    settings: ModelSettings
    weights: str = ""
    """Tells apart model files that had the same path."""
    is_at_provider: bool = True
    """The calls go to the provider, or to the endpoint in the provider's own variable."""
    variant: Variant = Variant()
    tag: str = ""
    function: "Function | None" = None

    @cached_property
    def key(self) -> str:
        # At a URL, `m` and `openai/m` are one model.
        model = f"openai/{self.model}" if self.api_base and "/" not in self.model else self.model
        # Stores hold the keys of plain models, so each of these counts only where it is set.
        more = {"variant": self.variant.hash if self.variant else "", "tag": self.tag}
        if self.settings.tool_calling != "native":
            more["tool_calling"] = self.settings.tool_calling
        if self.function:
            # Functions may differ only in what their hash does not see, so the name counts too.
            model = f"function {self.name}"
            more |= {"code": self.function.code, "version": self.settings.version}
        added = {name: value for name, value in more.items() if value}
        return digest(model, self.api_base, self.sampling, self.weights, *filter(None, [added]))

    @property
    def title(self) -> str:
        """Return the name under which the runs are stored."""
        return tagged(self.name, self.tag)

    @property
    def provider(self) -> str:
        return _provider(self.model)

    @property
    def endpoint(self) -> str:
        """Return the URL as it is shown and stored: without its query, which may hold a secret."""
        return self.api_base.partition("?")[0]

    @property
    def destination(self) -> str:
        """Return where the prompts go, in words for the user."""
        if self.route == "local":
            return "this machine"
        if self.function:
            return f"the function {self.model}"
        if self.api_base:
            return self.endpoint
        provider = self._key_owner
        if provider in endpoints.WITHOUT_ADDRESS or not provider:
            return "nowhere (no endpoint is set)"
        named = self.sampling.get("aws_bedrock_runtime_endpoint") if provider == "bedrock" else ""
        urls = [named, *endpoints.endpoints_in_environment(provider)]
        url = next(filter(None, urls), endpoints.known(provider).address)
        return endpoints.shown(str(url)) or f"the provider {provider}"

    @property
    def key_advice(self) -> str:
        """Return what the user should do when the endpoint refuses the key."""
        if self.settings.api_key_env:
            return phrase("check_key", variable=self.key_variable)
        if not self.is_at_provider:
            return phrase("no_key_sent", variable=self.key_variable)
        if self._key_owner in {"bedrock", "sagemaker", "vertex_ai"}:
            return phrase("check_cloud")
        return phrase("check_key", variable=self.key_variable)

    @cached_property
    def _key_owner(self) -> str:
        """Return the provider that is called. litellm decides for a bare name like `claude-…`."""
        if self.api_base or "/" in self.model:
            return self.provider
        from clinsuite.runners.clients.providers import provider_of

        return provider_of(self.model) or ""

    @property
    def limit_group(self) -> str:
        """Return the name of the group of models with which this one shares its limits."""
        if self.function:
            return self.destination
        return self.model if self.route == "local" else self.endpoint or self.provider

    @property
    def key_variable(self) -> str:
        return self.settings.api_key_env or endpoints.variable(self._key_owner, "API_KEY")

    def api_key(self) -> str:
        """Return the key that this endpoint may see, if any. It is read where the call is made."""
        if not (self.settings.api_key_env or self.is_at_provider):
            return ""
        key = os.environ.get(self.key_variable, "").strip()
        if self.settings.api_key_env and not key:
            raise InputError(f"{self.name}: no key. Set the variable {self.key_variable}.")
        if not (key.isascii() and key.isprintable()):
            raise InputError(f"{self.key_variable} holds characters that no key can have.")
        return key


def resolve_model(
    name: str,
    entries: Mapping[str, ModelSettings],
    api_base: str | None = None,
    concurrency: int | None = None,
    timeout: float | None = None,
    api_key_env: str | None = None,
) -> ModelSpec:
    """Return the model's spec. Its own entry wins over the general settings.

    `api_key_env` names the key for `api_base`, so an entry with another endpoint does not get it.
    """
    entry = entries.get(name) or ModelSettings()
    model = entry.model or name
    if not model.strip() or model.endswith("/") or not name.isprintable():
        raise InputError(f"{name!r} is not a model's name. Write it as provider/model.")
    timeout = entry.timeout or timeout
    if entry.function is not None:
        from clinsuite.runners.functions.loading import load_function

        function = load_function(name, entry.function, entry.folder)
        return ModelSpec(
            name,
            function.label,
            "function",
            "",
            {},
            entry.concurrency or concurrency or DEFAULT_CONCURRENCY,
            timeout or DEFAULT_TIMEOUT,
            entry.price,
            entry,
            function=function,
        )
    if model.startswith(local.PREFIX):
        return ModelSpec(
            name,
            model,
            "local",
            "",
            {"max_tokens": local.token_cap(model), **entry.sampling},
            entry.concurrency or min(concurrency or LOCAL_CONCURRENCY, LOCAL_CONCURRENCY),
            timeout or LOCAL_TIMEOUT,
            Price(0, 0),
            entry,
            local.fingerprint(model),
        )
    provider = _provider(model)
    # litellm obeys these variables, so they are part of what an answer depends on.
    in_environment = endpoints.endpoints_in_environment(provider, further=False)
    url = entry.api_base or api_base or next(iter(in_environment), "")
    shares_endpoint = not entry.api_base or endpoints.same_endpoint(url, api_base or "")
    if api_key_env and shares_endpoint and not entry.api_key_env:
        entry = entry.model_copy(update={"api_key_env": api_key_env})
    direct = bool(url) and provider in endpoints.OPENAI_STYLE and not entry.litellm
    return ModelSpec(
        name,
        model,
        "http" if direct else "litellm",
        url and endpoints.checked_url(name, url),
        entry.sampling,
        entry.concurrency or concurrency or DEFAULT_CONCURRENCY,
        timeout or DEFAULT_TIMEOUT,
        entry.price or list_price(model),
        entry,
        is_at_provider=not url or endpoints.belongs_to(provider, url),
    )


def as_contestant(spec: ModelSpec, tag: str = "") -> ModelSpec:
    """Return the spec with its entry's prompt variant, which a judge does not get."""
    return replace(spec, variant=spec.settings.variant(spec.name), tag=tag)


def _provider(model: str) -> str:
    return model.partition("/")[0] if "/" in model else "openai"
