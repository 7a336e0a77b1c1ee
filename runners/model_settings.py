"""A model's entry in `suite.toml`."""

from typing import Any, Literal

from pydantic import Field

from clinsuite.catalog.base import Model


class ModelSettings(Model):
    model: str | None = None
    """A litellm name or `local/…`. Defaults to the entry's name."""
    api_base: str | None = None
    api_key_env: str | None = None
    """The environment variable that holds the key."""
    sampling: dict[str, Any] = {}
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
    track: Literal["A", "B"] | None = None
    """A: not fine-tuned on the task's data. B: fine-tuned."""
    billion_parameters: float | None = Field(default=None, gt=0)
