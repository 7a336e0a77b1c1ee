"""Spells a model's sampling settings as its server expects them."""

import re
from typing import Any

from clinsuite.runners.endpoints import runs
from clinsuite.runners.model_spec import ModelSpec

_OPENAI_REASONING_MODEL = re.compile(r"(o\d|gpt-[5-9])(\b|_)", re.IGNORECASE)
# These servers ignore `max_completion_tokens`, and would answer without a cap.
_ONLY_MAX_TOKENS = {"ollama", "ollama_chat", "lm_studio", "llamafile", "local"}


def chat_parameters(spec: ModelSpec) -> dict[str, Any]:
    """Return the fields of a request in OpenAI's chat protocol, beside model and messages."""
    fields: dict[str, Any] = dict(spec.sampling)
    # `extra_body` is no field: OpenAI's library adds its content to the request.
    fields |= fields.pop("extra_body", None) or {}
    old, new = fields.pop("max_tokens", None), fields.pop("max_completion_tokens", None)
    if old is None and new is None:
        return fields
    takes_new = spec.provider not in _ONLY_MAX_TOKENS and (
        new is not None
        or runs("openai", spec.api_base)
        or _OPENAI_REASONING_MODEL.match(spec.model.rpartition("/")[2])
    )
    name = "max_completion_tokens" if takes_new else "max_tokens"
    return fields | {name: old if new is None else new}
