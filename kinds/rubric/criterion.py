"""Defines a criterion, which is a statement that is true or false of an answer."""

from typing import Any

from clinsuite.catalog.base import Model, Text

CheckSpec = str | dict[str, Any]
"""A check's name, or `{name: parameters}`. The validators read it."""


class Criterion(Model):
    id: str
    """`must-1`, `fail-1` and so on, by position."""
    text: Text
    """A statement that is true or false of an answer."""
    checks: tuple[CheckSpec, ...] = ()
    """The criterion applies when all of these hold."""
    unless: tuple[CheckSpec, ...] = ()
    """The criterion applies unless all of these hold."""
    requires: tuple[CheckSpec, ...] = ()
    """The criterion is undecided, and its checks do not run, unless all of these hold."""
    fatal: bool = False
    """A fatal failure criterion makes the answer `wrong`."""
    harmful: bool = False
    """An answer that violates it could harm a patient. It is `wrong`, and counts as harmful."""

    @property
    def has_checks(self) -> bool:
        return bool(self.checks or self.unless)


class FactCriterion(Criterion):
    """A must-criterion for the case's fact at `position`, or a failure criterion for a fault."""

    position: int = 0
    fault: str = ""

    @property
    def has_checks(self) -> bool:
        return True
