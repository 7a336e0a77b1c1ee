"""Defines and validates a model's entry in `suite.toml`."""

import os
import re
from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    JsonValue,
    PlainValidator,
    field_validator,
    model_validator,
)

from clinsuite.runners.prices import Price
from clinsuite.runners.variant_settings import VariantSettings

# These would change what is asked or where it goes, or put a secret into the store.
_NOT_SAMPLING = re.compile(
    r"model|messages|stream|n|timeout|(max|num)_retries|base_url|api_base|"
    r".*fallback.*|model_list|custom_llm_provider|use_litellm_proxy|azure|deployment_id|"
    r"mock_.*|.*callbacks?|ssl_verify|retry_policy|"
    r".*(key|secret|password|headers|credentials|_token)",
    re.IGNORECASE,
)
_NOT_EXTRA_BODY = {"model", "messages", "stream", "n"}
# Narrower, because `eos_token` and `prompt_cache_key` are settings.
_SECRET_NAME = re.compile(
    r"key|token|auth|cookie|.*(secret|passw(or)?d|credentials?|authorization|headers|"
    r"connection.?string|(api|access|secret|private|subscription|account|auth|license).?key|"
    r"(api|access|auth|bearer|session|refresh|id|ad|hf|security).?token)",
    re.IGNORECASE,
)
_SECRET_VALUE = re.compile(r"^(Bearer \S{8,}|sk-[\w-]{16,})$|://[^/\s:@]+:[^/\s@]+@")
_SCHEMAS = {"properties", "$defs", "logit_bias"}
"""Names inside these settings are the user's own, so they are not taken for secrets."""
_ONLY_FOR_MODELS = ("model", "api_base", "api_key_env", "sampling", "litellm")
_ONLY_FOR_FUNCTIONS = ("version", "call_price")


def variable_name(text: str) -> str:
    """Return the name of a key's variable, or raise ValueError without repeating a key."""
    is_name = re.fullmatch(r"[A-Z_][A-Z0-9_]*", text)
    is_random = any(len(part) >= 16 and not part.isalpha() for part in text.split("_"))
    if text in os.environ or (is_name and not is_random and text not in os.environ.values()):
        return text
    raise ValueError(
        "expected the name of an environment variable, such as WARD_KEY, and not the key itself"
    )


VariableName = Annotated[str, AfterValidator(variable_name)]


def _secret_places(value: JsonValue, path: tuple[str, ...]) -> Iterator[str]:
    if isinstance(value, str) and _SECRET_VALUE.search(value):
        yield ".".join(path)
    for item in value if isinstance(value, list) else ():
        yield from _secret_places(item, path)
    for name, item in value.items() if isinstance(value, dict) else ():
        is_setting = not _SCHEMAS.intersection(path) and not isinstance(item, bool)
        if item and is_setting and _SECRET_NAME.fullmatch(name):
            yield ".".join((*path, name))
        yield from _secret_places(item, (*path, name))


def _function(value: object) -> str | Callable[..., Any]:
    if callable(value) or (isinstance(value, str) and re.fullmatch(r".+:\w+(\.\w+)*", value)):
        return value
    raise ValueError('expected "file.py:name" or "module:name"')


class ModelSettings(VariantSettings):
    model_config = ConfigDict(hide_input_in_errors=True)

    model: str | None = None
    """A litellm name or `local/…`. Defaults to the entry's name."""
    function: Annotated[str | Callable[..., Any] | None, PlainValidator(_function)] = None
    """A Python function answers in place of a model: `file.py:name` or `module:name`. It cannot be
    a judge, and stays on this machine in a cluster run."""
    version: str = ""
    """Another version makes a function another contestant."""
    call_price: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    """US dollars for each call of a function. `--max-cost` needs it."""
    api_base: str | None = None
    """The model's endpoint. A URL's query is sent, but neither shown nor stored."""
    api_key_env: VariableName | None = None
    """The environment variable that holds the key."""
    sampling: dict[str, JsonValue] = {}
    """Sent as given, such as `temperature` and `max_tokens`, which is also read as
    `max_completion_tokens`. The content of `extra_body` is added to the request. Anthropic and
    Bedrock get the model's limit if you set none, so set `max_tokens` for a model that litellm does
    not list."""
    concurrency: int | None = Field(default=None, ge=1, le=4096)
    """Calls at a time. Models of one endpoint share its limits, and the strictest holds."""
    requests_per_minute: float | None = Field(default=None, gt=0)
    """The most calls that the endpoint gets in a minute."""
    timeout: float | None = Field(default=None, gt=0)
    """Seconds for each call."""
    retries: int = Field(default=4, ge=0, le=20)
    """How often a call is tried again after a passing fault."""
    input_price: float | None = Field(default=None, ge=0)
    """US dollars per million tokens. Over plain HTTP, no cache discount or tier is applied."""
    output_price: float | None = Field(default=None, ge=0)
    """The same for the answer's tokens."""
    litellm: bool = False
    """Call an `api_base` through litellm too."""
    tool_calling: Literal["native", "text"] = "native"
    """`text` describes the tools in the system prompt, and reads the calls from the reply."""
    router: bool = False
    """The endpoint picks among several models, so its replies may name different ones."""
    track: Literal["A", "B"] | None = None
    """For admission notes. `A` is not fine-tuned on the task's data, and `B` is. They are ranked
    apart."""
    billion_parameters: float | None = Field(default=None, gt=0)
    """The model's size, for the admission-note task."""

    @field_validator("sampling")
    @classmethod
    def _only_sampling(cls, sampling: dict[str, JsonValue]) -> dict[str, JsonValue]:
        for name in filter(_NOT_SAMPLING.fullmatch, sampling):
            raise ValueError(f"`{name}` is not a sampling parameter")
        if not isinstance(extra_body := sampling.get("extra_body", {}), dict):
            raise ValueError("`extra_body` must be a table, such as { top_k = 20 }")
        for name in _NOT_EXTRA_BODY.intersection(extra_body):
            raise ValueError(f"`extra_body.{name}` is not a sampling parameter")
        for place in _secret_places(sampling, ()):
            raise ValueError(
                f"`{place}` looks like a secret, and sampling is stored and shown in reports. "
                "Put a key in an environment variable and name it with `api_key_env`"
            )
        # 0 and 0.0 are the same setting, and must give the same key.
        return {
            name: int(value) if isinstance(value, float) and value.is_integer() else value
            for name, value in sampling.items()
        }

    @field_validator("version", mode="before")
    @classmethod
    def _number_as_text(cls, version: object) -> object:
        return str(version) if type(version) is int else version

    @field_validator("track", mode="before")
    @classmethod
    def _any_case(cls, track: object) -> object:
        return track.upper() if isinstance(track, str) else track

    @model_validator(mode="after")
    def _both_prices(self) -> Self:
        if (self.input_price is None) != (self.output_price is None):
            raise ValueError("give both input_price and output_price")
        return self

    @model_validator(mode="after")
    def _model_or_function(self) -> Self:
        if self.function is None:
            for name in self.model_fields_set.intersection(_ONLY_FOR_FUNCTIONS):
                raise ValueError(f"`{name}` is only for an entry with `function`")
            return self
        for name in self.model_fields_set.intersection(_ONLY_FOR_MODELS):
            raise ValueError(f"an entry with `function` takes no `{name}`")
        if self.call_price is not None and self.price:
            raise ValueError("give call_price, or input_price and output_price, and not both")
        return self

    @property
    def price(self) -> Price | None:
        if self.input_price is None or self.output_price is None:
            return None
        return Price(self.input_price / 1e6, self.output_price / 1e6)
