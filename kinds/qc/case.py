"""Defines a qc case: an admission note as the prompt, and the defects that a model should find."""

from functools import cached_property
from typing import Literal, Self

from pydantic import Field, model_validator

from clinsuite.catalog.base import Language, Message, Model, Text
from clinsuite.catalog.cases import Case

DEFAULT_THRESHOLD = 90.0


class Rule(Model):
    id: str = Field(min_length=1)
    field: str = Field(min_length=1)
    issue_type: str = Field(min_length=1)
    deduction: float = Field(ge=0, le=100)
    """Points taken off a note's 100."""
    title: str = ""
    title_de: str = ""
    title_en: str = ""
    definition: str = ""

    def title_in(self, language: Language) -> str:
        return {"de": self.title_de, "en": self.title_en}.get(language) or self.title


class Defect(Model):
    rule_id: str
    """The id of one of the `rules`."""
    description: Text
    """The text with which ROUGE-L compares the model's."""
    evidence: tuple[Text, ...] = ()
    """Quotations from the note."""
    field: str = ""
    """Only where the label differs from its rule."""
    issue_type: str = ""
    """Only where the label differs from its rule."""


class NearMiss(Model):
    """Marks a passage that looks like a defect and is none."""

    rule_id: str
    evidence: tuple[Text, ...]
    why: Text


class QcCase(Case):
    kind: Literal["qc"]
    rules: tuple[Rule, ...] = Field(min_length=1)
    """Sent to the model after `system`."""
    threshold: float = Field(default=DEFAULT_THRESHOLD, ge=0, le=100)
    """A note with fewer points is non-compliant."""
    defects: tuple[Defect, ...] = ()
    """The note's labels. `suite lint` proves that their quotations are in it."""
    near_misses: tuple[NearMiss, ...] = ()
    """Passages that look like a defect and are none."""

    @model_validator(mode="after")
    def _labels_name_rules(self) -> Self:
        known = {rule.id for rule in self.rules}
        if len(known) < len(self.rules):
            raise ValueError("two rules have the same id")
        labels: tuple[Defect | NearMiss, ...] = (*self.defects, *self.near_misses)
        for label in labels:
            if label.rule_id not in known:
                raise ValueError(f"{label.rule_id} is not one of the `rules`")
        return self

    @cached_property
    def messages(self) -> list[Message]:
        rules = (
            f"rule_id: {rule.id} | field: {rule.field} | issue_type: {rule.issue_type}\n"
            + "：".join(filter(None, [rule.title, rule.definition]))
            for rule in self.rules
        )
        system = "\n\n".join(filter(None, [self.system, *rules]))
        others = (message for message in super().messages if message["role"] != "system")
        return [Message(role="system", content=system), *others]


CASE = QcCase
