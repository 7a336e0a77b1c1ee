"""Draws the sample that all reviewers get. It is stored, so that later runs leave it as it is."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.loader import Catalog
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.reviewing.answers import sampled
from clinsuite.store.store import Store

DEFAULT_SIZE = 50
MAX_SIZE = 2_000


class _Candidate(NamedTuple):
    strata: tuple[str, ...]
    case_id: str
    key: str


def ensure_sample(catalog: Catalog, store: Store) -> None:
    """Draw a sample of the usual size, unless there is one."""
    if not sampled(catalog, store):
        fill_sample(catalog, store, catalog.cases.values())


def fill_sample(
    catalog: Catalog,
    store: Store,
    cases: Iterable[Case],
    models: Collection[str] = (),
    size: int = DEFAULT_SIZE,
    seed: int = 0,
) -> int:
    """Add answers until the sample has this size or none is left, and return its size."""
    if not 1 <= size <= MAX_SIZE:
        raise InputError(f"A sample has from 1 to {MAX_SIZE:,} answers, not {size}.")
    # A model's key, unlike its id, does not depend on the order of the runs.
    keys = {
        each.id: each.key
        for each in store.contestants()
        if not models or {*each.names, each.title} & set(models)
    }
    with store.writing():
        taken = {key for _, key in store.sample()}
        candidates = {
            key: _Candidate((label or "", keys[id], str(case.series), case.id, key), case.id, key)
            for case in cases
            if isinstance(case, RubricCase)
            for key, id, label in store.labelled_answers(case)
            if id in keys and key not in taken and label != "not_answered"
        }
        before = len(sampled(catalog, store))
        drawn = _in_turns(list(candidates.values()), 0, str(seed))[: max(0, size - before)]
        # In the order of drawing, an answer's place would tell its label and its model.
        drawn.sort(key=lambda each: digest("order", seed, each.key))
        store.add_to_sample((each.case_id, each.key) for each in drawn)
    return before + len(drawn)


def _in_turns(candidates: Sequence[_Candidate], level: int, seed: str) -> list[_Candidate]:
    """Order the candidates so that the strata take turns, and within each, the next level's."""
    if len(candidates) < 2:
        return list(candidates)
    groups: dict[str, list[_Candidate]] = defaultdict(list)
    for each in candidates:
        groups[digest(seed, each.strata[level])].append(each)
    ordered = [_in_turns(groups[name], level + 1, name) for name in sorted(groups)]
    return [each for turn in zip_longest(*ordered) for each in turn if each]
