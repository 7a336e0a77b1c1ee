"""Reads a provider's response as a reply or a fault, the same on every route."""

import json
import math
from collections.abc import Mapping, Sequence
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.judges.grades import Usage
from clinsuite.judges.replies import Reply, Served, content_of, texts_of
from clinsuite.runners.clients.base import CallError, MalformedCall
from clinsuite.runners.clients.cut_prompts import ADVICE, prompt_was_cut
from clinsuite.runners.clients.faults import (
    http_error,
    is_filter_error,
    may_be_billed,
    unknown_usage,
)
from clinsuite.runners.clients.finish_reasons import Ending, known_ending, worst_ending
from clinsuite.runners.clients.json_fields import field, parsed
from clinsuite.runners.clients.secrets import redacted
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.validators.cleaning import storable

# Shorter keys are placeholders such as "dummy", which an answer may hold by chance.
_REAL_KEY_LENGTH = 16
_MAX_DEPTH = 50
_MAX_NAME_CHARACTERS = 300
# OpenAI and most others, Gemini, Ollama, Cohere, and Llama on Bedrock.
_USAGE_FIELDS = ("usage", "usageMetadata", "eval_count", "meta", "generation_token_count")
_MALFORMED_CALL = ("malformed_function_call", "malformed_tool_use")  # Gemini, Bedrock
_FINISH_REASON_PATHS: tuple[tuple[str | int, ...], ...] = (
    ("choices", 0, "finish_reason"),
    ("stop_reason",),  # Anthropic
    ("candidates", 0, "finishReason"),  # Gemini
    ("stopReason",),  # Bedrock
    ("done_reason",),  # Ollama
    ("finish_reason",),  # Cohere
)


def read_response(
    status: int,
    headers: Mapping[str, str],
    body: bytes,
    spec: ModelSpec,
    messages: list[Message],
    seconds: float,
    secrets: Sequence[str],
) -> Reply:
    """Return the reply in an HTTP response, or raise CallError."""
    text = body.decode("utf-8-sig", errors="replace")
    sent = parsed(text)
    if status == 200 and sent is not None:
        return read_completion(sent, spec, messages, seconds, secrets)
    prompt = _prompt(messages)
    if is_filter_error(status, _error_in(sent) or sent, prompt):
        # Azure, for one, bills a prompt that its filter turns down.
        nothing = {"role": "assistant", "content": None}
        return Reply("", usage=usage_in(sent, spec, seconds), withheld=True, message=nothing)
    if status == 200:
        detail = f"HTTP 200 with a reply that is not JSON: {redacted(text, secrets)}"
        raise CallError("outage", detail, usage=unknown_usage(spec, seconds))
    error = http_error(status, text, headers, secrets, prompt)
    if may_be_billed(status) or field(sent, "usage"):
        raise _with_usage(error, usage_in(sent, spec, seconds))
    raise error


def read_completion(
    completion: Any,
    spec: ModelSpec,
    messages: list[Message],
    seconds: float,
    secrets: Sequence[str],
    original: Any = None,
) -> Reply:
    """Return the reply in the JSON of a chat completion, or raise CallError.

    Where litellm made the completion, `original` is the JSON that the server sent.
    """
    sent = completion if original is None else original
    # litellm makes up token counts where the server states none.
    counted = not original or any(field(original, name) for name in _USAGE_FIELDS)
    usage, served = usage_in(completion if counted else {}, spec, seconds), _served(sent, secrets)
    reason = _finish_reason(sent)
    if not reason and (translated := _finish_reason(completion)) != "stop":  # litellm's default
        reason = translated
    ending = _ending(reason, sent)
    if (error := _error_in(sent)) and ending != "withheld":
        if not is_filter_error(200, error, _prompt(messages)):
            raise _with_usage(_fault_in_200(error, messages, secrets), usage)
        ending = "withheld"
    if ending == "broken off":
        stated = f"finish reason: {redacted(str(reason), secrets)}"
        fault = MalformedCall if str(reason).lower().endswith(_MALFORMED_CALL) else CallError
        raise fault("outage", f"the provider broke off the answer ({stated})", usage=usage)
    message = cleaned(_message(completion, sent), secrets)
    texts = texts_of(message)
    has_calls = field(message, "tool_calls")
    if ending != "withheld" and (texts is None or not (texts[0] or reason or has_calls)):
        raise _with_usage(_fault_in_200(sent, messages, secrets), usage)
    tokens = usage.input_tokens
    if tokens and prompt_was_cut(tokens, completion, spec, messages, served.fingerprint):
        detail = f"the server cut the prompt to {tokens} tokens. {ADVICE}"
        raise CallError("context_overflow", detail, usage=usage)
    text, reasoning = texts or ("", "")
    message = {"role": "assistant", **(message if texts else {"content": None})}
    is_cut_off, is_withheld = ending == "cut off", ending == "withheld"
    return Reply(text, reasoning, is_cut_off, usage, is_withheld, served, message)


