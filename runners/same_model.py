"""Recognises one model under several names."""

from collections.abc import Sequence
from dataclasses import replace

from clinsuite.runners.model_spec import ModelSpec
from clinsuite.store.store import Store

# At one URL, these all speak OpenAI's protocol to the same server.
_PROTOCOL_NAMES = ("openai", "hosted_vllm", "ollama", "ollama_chat", "lm_studio", "llamafile")
# litellm also knows these providers' models by their bare names.
_BARE_PROVIDERS = ("openai", "anthropic")


def spellings(spec: ModelSpec) -> list[str]:
    """Return the keys that the same model and settings have under any spelling, its own first."""
    if spec.function:
        return [spec.key]
    provider, _, name = spec.model.partition("/") if "/" in spec.model else ("", "", spec.model)
    models: list[str] = []
    if spec.api_base and provider in ("", *_PROTOCOL_NAMES):
        models = [f"{prefix}/{name}" for prefix in _PROTOCOL_NAMES]
    elif not spec.api_base and provider in ("", *_BARE_PROVIDERS):
        models = [name] if provider else [f"{prefix}/{name}" for prefix in _BARE_PROVIDERS]
    return [spec.key, *(replace(spec, model=model).key for model in models)]


def contestant_key(spec: ModelSpec, store: Store) -> str:
    """Return the key under which the store knows this model, or else its own."""
    return next((key for key in spellings(spec) if store.contestant_id(key)), spec.key)


def by_model(specs: Sequence[ModelSpec]) -> list[list[ModelSpec]]:
    """Group the names that mean one model with the same settings."""
    groups: list[list[ModelSpec]] = []
    for spec in specs:
        keys = spellings(spec)
        if group := next((group for group in groups if group[0].key in keys), None):
            group.append(spec)
        else:
            groups.append([spec])
    return groups
