"""A model's entry in `suite.toml`."""

import re
from typing import Literal, Self

from pydantic import Field, JsonValue, field_validator, model_validator

from clinsuite.catalog.base import Model
from clinsuite.runners.prices import Price

# These would change what is asked, or put a secret into the store.
_NOT_SAMPLING = re.compile(
    r"model|messages|stream|n|timeout|(max|num)_retries|base_url|api_base|"
    r".*(key|secret|password|headers|credentials|_token)",
    re.IGNORECASE,
)


class ModelSettings(Model):
    model: str | None = None
    """A litellm name or `local/…`. Defaults to the entry's name."""
    api_base: str | None = None
    api_key_env: str | None = Field(default=None, pattern=r"^[A-Z_][A-Z0-9_]*$")
    """The environment variable that holds the key."""
    sampling: dict[str, JsonValue] = {}
    """Sent as given, such as `temperature` and `max_tokens`."""
    concurrency: int | None = Field(default=None, ge=1, le=4096)
    requests_per_minute: float | None = Field(default=None, gt=0)
    timeout: float | None = Field(default=None, gt=0)
    retries: int = Field(default=4, ge=0, le=20)
    input_price: float | None = Field(default=None, ge=0)
    """US dollars per million tokens."""
    output_price: float | None = Field(default=None, ge=0)
    litellm: bool = False
    """Call an `api_base` through litellm too."""
    router: bool = False
    """The endpoint picks among several models, so its replies may name different ones."""
    track: Literal["A", "B"] | None = None
    """A: not fine-tuned on the task's data. B: fine-tuned."""
    billion_parameters: float | None = Field(default=None, gt=0)

    @field_validator("sampling")
    @classmethod
    def _only_sampling(cls, sampling: dict[str, JsonValue]) -> dict[str, JsonValue]:
        for name in filter(_NOT_SAMPLING.fullmatch, sampling):
            raise ValueError(f"`{name}` is not a sampling parameter")
        # 0 and 0.0 are the same setting, and must give the same key.
        return {
            name: int(value) if isinstance(value, float) and value.is_integer() else value
            for name, value in sampling.items()
        }

    @field_validator("track", mode="before")
    @classmethod
    def _any_case(cls, track: object) -> object:
        return track.upper() if isinstance(track, str) else track

    @model_validator(mode="after")
    def _both_prices(self) -> Self:
        if (self.input_price is None) != (self.output_price is None):
            raise ValueError("give both input_price and output_price")
        return self

    @property
    def price(self) -> Price | None:
        if self.input_price is None or self.output_price is None:
            return None
        return Price(self.input_price / 1e6, self.output_price / 1e6)
