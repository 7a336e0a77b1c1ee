"""An admission note, which is the prompt, with the defects that the model should find."""

from typing import Literal

from clinsuite.catalog.base import BaseCase, Model, Text


class Defect(Model):
    rule_id: str
    description: Text
    evidence: tuple[Text, ...] = ()
    """Quotations from the note."""


class NearMiss(Model):
    """A passage that looks like a defect and is none."""

    rule_id: str
    evidence: tuple[Text, ...]
    why: Text


class DefectsCase(BaseCase):
    kind: Literal["defects"]
    defects: tuple[Defect, ...] = ()
    near_misses: tuple[NearMiss, ...] = ()
