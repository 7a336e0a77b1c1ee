"""Detects from the reported prompt tokens that Ollama has silently cut a prompt.

A prompt counts as cut if that number is what Ollama leaves of a full context, or fewer than any
tokenizer needs. Without the model's tokenizer, a small cut at a context size that is no power of
two can be missed, and a prompt of exactly such a length is taken for cut.
"""

import re
from typing import Any
from urllib.parse import urlsplit

from clinsuite.catalog.base import Message
from clinsuite.judges.replies import content_of
from clinsuite.runners.clients.json_fields import field
from clinsuite.runners.model_spec import ModelSpec

# What tokenizers rarely merge: a word, two Chinese characters, three digits, a run of signs.
_PIECE = re.compile(r"[\u3400-\u9fff]{1,2}|[^\W\d_\u3400-\u9fff]+|\d{1,3}|[^\w\s]{2,}")
# Tokens per piece. The catalogue's prompts take 1.19 to 3.05 with cl100k, o200k and DeepSeek's
# tokenizer, and plain Chinese prose as few as 0.8.
_FEWEST, _FEW, _MOST = 0.7, 1.15, 3.1
_SMALLEST_DEFAULT_CONTEXT = 2048
# Less than any context leaves of one message. Some versions count only what was not cached.
_SMALLEST_REST = 256
_OLLAMA_PORT = 11434

ADVICE = (
    "Give the model a larger context. For Ollama, start the server with "
    "OLLAMA_CONTEXT_LENGTH=32768, or set `PARAMETER num_ctx` in a Modelfile."
)


def prompt_was_cut(
    tokens: int, completion: Any, spec: ModelSpec, messages: list[Message], fingerprint: str
) -> bool:
    """Tell whether a server that counted this many prompt tokens has read only part of it."""
    ollama = (
        spec.provider.startswith("ollama")
        or fingerprint == "fp_ollama"
        or urlsplit(spec.api_base).port == _OLLAMA_PORT
    )
    # Ollama's OpenAI-style endpoint ignores `num_ctx`.
    chosen = spec.sampling.get("num_ctx") if spec.route == "litellm" else None
    # Depending on its version, Ollama fills the context, or keeps half of it and a few tokens.
    contexts = [
        size
        for size in (tokens, tokens + 1, 2 * (tokens - 2), 2 * (tokens - 3))
        if size == chosen or _is_round(size)
    ]
    if not (ollama or contexts):
        return False
    pieces = sum(len(_PIECE.findall(content_of(message))) for message in messages)
    if not ollama:  # though it may stand behind a gateway
        return any(size.bit_count() == 1 and size < _FEW * pieces for size in contexts)
    for size in contexts:
        likely = size == chosen if chosen else size.bit_count() == 1
        if size < (_MOST if likely else _FEW) * pieces:
            return True
    cached = field(completion, "usage", "prompt_tokens_details", "cached_tokens")
    if isinstance(cached, int) and cached > tokens:  # so they were counted apart
        tokens += cached
    # Of a long conversation Ollama drops whole turns, which may leave very little.
    turns = sum(message["role"] != "system" for message in messages)
    may_lose_turns = turns > 1 and _MOST * pieces > _SMALLEST_DEFAULT_CONTEXT
    return tokens < _FEWEST * pieces and (tokens >= _SMALLEST_REST or may_lose_turns)


def _is_round(size: int) -> bool:
    return size >= _SMALLEST_DEFAULT_CONTEXT and (size % 1024 == 0 or size % 1000 == 0)
