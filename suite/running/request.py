"""Says whom a run asks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from clinsuite.catalog.arguments import conform_fields

Progress = Callable[[str, int], Callable[[], object]]
"""It is given a model's name and its number of runs, and returns what to call after each run."""


@dataclass(frozen=True)
class RunRequest:
    """Names the models and judges, one or several. Those left out come from `suite.toml`."""

    models: Sequence[str | Callable[..., Any]] = ()
    """A function answers in place of a model, under its own name."""
    judges: Sequence[str] = ()
    repeats: int = 1
    trust_judge: bool = False
    max_cost: float | None = None
    cluster: str | None = None
    stored_only: bool = False
    """No model is asked. `models` then picks among those in the store, by default all."""
    tag: str | None = None
    """The models are asked afresh, and their runs are stored as `MODEL#tag`."""
    system: str | None = None
    """This and the next two stand over the models' entries. No judge gets them."""
    temperature: float | None = None
    max_tokens: int | None = None

    def __post_init__(self) -> None:
        conform_fields(self)
