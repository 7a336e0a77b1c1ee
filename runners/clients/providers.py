"""Calls named providers through litellm. Importing this module takes seconds."""

import logging
import os
from copy import deepcopy
from typing import Any

import httpx

from clinsuite.catalog.base import Message
from clinsuite.catalog.errors import InputError
from clinsuite.judges.replies import Reply
from clinsuite.runners import endpoints
from clinsuite.runners.clients.connection import Connection
from clinsuite.runners.clients.litellm_call import call_litellm
from clinsuite.runners.clients.litellm_transport import NO_KEY, GuardedTransport
from clinsuite.runners.clients.parameters import chat_parameters
from clinsuite.runners.clients.secrets import secrets_of
from clinsuite.runners.model_spec import ModelSpec

# Otherwise litellm fetches files at import, and reads endpoints from any `.env` above it.
os.environ["LITELLM_OFFLINE_MODE"] = "true"
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "true"
os.environ["LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"] = "true"
os.environ["LITELLM_MODE"] = "PRODUCTION"

import litellm

litellm.suppress_debug_info = True
# Its log lines can repeat a provider's error, and the key in it.
logging.getLogger("LiteLLM").disabled = True

_LITELLM_DROPS = {"drop_params", "additional_drop_params"}
# litellm would send these a field named `extra_body`, or leave its content out.
_WITHOUT_EXTRA_BODY = {"anthropic", "bedrock"}


def provider_of(model: str) -> str | None:
    """Return the provider that litellm picks for the name, or None if it knows none."""
    try:
        return str(litellm.get_llm_provider(model)[1])
    except Exception:
        return None


class ProviderClient:
    def __init__(self, spec: ModelSpec) -> None:
        if os.environ.get("USE_LITELLM_PROXY", "").strip().lower() == "true":
            raise InputError(
                f"{spec.name}: USE_LITELLM_PROXY would send the calls and the key elsewhere. "
                "Unset it, and name the proxy with --api-base and --api-key-env."
            )
        model = f"openai/{spec.model}" if spec.api_base and "/" not in spec.model else spec.model
        if not (provider := provider_of(model)):
            raise InputError(
                f"Unknown model {spec.name!r}. Write provider/model (openai/…, anthropic/…, "
                "ollama/…), local/…, or an alias from suite.toml. For a server of your own: "
                "--model openai/NAME --api-base URL."
            )
        if not spec.api_base and spec.provider in endpoints.WITHOUT_ADDRESS:
            raise InputError(
                f"{spec.name}: no endpoint. Give --api-base URL, or set the variable "
                f"{endpoints.variable(spec.provider, 'API_BASE')}."
            )
        self._spec, self._provider, self._key = spec, provider, spec.api_key()
        if not (self._key or spec.api_base):
            missing = litellm.validate_environment(model)["missing_keys"]
            if keys := [name for name in missing if name.endswith("_API_KEY")]:
                raise InputError(f"{spec.name}: no key. Set the variable {' or '.join(keys)}.")
        # Given no key, litellm looks for the provider's. OpenAI's library insists on one.
        may_look = spec.is_at_provider and provider != "openai"
        self._arguments = {
            **_parameters(spec, model, provider),
            "model": model,
            # The transport adds the query, which litellm would leave in the middle of the path.
            "api_base": spec.endpoint or None,
            "api_key": self._key or (None if may_look else NO_KEY),
            "timeout": spec.timeout,
            "max_retries": 0,
            "num_retries": 0,
        }
        self._secrets = secrets_of(self._key, spec.api_base)
        address = spec.api_base or endpoints.known(provider).address
        self._connection = Connection(address, self._secrets)

    async def complete(self, messages: list[Message], parameters: dict[str, Any]) -> Reply:
        # litellm changes the dictionaries that it is given.
        arguments = deepcopy({**parameters, **self._arguments})
        with GuardedTransport(self._spec, self._provider, self._key, self._connection).in_use():
            return await call_litellm(arguments, self._spec, messages, self._secrets)

    async def close(self) -> None:
        await self._connection.close()
        await litellm.close_litellm_async_clients()  # type: ignore[attr-defined, no-untyped-call]


def _parameters(spec: ModelSpec, model: str, provider: str) -> dict[str, Any]:
    fields: dict[str, Any] = dict(spec.sampling)
    if spec.api_base and provider in endpoints.OPENAI_STYLE:
        fields = chat_parameters(spec)
        if not provider.startswith("ollama") and not _LITELLM_DROPS & fields.keys():
            # What the user's server takes is not for litellm's list of OpenAI's models to say.
            own_format = {name: fields[name] for name in fields.keys() & {"response_format"}}
            return {**own_format, "extra_body": fields}
    if provider in _WITHOUT_EXTRA_BODY:
        fields |= fields.pop("extra_body", None) or {}
    if version := httpx.URL(spec.api_base).params.get("api-version"):
        fields |= {"api_version": version} if provider.startswith("azure") else {}
    if provider == "bedrock" and not fields.keys() & {"max_tokens", "max_completion_tokens"}:
        fields |= _bedrock_cap(model)
    return fields


def _bedrock_cap(model: str) -> dict[str, int]:
    """Return the model's own limit: Bedrock documents it as the default, but stops far earlier."""
    try:
        limits = litellm.get_model_info(model)
    except Exception:
        return {}
    cap, context = limits.get("max_output_tokens"), limits.get("max_input_tokens")
    # A cap as large as the context would leave no room for the prompt.
    return {"max_tokens": cap} if cap and context and cap < context else {}
