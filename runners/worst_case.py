"""Works out the most that a provider can bill for one call.

The prompt counts as one token a byte, with margins for the server's template and for tools. The
answer counts at its cap, plus any reasoning that the provider bills beyond it. The price is the
user's own, or else the dearest tier that can apply.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic_core import to_json

from clinsuite.catalog.base import Message
from clinsuite.catalog.errors import InputError
from clinsuite.judges.grades import Usage
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.runners.prices import Price, table_entry, tier_price

# What a server adds to a prompt: its chat template, and instructions for a schema or tools.
TEMPLATE_TOKENS = 256
SCHEMA_INSTRUCTION_TOKENS = 768
_ROLE_TOKENS = 8
_CACHED_RESULTS = 50_000

# These match the paths that `_settings` yields.
_CAP = re.compile(
    r"((extrabody|options|parameters|(text)?generationconfig|inferenceconfig)\.)*"
    r"(max(completion|output|new)?tokens(tosample)?|maxtokencount|maxgenlen|n(um)?predict)"
)
_REASONING_CAP = re.compile(r"(.*\.)?(thinkingbudget|budgettokens|reasoning\.maxtokens)")
_CHOICES = re.compile(r"(.*\.)?(n|bestof|candidatecount)")
_PRICED_OPTION = re.compile(r"(.*\.)?(servicetier(\.type)?|speed|inferencegeo)")
_SENT_AS_PROMPT = re.compile(r"(extrabody\.)?(tools|functions|responseformat|system|documents)")

# These providers bill reasoning on top of `max_tokens`.
_REASONING_BEYOND_CAP = {"xai", "dashscope"}


def output_cap(spec: ModelSpec) -> int | None:
    """Return the entry's `max_tokens` in any spelling, or None if it sets no limit."""
    return _largest(spec, _CAP)


class WorstCase:
    def __init__(self, spec: ModelSpec) -> None:
        """Raise InputError where the model's price or the length of its answers has no bound."""
        entry = f'[models."{spec.name}"] in suite.toml'
        price = spec.price
        if spec.function:
            # How many tokens a function spends cannot be told from what it is sent.
            if spec.settings.call_price is None and price != (0, 0):
                raise InputError(
                    f"--max-cost needs the price of a call of the function {spec.name}. "
                    f"Set call_price under {entry}."
                )
            price = Price(0, 0)
        if price is None:
            raise InputError(
                f"--max-cost needs the price of {spec.name}. "
                f"Set input_price and output_price under {entry}."
            )
        output_tokens = _most_output_tokens(spec)
        if output_tokens is None and price.output:
            raise InputError(
                f"--max-cost needs to know how long an answer of {spec.name} can get. "
                f"Set a limit such as `sampling = {{max_tokens = 4000}}` under {entry}."
            )
        self._spec, self._price, self._output_tokens = spec, price, output_tokens or 0
        self._listed = spec.settings.price is None and spec.route in ("http", "litellm")
        self._options = {str(value).lower() for value in _values(spec, _PRICED_OPTION)}
        self._results: dict[tuple[int, int], int] = {}
        self._attached = _values(spec, _SENT_AS_PROMPT)
        self._fee = _fee(spec) if self._listed else spec.settings.call_price or 0.0

    def cost(self, messages: list[Message], parameters: Mapping[str, Any]) -> float:
        """Return the cost of the longest answer, at the dearest price that can apply."""
        tokens = TEMPLATE_TOKENS + sum(_ROLE_TOKENS + self._tokens(m) for m in messages)
        if attached := list(
            filter(
                None, [parameters.get("response_format"), parameters.get("tools"), *self._attached]
            )
        ):
            tokens += SCHEMA_INSTRUCTION_TOKENS + _most_tokens(to_json(attached).decode())
        price = self._price
        if self._listed:
            price = tier_price(self._spec.model, tokens, self._options, surcharges=True)
        return self._fee + price.of(tokens, self._output_tokens)

    def _tokens(self, message: Message) -> int:
        if message["role"] != "tool" or not isinstance(content := message["content"], str):
            return _most_tokens(_as_text(message))
        # Each step sends all earlier results again. A text keeps its hash, so this costs nothing.
        if (key := (hash(content), len(content))) not in self._results:
            if len(self._results) >= _CACHED_RESULTS:
                self._results.clear()
            self._results[key] = _most_tokens(to_json(content).decode())
        return self._results[key] + _most_tokens(_as_text(message | {"content": None}))

    def billed(self, usage: Usage) -> float | None:
        """Return what one try has cost, or None if that is unknown."""
        sent, received = usage.input_tokens, usage.output_tokens
        # Over plain HTTP, a reply's cost is at the standard price, whichever tier applied.
        if self._listed and self._spec.route == "http" and sent and received is not None:
            return self._fee + tier_price(self._spec.model, sent, self._options).of(sent, received)
        return usage.cost


def _as_text(message: Message) -> str:
    is_plain = len(message) == 2 and isinstance(message.get("content"), str)
    return str(message["content"]) if is_plain else to_json(message).decode()


def _most_tokens(text: str) -> int:
    """Return the text's length in bytes, as a token has at least one."""
    # Some tokenisers normalise first, which can lengthen a text.
    forms = (text, unicodedata.normalize("NFKC", text))
    return max(len(form.encode(errors="replace")) for form in forms)


def _most_output_tokens(spec: ModelSpec) -> int | None:
    listed = table_entry(spec.model)
    # Older tables state the limit as `max_tokens`.
    limit: int | None = listed.get("max_output_tokens") or listed.get("max_tokens")
    if not (answer := output_cap(spec) or limit):
        return None
    reasoning = _largest(spec, _REASONING_CAP) or 0
    if listed.get("supports_reasoning") and listed["litellm_provider"] in _REASONING_BEYOND_CAP:
        reasoning = reasoning or limit or listed.get("max_input_tokens", 0)
    return (answer + reasoning) * (_largest(spec, _CHOICES) or 1)


def _fee(spec: ModelSpec) -> float:
    """Return the listed price of a request as such, with one web search where it makes any."""
    listed = table_entry(spec.model)
    searches = spec.provider == "perplexity" or "search" in f"{spec.model} {spec.sampling}"
    fees = listed.get("search_context_cost_per_query", {}).values() if searches else ()
    return float(listed.get("input_cost_per_request", 0) + max(fees, default=0))


def _largest(spec: ModelSpec, path: re.Pattern[str]) -> int | None:
    """Return the largest of these settings, since it is the server that picks among them."""
    values = _values(spec, path)
    # Servers read 0 or -1 as "no limit".
    if values and all(type(value) in {int, float} and 1 <= value < 2**40 for value in values):
        return int(max(values))
    return None


def _values(spec: ModelSpec, path: re.Pattern[str]) -> list[Any]:
    return [value for name, value in _settings(spec.sampling) if path.fullmatch(name)]


def _settings(table: Mapping[str, object], above: str = "") -> Iterator[tuple[str, object]]:
    """Yield each setting at any depth, under a path such as `extrabody.maxtokens`."""
    for name, value in table.items():
        path = above + name.replace("_", "").lower()
        yield path, value
        if isinstance(value, Mapping):
            yield from _settings(value, f"{path}.")
