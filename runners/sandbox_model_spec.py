"""Builds the spec of the model that a sandboxed program may call."""

import os
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import urlsplit

from clinsuite.catalog.urls import check_server_url
from clinsuite.runners.model_settings import ModelSettings
from clinsuite.runners.model_spec import ModelSpec, resolve_model
from clinsuite.sandbox.model_endpoint import MAX_REPLY_TOKENS

KEY_VARIABLE = "CLINSUITE_SANDBOX_MODEL_KEY"
ENTRY = "sandbox"
"""The entry in `suite.toml` with the model's price and limits, unless its own name has one."""


def sandbox_model_spec(
    url: str, entries: Mapping[str, ModelSettings], concurrency: int | None, timeout: float | None
) -> ModelSpec:
    """Return the spec of the model at this URL, which may have a login and end in `#name`."""
    check_server_url("--sandbox-model", url)
    parts = urlsplit(url)
    path = parts.path.rstrip("/") or "/v1"
    base = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path}"
    model = f"openai/{parts.fragment or ENTRY}"
    name = model if parts.fragment and (model in entries or ENTRY not in entries) else ENTRY
    own = {
        "model": model,
        "api_base": base,
        "api_key_env": KEY_VARIABLE if os.environ.get(KEY_VARIABLE, "").strip() else None,
        "sampling": {"max_tokens": MAX_REPLY_TOKENS},
        "litellm": False,
        "function": None,
    }
    entry = (entries.get(name) or ModelSettings()).model_copy(update=own)
    spec = resolve_model(name, {name: entry}, None, concurrency, timeout)
    return replace(spec, is_at_provider=False)
