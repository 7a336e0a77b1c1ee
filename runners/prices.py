"""What tokens cost, and how many a request is likely to take."""

import json
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from clinsuite.catalog.base import Message

# About right for Chinese (3 bytes a character) and XML, and on the high side for prose.
BYTES_PER_TOKEN = 3
ASSUMED_OUTPUT_TOKENS = 1000


class Price(NamedTuple):
    """US dollars per token."""

    input: float
    output: float

    def of(self, input_tokens: float, output_tokens: float) -> float:
        return input_tokens * self.input + output_tokens * self.output


def estimated_tokens(messages: Iterable[Message]) -> int:
    return sum(len(message["content"].encode()) for message in messages) // BYTES_PER_TOKEN


def list_price(model: str) -> Price | None:
    """From the table that litellm ships, without the seconds that importing litellm takes."""
    package = find_spec("litellm")
    assert package and package.origin
    table = Path(package.origin).with_name("model_prices_and_context_window_backup.json")
    data = table.read_bytes()
    provider, _, bare = model.partition("/")
    for name in filter(None, (model, bare)):
        heading = f"\n    {json.dumps(name)}: ".encode()
        if (start := data.find(heading + b"{")) < 0:
            continue
        entry = json.loads(data[start + len(heading) : data.index(b"\n    }", start)] + b"}")
        costs = entry.get("input_cost_per_token"), entry.get("output_cost_per_token")
        sold_there = name == model or entry.get("litellm_provider", "").startswith(provider)
        if sold_there and None not in costs:
            return Price(*costs)
    return None
