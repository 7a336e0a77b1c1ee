"""Looks up what tokens cost, and estimates how many a request takes."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import from_json

from clinsuite.catalog.base import Message

# About right for Chinese (3 bytes a character) and XML, and on the high side for prose.
BYTES_PER_TOKEN = 3
ASSUMED_OUTPUT_TOKENS = 1000

# The name of a price in litellm's table, such as `input_cost_per_token_above_200k_tokens_priority`.
_RATE = re.compile(
    r"(?P<kind>input|output|cache)_(cost_per_(reasoning_)?token|creation_input_token_cost)"
    r"(_above_\d+hr)?(_above_(?P<thousands>\d+)k_tokens)?(_(?P<service_tier>[a-z]+))?"
)


class Price(NamedTuple):
    """Holds a model's prices in US dollars per token."""

    input: float
    output: float

    def of(self, input_tokens: float, output_tokens: float) -> float:
        return input_tokens * self.input + output_tokens * self.output


def estimated_tokens(messages: Iterable[Message]) -> int:
    return sum(len(message["content"].encode()) for message in messages) // BYTES_PER_TOKEN


def list_price(model: str) -> Price | None:
    """Return the model's standard price in litellm's table, or None if it has none."""
    entry = table_entry(model)
    costs: list[Any] = [entry.get("input_cost_per_token"), entry.get("output_cost_per_token")]
    return None if None in costs else Price(*costs)


def tier_price(
    model: str, input_tokens: int, options: Collection[str], surcharges: bool = False
) -> Price:
    """Return the dearest listed price for a prompt of this length.

    `options` are the request's choices, such as the service tier `priority`. `surcharges` adds
    those that the request does not show: for writing to a cache, for a region, from a later date.
    """
    entry = table_entry(model)
    tiers = [tier for tier in entry.get("tiered_pricing", ()) if tier["range"][0] <= input_tokens]
    later = entry.get("scheduled_pricing", ()) if surcharges else ()
    rates = {"input": 0.0, "output": 0.0, "cache": 0.0}
    for prices in (entry, *tiers, *later):
        for name, value in prices.items():
            if (
                (rate := _RATE.fullmatch(name))
                and input_tokens >= 1000 * int(rate["thousands"] or 0)
                and rate["service_tier"] in {None, *options}
            ):
                rates[rate["kind"]] = max(rates[rate["kind"]], value or 0)
    factor = 1.0
    for option in options:
        factor *= entry.get("provider_specific_entry", {}).get(option, 1)
    if surcharges:
        rates["input"] = max(rates["input"], rates["cache"])
        factor *= max((entry[name] for name in entry if "uplift_multiplier" in name), default=1)
    return Price(rates["input"] * factor, rates["output"] * factor)


@cache
def _table() -> Any:
    # Importing litellm would take seconds.
    package = find_spec("litellm")
    assert package and package.origin
    file = Path(package.origin).with_name("model_prices_and_context_window_backup.json")
    return from_json(file.read_bytes())


@cache
def table_entry(model: str) -> Mapping[str, Any]:
    """Return what litellm's table says of the model, which is nothing for an unknown one."""
    table = _table()
    provider, _, bare = model.partition("/")
    entries = [table.get(model, {})]
    if table.get(bare, {}).get("litellm_provider", "").startswith(provider):
        entries.insert(0, table[bare])
    return {name: value for entry in entries for name, value in entry.items()}
