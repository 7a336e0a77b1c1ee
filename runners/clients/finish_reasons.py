"""Maps each provider's finish reasons to their meaning."""

from collections.abc import Iterable
from typing import Literal, get_args

Ending = Literal["finished", "cut off", "withheld", "broken off"]

FINISH_REASONS: dict[str, dict[Ending, tuple[str, ...]]] = {
    "OpenAI, Azure": {
        "finished": ("stop", "tool_calls", "function_call"),
        "cut off": ("length",),
        "withheld": ("content_filter",),
    },
    "Anthropic": {
        "finished": ("end_turn", "stop_sequence", "tool_use"),
        "cut off": ("max_tokens", "model_context_window_exceeded"),
        "withheld": ("refusal",),
        "broken off": ("pause_turn",),
    },
    "Gemini, Vertex AI": {
        "finished": ("STOP",),
        "cut off": ("MAX_TOKENS",),
        "withheld": (
            *("SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII"),
            *("MODEL_ARMOR", "IMAGE_SAFETY", "IMAGE_PROHIBITED_CONTENT", "IMAGE_RECITATION"),
        ),
        "broken off": (
            *("OTHER", "FINISH_REASON_UNSPECIFIED", "MALFORMED_RESPONSE"),
            *("MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL"),
        ),
    },
    "Bedrock": {
        "finished": ("end_turn", "stop_sequence", "tool_use"),
        "cut off": ("max_tokens", "model_context_window_exceeded"),
        "withheld": ("guardrail_intervened", "content_filtered"),
        "broken off": ("malformed_model_output", "malformed_tool_use"),
    },
    "OpenRouter": {
        "finished": ("stop", "tool_calls"),
        "cut off": ("length",),
        "withheld": ("content_filter",),
        "broken off": ("error",),
    },
    "DeepSeek": {
        "finished": ("stop", "tool_calls"),
        "cut off": ("length",),
        "withheld": ("content_filter",),
        "broken off": ("insufficient_system_resource",),
    },
    "Mistral": {
        "finished": ("stop", "tool_calls"),
        "cut off": ("length", "model_length"),
        "broken off": ("error",),
    },
    "Cohere": {
        "finished": ("COMPLETE", "STOP_SEQUENCE", "TOOL_CALL"),
        "cut off": ("MAX_TOKENS",),
        "withheld": ("ERROR_TOXIC",),
        "broken off": ("ERROR", "TIMEOUT"),
    },
    "Zhipu, Hunyuan": {
        "finished": ("stop", "tool_calls"),
        "cut off": ("length",),
        "withheld": ("sensitive",),
        "broken off": ("network_error",),
    },
    "Qianfan": {
        "finished": ("normal", "stop"),
        "cut off": ("length",),
        "withheld": ("content_filter",),
    },
    "Together, Hugging Face TGI": {
        "finished": ("stop", "eos", "eos_token", "stop_sequence"),
        "cut off": ("length",),
    },
    "vLLM, SGLang, llama.cpp": {
        "finished": ("stop", "tool_calls"),
        "cut off": ("length", "repetition"),
        "broken off": ("abort", "error"),
    },
    "Ollama": {
        "finished": ("stop", "tool_calls"),
        "cut off": ("length",),
        "broken off": ("load", "unload"),
    },
}

# Gateways pass on the reasons of any provider, so each one counts wherever it comes from.
_ENDINGS = {
    reason.lower(): ending
    for endings in FINISH_REASONS.values()
    for ending, reasons in endings.items()
    for reason in reasons
}


def known_ending(reason: object) -> Ending | None:
    """Return what a finish reason means, or None if the table lacks it."""
    # Gemini's OpenAI-style endpoint writes "content_filter: RECITATION".
    return _ENDINGS.get(str(reason).partition(":")[0].strip().lower())


def worst_ending(endings: Iterable[Ending | None]) -> Ending:
    """Return the ending that counts where a reply states several."""
    return max(filter(None, endings), key=get_args(Ending).index, default="finished")
