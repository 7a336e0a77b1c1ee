"""Says whom a run asks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from clinsuite.catalog.arguments import conform_fields

Progress = Callable[[str, int], Callable[[], object]]
"""It is given a model's name and its number of runs, and returns what to call after each run."""


@dataclass(frozen=True)
class RunRequest:
    """Names the models and judges, one or several. Those left out come from `suite.toml`."""

    models: Sequence[str] = ()
    judges: Sequence[str] = ()
    repeats: int = 1
    trust_judge: bool = False
    max_cost: float | None = None
    cluster: str | None = None
    stored_only: bool = False
    """No model is asked. `models` then picks among those in the store, by default all."""

    def __post_init__(self) -> None:
        conform_fields(self)
