"""Named providers, through litellm. Importing this module takes seconds."""

import logging
import os
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.catalog.errors import InputError
from clinsuite.judges.protocols import Reply
from clinsuite.runners.clients.base import (
    response_format,
)
from clinsuite.runners.clients.litellm_call import call_litellm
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


class ProviderClient:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec, self._key = spec, spec.api_key()
        self._model = (
            f"openai/{spec.model}" if spec.api_base and "/" not in spec.model else spec.model
        )
        try:
            provider = litellm.get_llm_provider(self._model)[1]
        except Exception:
            raise InputError(
                f"Unknown model {spec.name!r}. Write provider/model (openai/…, anthropic/…, "
                "ollama/…), local/…, or an alias from suite.toml. For a server of your own: "
                "--model openai/NAME --api-base URL."
            ) from None
        if provider != spec.provider and not spec.settings.api_key_env:
            # A bare name such as `claude-…`: litellm finds that provider's own key.
            self._key = ""
        if not (self._key or spec.api_base):
            missing = litellm.validate_environment(self._model)["missing_keys"]
            if keys := [name for name in missing if name.endswith("_API_KEY")]:
                raise InputError(f"{spec.name}: no key. Set the variable {' or '.join(keys)}.")
        # OpenAI's library insists on a key, though a server of the user's may need none.
        self._sent_key = self._key or ("none" if spec.api_base and provider == "openai" else None)
        self._secrets = secrets_of(self._key, spec.api_base)

    async def complete(self, messages: list[Message], schema: dict[str, Any] | None) -> Reply:
        spec = self._spec
        arguments = {
            **response_format(schema),
            **spec.sampling,
            "model": self._model,
            "api_base": spec.api_base or None,
            "api_key": self._sent_key,
            "timeout": spec.timeout,
            "max_retries": 0,
            "num_retries": 0,
        }
        return await call_litellm(arguments, spec, messages, self._secrets)

    async def close(self) -> None:
        await litellm.close_litellm_async_clients()  # type: ignore[attr-defined, no-untyped-call]
