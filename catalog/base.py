"""Defines the types that cases and series are made of."""

from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict

from clinsuite.catalog.hashing import normalise

Language = Literal["de", "en", "zh"]
Label = Literal["not_answered", "wrong", "partial", "mostly_correct", "correct"]
Text = Annotated[str, AfterValidator(lambda text: normalise(text.lstrip("\ufeff")))]


Message = dict[str, Any]
"""In OpenAI's chat form: a `role`, and `content`, `tool_calls` or a provider's own fields."""


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Place(NamedTuple):
    """Tells where a field was written."""

    text: str
    """The file and line, for messages."""
    file: Path
    """The absolute path, from whose folder the field's paths start."""


class Series(Model):
    number: int
    title: dict[Language, str] = {}
    description: dict[Language, str] = {}
