"""Joins an answer with all that reviewers have said of it."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from clinsuite.catalog.cases import Case
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.loader import Catalog
from clinsuite.judges.calibration import class_of
from clinsuite.judges.grades import Label
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.store.reader import StoreReader
from clinsuite.store.records import Opinion, Override, Review, Run


def reviewer_key(name: str) -> str:
    """Return what is the same for every way to type a reviewer's name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@dataclass(frozen=True)
class Reviewed:
    case: Case
    run: Run
    history: list[Opinion]
    overrides: list[Review]

    @classmethod
    def of(cls, case: Case, run: Run, store: StoreReader) -> "Reviewed":
        key = run.answer_key
        return cls(case, run, store.opinions(case, key), store.reviews(case, key))

    @property
    def rubric_case(self) -> RubricCase:
        """Return the case of an answer in the sample, which holds no other kind."""
        assert isinstance(self.case, RubricCase)
        return self.case

    @cached_property
    def id(self) -> str:
        """Return a name that tells nothing of the run, and changes with the criteria."""
        return f"item-{digest('review', self.run.answer_key, self.run.rubric_hash)[:16]}"

    @property
    def blind_text(self) -> str:
        """Return the answer without its model's name, where that cannot be an ordinary word."""
        assert self.run.attempt
        contestant = self.run.contestant
        names = {*contestant.bare_names, contestant.model, self.run.attempt.served.model}
        names |= {name.rpartition("/")[2] for name in names}
        telling = [n for n in names if len(n) > 3 and re.search(r"[a-z].*[\d/]", n, re.I)]
        pattern = "|".join(map(re.escape, sorted(telling, key=len, reverse=True)))
        text = self.run.attempt.answer
        return re.sub(rf"(?ai)(?<!\w)(?:{pattern})(?!\w)", "[…]", text) if telling else text

    @cached_property
    def opinions(self) -> dict[str, Opinion]:
        """Return each reviewer's latest label, by `reviewer_key`."""
        return {reviewer_key(each.reviewer): each for each in self.history}

    @property
    def blind_opinions(self) -> dict[str, Opinion]:
        return {reviewer_key(each.reviewer): each for each in self.history if each.blind}

    @property
    def own_label(self) -> Label | None:
        """Return the grade's label before any override."""
        grade = self.run.grade
        return self.run.overruled if self.run.override or not grade else grade.label

    @property
    def version(self) -> int:
        """Return a number that grows with each label and override."""
        return max([0, *(each.id for each in self.history), *(each.id for each in self.overrides)])

    @property
    def is_disputed(self) -> bool:
        """Tell whether labels or harm differ, and nobody has settled that since."""
        run, opinions = self.run, list(self.opinions.values())
        if run.override:
            opinions = [each for each in opinions if each.id > self.overrides[-1].id]
        said: set[tuple[Label | None, bool]] = {(class_of(o.label), o.harmful) for o in opinions}
        if run.grade and run.grade.status != "awaiting_judge":
            said.add((run.grade.label and class_of(run.grade.label), bool(run.grade.harmful)))
        return len(said) > 1

    @property
    def agreed_label(self) -> Label | None:
        """Return the label that all its reviewers gave, if there is one."""
        labels = {class_of(each.label) for each in self.opinions.values()}
        return labels.pop() if len(labels) == 1 else None

    def revised(self, opinion: Opinion) -> Opinion:
        """Return the label as it is stored. Who changes theirs after settling may know others."""
        is_late = self.run.override and reviewer_key(opinion.reviewer) in self.opinions
        return replace(opinion, blind=False) if is_late else opinion


def is_sound(verdict: Opinion | Override) -> bool:
    """Tell whether label and harm fit. A harmful answer is wrong."""
    return verdict.label == "wrong" or not verdict.harmful


def sampled(catalog: Catalog, store: StoreReader) -> list[Reviewed]:
    """Return the sample in its order, without answers to a prompt that has changed since."""
    return _found(store.sample(), catalog, store)


def labelled(catalog: Catalog, store: StoreReader) -> list[Reviewed]:
    """Return the answers that have a reviewer's label under the present criteria."""
    return [each for each in _found(store.answers_with_opinions(), catalog, store) if each.history]


def _found(keys: Iterable[tuple[str, str]], catalog: Catalog, store: StoreReader) -> list[Reviewed]:
    found: dict[str, Reviewed] = {}
    for case_id, key in keys:
        # The answer of a case that was renamed lives on under the new id.
        for id in sorted(store.runs_with(key), key=lambda run: run.case_id != case_id):
            case = catalog.cases.get(id.case_id)
            if not isinstance(case, RubricCase) or case.request_hash != id.request_hash:
                continue
            if run := store.run(case, id.contestant, id.repeat):
                answer = Reviewed.of(case, run, store)
                found.setdefault(answer.id, answer)
                break
    return list(found.values())
