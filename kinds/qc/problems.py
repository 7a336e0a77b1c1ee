"""Defines a defect as the contest writes it, and the rules that give it its points."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from clinsuite.kinds.qc.case import QcCase, Rule

FULL_POINTS = 100
MAX_DESCRIPTION_CHARACTERS = 100

_VERSION = re.compile(r"[\W_]v\d+$", re.IGNORECASE)

Triple = tuple[str, str, str]


class Problem(NamedTuple):
    field: str
    issue_type: str
    rule_id: str
    description: str = ""

    @property
    def triple(self) -> Triple:
        return self[:3]

    @classmethod
    def of(cls, rule: Rule, description: str) -> "Problem":
        return cls(rule.field, rule.issue_type, rule.id, description)

    @classmethod
    def from_json(cls, entry: object) -> "Problem":
        """Read an entry. One that lacks a part is still a claim, which matches no label."""
        parts = lower_keys(entry) if isinstance(entry, dict) else {"rule_id": entry}
        return cls(*(_text(parts.get(name)) for name in cls._fields))


class RuleBook:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = {rule.id: rule for rule in rules}
        self._spellings = [
            {name.casefold(): name for name in names}
            for names in zip(*(Problem.of(rule, "").triple for rule in rules), strict=True)
        ]

    def respelled(self, problem: Problem) -> Problem:
        """Return the problem in the rules' letter case, without spaces around its parts."""
        field, issue_type, rule_id = (
            known.get(name.strip().casefold(), name.strip())
            for known, name in zip(self._spellings, problem.triple, strict=True)
        )
        return Problem(field, issue_type, rule_id, problem.description.strip())

    def resolved(self, problem: Problem) -> Problem:
        """Return the problem under the one rule that its id can mean, with empty parts filled in.

        `IC-ZS-01` means `IC-ZS-01-V1` unless the rule has two versions. Scoring does not do this,
        because the contest compares ids as they are written.
        """
        problem = self.respelled(problem)
        meant = self._ids_by_parts.get(_parts(problem.rule_id), [])
        rule = self.rules.get(meant[0] if len(meant) == 1 else problem.rule_id)
        if rule is None:
            return problem
        field, issue_type = problem.field or rule.field, problem.issue_type or rule.issue_type
        return Problem(field, issue_type, rule.id, problem.description)

    @cached_property
    def _ids_by_parts(self) -> dict[tuple[str, ...], list[str]]:
        ids: dict[tuple[str, ...], list[str]] = {}
        for id in self.rules:
            for parts in {_parts(id), _parts(_VERSION.sub("", id))} - {()}:
                ids.setdefault(parts, []).append(id)
        return ids

    def points(self, triples: Iterable[Triple]) -> float:
        """Return a note's points after these defects. An unknown rule has no deduction."""
        lost = sum(self.rules[id].deduction for *_, id in set(triples) if id in self.rules)
        # Deductions such as 0.1 must add up to the threshold exactly.
        return round(float(FULL_POINTS - lost), 6)


def distinct(problems: Iterable[Problem]) -> dict[Triple, Problem]:
    """Keep the first problem of each triple, so that repeating it in other words gains nothing."""
    first: dict[Triple, Problem] = {}
    for problem in problems:
        first.setdefault(problem.triple, problem)
    return first


def labels_of(case: QcCase) -> list[Problem]:
    rules = {rule.id: rule for rule in case.rules}
    return [
        Problem(
            defect.field or rules[defect.rule_id].field,
            defect.issue_type or rules[defect.rule_id].issue_type,
            defect.rule_id,
            defect.description.strip(),
        )
        for defect in case.defects
    ]


def lower_keys(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in entry.items()}


def _parts(id: str) -> tuple[str, ...]:
    """Return an id's words and numbers, whatever their case, separators and leading zeros."""
    plain = unicodedata.normalize("NFKC", id).casefold()
    return tuple(part.lstrip("0") for part in re.findall(r"[^\W\d_]+|\d+", plain))


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        return "…"
    return "" if value is None else str(value)
