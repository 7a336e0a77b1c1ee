"""From a name on the command line to all that is needed to call that model."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal
from urllib.parse import urlsplit

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest
from clinsuite.runners.local import names as local
from clinsuite.runners.model_settings import ModelSettings
from clinsuite.runners.prices import Price, list_price

DEFAULT_CONCURRENCY = 8
DEFAULT_TIMEOUT = 300.0
LOCAL_CONCURRENCY = 4
LOCAL_TIMEOUT = 3600.0

# litellm's names for servers that speak OpenAI's chat protocol at a URL of the user's.
_OPENAI_STYLE = {"openai", "hosted_vllm", "ollama", "ollama_chat", "lm_studio", "llamafile"}


@dataclass(frozen=True)
class ModelSpec:
    """Holds no key, so that it can be stored and sent to workers."""

    name: str
    model: str
    route: Literal["http", "litellm", "local"]
    api_base: str
    sampling: Mapping[str, object]
    concurrency: int
    timeout: float
    price: Price | None
    settings: ModelSettings
    weights: str = ""
    """Tells apart model files that had the same path."""

    @cached_property
    def key(self) -> str:
        # At a URL, `m` and `openai/m` are one model.
        model = f"openai/{self.model}" if self.api_base and "/" not in self.model else self.model
        return digest(model, self.api_base, self.sampling, self.weights)

    @property
    def provider(self) -> str:
        return _provider(self.model)

    @property
    def endpoint(self) -> str:
        """The URL as it is shown and stored: a query may hold a secret."""
        return self.api_base.partition("?")[0]

    @property
    def destination(self) -> str:
        """Where the prompts go, in words for the user."""
        return "this machine" if self.route == "local" else self.endpoint or self.provider

    @property
    def key_advice(self) -> str:
        """What to do when the endpoint refuses the key."""
        return f"Check the key in {self.key_variable}."

    @property
    def limit_group(self) -> str:
        """Models of one group share their limits."""
        return self.model if self.route == "local" else self.endpoint or self.provider

    @property
    def key_variable(self) -> str:
        return self.settings.api_key_env or f"{_variable_prefix(self.provider)}_API_KEY"

    def api_key(self) -> str:
        """Read where the call is made. Empty where none is set and none was named."""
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
) -> ModelSpec:
    """What a model's own entry states wins over the general settings."""
    entry = entries.get(name) or ModelSettings()
    model = entry.model or name
    if not model.strip() or model.endswith("/") or not name.isprintable():
        raise InputError(f"{name!r} is not a model's name. Write it as provider/model.")
    timeout = entry.timeout or timeout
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
    variables = (f"{_variable_prefix(provider)}_{end}" for end in ("BASE_URL", "API_BASE"))
    url = entry.api_base or api_base or next(filter(None, map(os.environ.get, variables)), "")
    direct = bool(url) and provider in _OPENAI_STYLE and not entry.litellm
    return ModelSpec(
        name,
        model,
        "http" if direct else "litellm",
        url and _checked_url(name, url),
        entry.sampling,
        entry.concurrency or concurrency or DEFAULT_CONCURRENCY,
        timeout or DEFAULT_TIMEOUT,
        entry.price or list_price(model),
        entry,
    )


def _provider(model: str) -> str:
    return model.partition("/")[0] if "/" in model else "openai"


def _variable_prefix(provider: str) -> str:
    return provider.removesuffix("_chat").upper()


def _checked_url(name: str, url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise InputError(f"{name}: the endpoint must be a URL such as http://localhost:8000/v1.")
    if parts.username or parts.password:
        raise InputError(
            f"{name}: the endpoint's URL holds a password, which would be stored. "
            "Put the key in an environment variable and name it with `api_key_env`."
        )
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return parts._replace(path=path, fragment="").geturl()
