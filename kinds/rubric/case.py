"""Defines a rubric case, which is graded against must-criteria and failure criteria."""

import re
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from clinsuite.catalog.base import Label, Model, Place, Text
from clinsuite.catalog.cases import Case

CheckSpec = str | dict[str, Any]
"""A check's name, or `{name: parameters}`. The validators read it."""

MEETS_PROFILE = {
    "de": "Die Antwort ist valides FHIR und erfüllt das verlangte Profil.",
    "en": "The answer is valid FHIR and meets the required profile.",
    "zh": "回答是有效的 FHIR，且符合所要求的规范。",
}


def _canonical(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z][\w+.-]*:[^\s#]+", text):
        raise ValueError(f"expected a profile's canonical URL, found {text[:100]!r}")
    return text


def _source(text: str) -> str:
    if not text.strip() or "\0" in text:
        raise ValueError("expected a file, a folder or NAME#VERSION")
    return text.replace("\\", "/")


_ONE_OR_SEVERAL = BeforeValidator(
    lambda given: [given] if isinstance(given, str) else given,
    json_schema_input_type=str | list[str],
)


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

    @property
    def has_checks(self) -> bool:
        return bool(self.checks or self.unless)


class JudgeBrief(Model):
    instruction: Text = ""
    hint: Text = ""


class Edit(Model):
    old: str
    """Text that occurs in the reference answer. Its first occurrence is replaced."""
    new: str = ""
    all: bool = False
    """Replace every occurrence."""


class Example(Model):
    """An answer with the result that it must get."""

    name: str
    answer: str | None = None
    edits: tuple[Edit, ...] = ()
    """Applied to the reference answer, or to `answer` where there is one."""
    ceiling: Label
    """The best label that the validators leave open."""
    violates: tuple[str, ...] = ()
    """Exactly the musts that the validators find missed and the failure criteria that apply."""
    label: Label | None = None
    """The label that a good judge gives, for `suite calibrate`."""


class RubricCase(Case):
    kind: Literal["rubric"] = "rubric"
    expected: Text = ""
    """The correct result, in words."""
    expectation: Text = ""
    """A literal value that is expected, where there is one."""
    judge: JudgeBrief | None = None
    """Leave out for a case that the validators decide alone."""
    valid_fhir: bool = False
    """An answer that is not valid FHIR R4 is at best `mostly_correct`."""
    guides: Annotated[tuple[Annotated[str, AfterValidator(_source)], ...], _ONE_OR_SEVERAL] = ()
    """Implementation guides, each as NAME#VERSION or a path from this file's folder."""
    profile: Annotated[tuple[Annotated[str, AfterValidator(_canonical)], ...], _ONE_OR_SEVERAL] = ()
    """The canonical URL of each profile that the answer must meet. It implies `valid_fhir`."""
    named_at: SkipJsonSchema[dict[str, Place]] = Field(default={}, exclude=True)
    """The loader notes here where `guides` and `profile` were written."""
    must: tuple[Criterion, ...] = ()
    """What is true of a right answer."""
    fail: tuple[Criterion, ...] = ()
    """What is true of a faulty answer."""
    reference: Text = ""
    """An answer that meets every criterion."""
    examples: tuple[Example, ...] = ()
    """Answers with the result that they must get. `suite lint` tries them."""

    @model_validator(mode="before")
    @classmethod
    def _with_implied_must(cls, fields: Any) -> Any:
        # The cap for invalid FHIR alone would give a refusal 80 %.
        if isinstance(fields, dict) and fields.get("profile") and not fields.get("must"):
            return {**fields, "must": [_implied_must(str(fields.get("language", "de")))]}
        return fields

    @model_validator(mode="after")
    def _can_be_graded(self) -> Self:
        if not self.criteria:
            raise ValueError("a case needs at least one criterion under `must` or `fail`")
        if len({criterion.id for criterion in self.criteria}) < len(self.criteria):
            raise ValueError("two criteria have the same id")
        for criterion in self.criteria:
            if self.judge is None and not criterion.has_checks:
                raise ValueError(
                    f"{criterion.id} has no checks, so the case needs a `judge`, "
                    "at least the line `judge: {}`"
                )
        if any(criterion.fatal for criterion in self.must):
            raise ValueError("only a criterion under `fail` can be `fatal`")
        return self

    @cached_property
    def criteria(self) -> tuple[Criterion, ...]:
        return self.must + self.fail

    @property
    def has_implied_must(self) -> bool:
        return self.must == (_implied_must(self.language),)

    def place_of(self, field: str) -> Place:
        """Return where `guides` or `profile` was written. A case without a file gives its id."""
        return self.named_at.get(field) or Place(self.id, Path(self.id))

    def answer_of(self, example: Example) -> str:
        """Return the example's answer with its edits, or raise ValueError if one does not fit."""
        answer = self.reference if example.answer is None else example.answer
        for edit in example.edits:
            if edit.old not in answer:
                raise ValueError(f"example {example.name!r}: {edit.old!r} is not in the answer")
            answer = answer.replace(edit.old, edit.new, -1 if edit.all else 1)
        return answer


def _implied_must(language: str) -> Criterion:
    return Criterion(id="must-1", text=MEETS_PROFILE.get(language, ""), checks=("fhir.valid",))


CASE = RubricCase
