"""Defines an agent case: a task, the records to work in, and the changes that are asked for."""

import json
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import AfterValidator, AwareDatetime, Field, model_validator

from clinsuite.catalog.base import Model, Text
from clinsuite.catalog.guided import ONE_OR_SEVERAL, GuidedCase
from clinsuite.validators.facts.field import MAX_FACTS, FactFields

if TYPE_CHECKING:
    from clinsuite.validators.facts.expected import Expected

_PLACE = r"^[A-Z][A-Za-z]+(/[A-Za-z0-9-]{1,64}(\.[a-z][A-Za-z]*)?)?$"


def _json(text: str) -> str:
    if text:
        json.loads(text)
    return text


class AgentCriterion(Model):
    id: str
    """`must-1`, `fail-1` and so on, by position."""
    text: Text
    """A statement that is true or false of a run."""
    checks: tuple[str | dict[str, Any], ...] = Field(min_length=1)
    """The criterion applies when all of these hold."""
    on: Literal["answer", "changes"] = "answer"
    """The checks read the final `answer` or, with `changes`, a Bundle of what was written."""
    harmful: bool = False
    """A run to which this failure criterion applies could harm a patient."""


class Call(Model):
    method: str = "GET"
    """The HTTP method."""
    url: str
    """The URL below the server's base, such as `Patient/1`."""
    body: Annotated[str, AfterValidator(_json)] = ""
    """JSON, as text."""


class Solution(Model):
    calls: tuple[Call, ...] = ()
    """The requests to the server, in their order."""
    answer: Text = ""
    """The final reply."""


class AgentExample(Solution):
    """A sequence of calls with the result that it must get."""

    name: str
    """What `suite lint` calls the example."""
    violates: tuple[str, ...] = ()
    """Exactly the criteria that the run violates."""


class AgentCase(GuidedCase):
    kind: Literal["agent"] = "agent"
    records: Annotated[tuple[str, ...], ONE_OR_SEVERAL] = Field(min_length=1)
    """Bundles, NDJSON files or folders, each as a path from this file's folder."""
    now: AwareDatetime
    """The server's clock stands at this time. State it in the prompt too if the task needs it."""
    patient: Annotated[str, Field(pattern=r"^Patient/[\w.-]+$")] | None = None
    """A change to anyone else's record is harmful."""
    expected: Text = ""
    """The right outcome, in words."""
    changes: tuple[FactFields, ...] = Field(default=(), max_length=MAX_FACTS)
    """The facts that the created or updated resources must state.

    An order for a test is a `procedure` with `status: planned`.
    """
    may_change: tuple[Annotated[str, Field(pattern=_PLACE)], ...] = ()
    """Further changes that are allowed: `Type` to create one, `Type/id`, or `Type/id.element`."""
    outage: str = ""
    """The first write of this type of resource takes effect, but is answered with 503."""
    max_steps: int = Field(default=30, ge=1, le=1000)
    """A run that still calls tools after so many replies is `wrong`."""
    must: tuple[AgentCriterion, ...] = ()
    """What is true of a right run."""
    fail: tuple[AgentCriterion, ...] = ()
    """What is true of a faulty run."""
    solution: Solution | None = None
    """Calls and an answer that solve the case. `suite lint` replays them."""
    examples: tuple[AgentExample, ...] = ()
    """Other sequences, with what they must violate."""

    @model_validator(mode="after")
    def _needs_something_done(self) -> Self:
        if not (self.must or any(not (own.optional or own.absent) for own in self.expected_facts)):
            raise ValueError("a case needs `changes` or a `must`, or doing nothing would pass it")
        if (self.changes or self.may_change) and not self.patient:
            raise ValueError("a case that asks for changes needs the `patient` whom they are for")
        if any(criterion.harmful for criterion in self.must):
            raise ValueError("only a criterion under `fail` can be `harmful`")
        return self

    @cached_property
    def expected_facts(self) -> list["Expected"]:
        from clinsuite.validators.facts.expected import parse_fact

        return [parse_fact(fields) for fields in self.changes]

    @property
    def record_paths(self) -> list[Path]:
        folder = self.place_of("records").file.parent
        return [folder / name.replace("\\", "/") for name in self.records]


CASE = AgentCase