def _message(completion: Any, sent: Any) -> Any:
    """Return the server's own message if it is in OpenAI's form, and else litellm's translation."""
    own = field(sent, "choices", 0, "message")
    if texts_of(own) or not isinstance(
        translated := field(completion, "choices", 0, "message"), dict
    ):
        return own
    return {name: value for name, value in translated.items() if value or name == "content"}


def _finish_reason(body: Any) -> Any:
    # litellm turns a reason that OpenAI lacks into "stop", and keeps the original here.
    kept = field(body, "choices", 0, "provider_specific_fields", "native_finish_reason")
    return kept or next(filter(None, (field(body, *path) for path in _FINISH_REASON_PATHS)), None)


def _ending(reason: Any, sent: Any) -> Ending:
    if (
        field(sent, "promptFeedback", "blockReason")  # Gemini
        or field(sent, "amazon-bedrock-guardrailAction") == "INTERVENED"
        or field(sent, "output_sensitive") is True  # MiniMax
        or field(sent, "input_sensitive") is True
    ):
        return "withheld"
    stated: Ending = (known_ending(reason) or "broken off") if reason else "finished"
    if field(sent, "done") is False:  # Ollama
        stated = "broken off"
    # OpenRouter adds the word of the provider behind it, which may be any.
    return worst_ending([stated, known_ending(field(sent, "choices", 0, "native_finish_reason"))])


def _error_in(body: Any) -> Any:
    """Return the error that a body reports, or None. Some servers always send an empty one."""
    if field(body, "base_resp", "status_code"):  # MiniMax
        return {"message": field(body, "base_resp", "status_msg") or str(body["base_resp"])}
    # Google wraps an error in a list.
    for path in (("error",), ("choices", 0, "error"), (0, "error")):
        error = field(body, *path)
        if any(error.values()) if isinstance(error, dict) else error:
            return error
    return None


def _fault_in_200(error: Any, messages: list[Message], secrets: Sequence[str]) -> CallError:
    """Return the fault that a gateway reports in the body of a 200."""
    text = f"with no usable answer in it: {json.dumps(error, ensure_ascii=False)}"
    fault = http_error(200, text, {}, secrets, _prompt(messages))
    if fault.fault == "outage" and field(error, "code") in (429, "429"):
        return CallError("rate_limit", fault.detail, fault.retry_after)
    return fault


def _with_usage(error: CallError, usage: Usage) -> CallError:
    return CallError(error.fault, error.detail, error.retry_after, usage)


def _prompt(messages: list[Message]) -> str:
    return "\n".join(map(content_of, messages))


def cleaned(value: Any, secrets: Sequence[str], depth: int = 0) -> Any:
    """Return the JSON value without API keys, and with text and numbers that can be stored."""
    if depth > _MAX_DEPTH or (isinstance(value, float) and not math.isfinite(value)):
        return None
    if isinstance(value, dict):
        return {cleaned(k, secrets): cleaned(v, secrets, depth + 1) for k, v in value.items()}
    if isinstance(value, list):
        return [cleaned(item, secrets, depth + 1) for item in value]
    if not isinstance(value, str):
        return value
    for secret in secrets:
        if len(secret) >= _REAL_KEY_LENGTH:
            value = value.replace(secret, "[key]")
    return storable(value)


def _served(sent: Any, secrets: Sequence[str]) -> Served:
    names = field(sent, "model") or field(sent, "modelVersion"), field(sent, "system_fingerprint")
    model, fingerprint = (
        cleaned(name, secrets).strip()[:_MAX_NAME_CHARACTERS] if isinstance(name, str) else ""
        for name in names
    )
    return Served(model, fingerprint)


def usage_in(completion: Any, spec: ModelSpec, seconds: float) -> Usage:
    tokens = [field(completion, "usage", name) for name in ("prompt_tokens", "completion_tokens")]
    # A request has at least one token: all zeros stand for "not reported".
    if not any(tokens) or not all(type(count) is int and 0 <= count < 2**40 for count in tokens):
        return unknown_usage(spec, seconds)
    cost = spec.price.of(*tokens) if spec.price else spec.settings.call_price
    return Usage(1, tokens[0], tokens[1], seconds, cost)
