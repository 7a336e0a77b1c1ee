"""Defines the records that the store hands to its readers."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, field
from functools import cached_property
from typing import Literal

from clinsuite.catalog.hashing import digest
from clinsuite.judges.core import Attempt
from clinsuite.judges.grades import Grade, Label

Status = Literal["graded", "judge_error", "awaiting_judge", "call_failed", "check_failed"]


@dataclass(frozen=True)
class Variant:
    """Holds what a contestant adds to the prompt of every case."""

    system: str = ""
    wrapper: str = ""
    """The text around the prompt, with one placeholder for it."""
    examples: tuple[tuple[str, str], ...] = ()
    """Each is a user's turn and the assistant's reply."""

    def __bool__(self) -> bool:
        return bool(self.system or self.wrapper or self.examples)

    @cached_property
    def hash(self) -> str:
        return digest(*astuple(self))


@dataclass(frozen=True, eq=False)
class Contestant:
    """Describes a model under one set of settings. Two contestants' results are never mixed."""

    id: int
    name: str
    """The name as the user gave it, with `#tag` if it has one."""
    title: str
    """Unique: the name, and where that name ran under several settings, what tells them apart."""
    key: str
    """Hash of all that its answers depend on, beside the case."""
    model: str
    endpoint: str
    sampling: dict[str, object]
    track: Literal["A", "B"] | None
    billion_parameters: float | None
    names: tuple[str, ...] = ()
    """All names under which it was run."""
    router: bool = False
    served: str | None = None
    """Where several models have answered under this entry, the one whose runs these are."""
    tag: str = ""
    untagged_key: str = ""
    """The key of the same settings without a tag. Empty where there is no tag."""
    variant: Variant = Variant()
    code: str = ""
    """For a Python function, the hash of its code and values."""
    version: str = ""
    """What the user calls this state of a Python function."""
    tool_calling: Literal["native", "text"] = "native"

    @property
    def settings_key(self) -> str:
        """Return the key that all tags of these settings share."""
        return self.untagged_key or self.key

    @property
    def bare_names(self) -> set[str]:
        """Return the names without the tag."""
        return {name.removesuffix(tagged("", self.tag)) for name in (self.name, *self.names)}

    @cached_property
    def slug(self) -> str:
        """Return a name that is unique in the store. One entry's served models share `id`."""
        return str(self.id) if self.served is None else f"{self.id}-{digest(self.served)[:8]}"


@dataclass(frozen=True)
class StoredModel:
    """Says what a store holds of one contestant."""

    contestant: Contestant
    runs: int = 0
    failed_calls: int = 0
    """They are among the runs."""
    last_answer: str | None = None
    """UTC, ISO 8601."""
    served: tuple[str, ...] = ()
    """The names that the server gave for the model."""


def tagged(name: str, tag: str) -> str:
    """Return the name under which a model's runs with this tag are stored."""
    return f"{name}#{tag}" if tag else name


@dataclass(frozen=True, slots=True)
class Override:
    label: Label
    reason: str
    author: str = ""
    harmful: bool | None = None
    """None leaves it to the grade. Only a `wrong` answer can be harmful."""


@dataclass(frozen=True, slots=True)
class Opinion:
    """Holds what one reviewer says of an answer. It changes no score."""

    reviewer: str
    label: Label
    harmful: bool = False
    comment: str = ""
    criteria: Mapping[str, bool] = field(default_factory=dict)
    """By id, whether each criterion that the reviewer decided is true of the answer."""
    blind: bool = True
    """Whether the model's name and all other labels were hidden."""
    source: str = field(default="", compare=False)
    """Tells apart the sheets that it may have come from."""
    stored_at: str = field(default="", compare=False)
    id: int = field(default=0, compare=False)
    """Orders it among the answer's labels and overrides."""

    def says_the_same(self, other: "Opinion") -> bool:
        """Compare what was said but for white space, which a spreadsheet program may change."""
        mine, theirs = ((o.label, o.harmful, o.criteria, o.comment.split()) for o in (self, other))
        return mine == theirs


@dataclass(frozen=True, slots=True)
class Review:
    """Records one entry in the history of an answer's overrides."""

    id: int
    override: Override | None
    """None withdraws the one before."""
    rubric_hash: str
    """The hash of the criteria that the reviewer saw."""
    source: str
    """Tells apart the sheets that it may have come from."""


@dataclass(frozen=True, slots=True)
class Run:
    """Holds one contestant's attempt at the current prompt of one case, with its grade."""

    case: str
    contestant: Contestant
    repeat: int
    """The run's number, from 1."""
    status: Status
    answer_key: str = ""
    """The key of the attempt's last call."""
    attempt: Attempt | None = None
    """None where the call failed."""
    answered_at: str = ""
    """UTC, ISO 8601."""
    version: str = ""
    """The release of clinsuite that asked."""
    error: str = ""
    """Why the call or a check failed."""
    grade: Grade | None = None
    """With the override applied. None where the answer has no grade under the current rubric."""
    override: Override | None = None
    overruled: Label | None = None
    """The label before the override."""
    suspended: Override | None = None
    """An override that was given under other criteria. It counts for nothing until confirmed."""
    rubric_hash: str = ""
    """The hash of the case's present criteria and guides."""
    guides_missing: str = ""
    """Why the case's guides cannot be loaded now. The grade is the one that they last gave."""
    outdated: bool = False
    """Whether its grade is left out because other code gave it."""


@dataclass(frozen=True, slots=True)
class Stale:
    """Counts runs that are kept but enter no score."""

    case: str
    contestant: Contestant
    cause: Literal["prompt_changed", "rubric_changed", "case_removed"]
    runs: int


@dataclass(frozen=True, slots=True)
class Missing:
    """Counts runs that a command set out to make and did not get to."""

    case: str
    contestant: Contestant
    runs: int
