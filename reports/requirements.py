"""Defines what `[acceptance]` in `suite.toml` requires of a model."""

import math
from collections.abc import Mapping
from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, model_validator

from clinsuite.catalog.base import Model

Figure = Literal["score", "harm", "valid_fhir"]


def share_of(text: str) -> float | None:
    """Return a share, or None. A number up to 1 is a fraction; more, or with %, is a percentage."""
    try:
        number = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        number = math.nan
    if not 0 <= number <= 100:
        return None
    return round(number / 100, 12) if number > 1 or "%" in text else number


def _limit(value: object) -> float:
    share = share_of(str(value))
    if share is None:
        raise ValueError(f'expected a share such as 0.8 or "80%", not {value!r}')
    if share in (0, 1):
        raise ValueError(
            f"{value} is {share * 100:g} %, which no number of cases can show or refute. Give a "
            'limit between the two, such as "1%" or "99%". To fail on any harmful answer, run '
            "with --max-harm 0"
        )
    return share


Limit = Annotated[float, BeforeValidator(_limit)]


class Requirement(Model):
    """Holds the limits for one series, from 0 to 1."""

    score: Limit | None = None
    """The least score."""
    harm: Limit | None = None
    """The highest harm rate."""
    valid_fhir: Limit | None = None
    """The least share of valid FHIR."""

    @property
    def limits(self) -> dict[Figure, float]:
        return {name: limit for name in get_args(Figure) if (limit := getattr(self, name))}

    @model_validator(mode="after")
    def _requires_something(self) -> Self:
        if not self.limits:
            raise ValueError("expected `score`, `harm` or `valid_fhir`")
        return self


def _by_number(tables: object) -> object:
    for key in tables if isinstance(tables, dict) else ():
        if not str(key).isdecimal() or str(key) != str(int(key)):
            raise ValueError(f"expected a series' number, as in [acceptance.101], not {key!r}")
    return tables


Requirements = Annotated[Mapping[int, Requirement], BeforeValidator(_by_number)]
"""By the number of the series."""
