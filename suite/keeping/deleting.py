"""Picks the runs that `suite delete` is to remove, and says what became of them."""

import glob
import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from clinsuite.catalog.combining import Catalogs
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.selection import Selection
from clinsuite.reports.folder import remove_report
from clinsuite.runners.grading import follow_renames
from clinsuite.settings import Settings
from clinsuite.store.deleting import Count, Group
from clinsuite.store.store import Store
from clinsuite.stores import catalog_with_runs

MIN_HASH_LENGTH = 8


class DeletedRuns(NamedTuple):
    """Counts what goes of one contestant."""

    model: str
    cases: tuple[str, ...]
    runs: int
    reviewed: int
    """The runs among them that have a reviewer's override."""


@dataclass(frozen=True)
class Deletion:
    """Says what `Suite.delete` removes, and where its text may still be."""

    models: list[DeletedRuns]
    done: bool = False
    """False until it is confirmed and carried out."""
    shared: int = 0
    """The answers that stay, because a run of another case with the same prompt has them too."""
    log: Path | None = None
    """The store's log, if it holds the text until another command has stopped reading."""
    backups: tuple[Path, ...] = ()
    """The copies that an upgrade has left beside the store."""
    report: Path | None = None
    """The report's folder, if its pages were removed because they may have shown the runs."""

    @property
    def runs(self) -> int:
        return sum(row.runs for row in self.models)


@dataclass(frozen=True)
class Filters:
    """A run is deleted if it fits every filter that is set, by any one of its values."""

    models: Sequence[str]
    cases: Sequence[str]
    series: Sequence[int]
    stale: bool


def delete_runs(
    settings: Settings,
    catalogs: Callable[[], Catalogs],
    filters: Filters,
    confirm: Callable[[Deletion], object] | None,
) -> Deletion:
    if not (filters.models or filters.cases or filters.series or filters.stale):
        raise InputError(
            "Say what to delete with --model, --case, --series or --stale. "
            "To delete everything, remove the store's file."
        )
    if not settings.store.exists():
        raise InputError(f"{settings.store}: no such store. Check the name.")
    with Store.open(settings.store) as store:
        catalog = _catalog(settings, catalogs, filters)
        if catalog:
            follow_renames(store, catalog)
        with store.snapshot():
            groups = _selected(store, catalog, filters)
            deletion = Deletion(_by_model(groups, store))
        if confirm and not confirm(deletion):
            return deletion
        with store.writing():
            going = [*groups, *_answered_since(groups, store)]
            requests = () if filters.models else {group.request_hash for group in groups}
            shared = store.deleter.delete(going, requests)
        is_clean = store.deleter.scrub()
    backups = settings.store.parent.glob(f"{glob.escape(settings.store.name)}.format-*.bak")
    return replace(
        deletion,
        done=True,
        shared=shared,
        log=None if is_clean else Path(f"{settings.store}-wal"),
        backups=tuple(sorted(backups)),
        report=settings.out if groups and remove_report(settings.out) else None,
    )


def _catalog(
    settings: Settings, catalogs: Callable[[], Catalogs], filters: Filters
) -> Catalog | None:
    if not (filters.cases or filters.series or filters.stale):
        return None
    try:
        return catalog_with_runs(settings, Selection(filters.series), catalogs())
    except InputError as error:
        if filters.series or filters.stale:
            raise
        logging.getLogger("clinsuite").warning(
            "Runs under a case's earlier ids are not found, as the catalogue cannot be read: %s",
            error,
        )
        return None


def _selected(store: Store, catalog: Catalog | None, filters: Filters) -> dict[Group, Count]:
    groups = store.deleter.groups()
    chosen = set(groups)
    if filters.models:
        parts = _named(filters.models, store)
        chosen = {g for g in chosen if parts & {(g.contestant, None), (g.contestant, g.served)}}
    if filters.cases:
        stored = {group.case_id for group in groups}
        ids = {id for name in filters.cases for id in _case_ids(name, stored, catalog)}
        chosen &= _of_cases(ids, set(groups), catalog)
    if catalog and filters.series:
        ids = {case.id for case in catalog.select(Selection(filters.series))}
        chosen &= _of_cases(ids, set(groups), catalog)
    if catalog and filters.stale:
        current = {(case.id, case.request_hash) for case in catalog.cases.values()}
        chosen = {group for group in chosen if group[:2] not in current}
    return {group: count for group, count in groups.items() if group in chosen}


def _named(names: Sequence[str], store: Store) -> set[tuple[int, str | None]]:
    """Return the contestants' ids, each with a served model if only that one's runs are meant."""
    known, all_names = store.contestants(), store.deleter.names()
    parts: set[tuple[int, str | None]] = set()
    for name in names:
        found: set[tuple[int, str | None]]
        found = {(id, None) for id, own in all_names.items() if name == own[0]}
        found = found or {(id, None) for id, own in all_names.items() if name in own}
        found = found or {(c.id, c.served) for c in known if c.title == name}
        if not found and len(name) >= MIN_HASH_LENGTH:
            found = {(c.id, None) for c in known if c.key.startswith(name)}
        if not found:
            titles = "; ".join(contestant.title for contestant in known) or "none"
            raise InputError(f"The store has no results of the model {name!r}. It has: {titles}")
        parts |= found
    return parts


def _case_ids(name: str, stored: set[str], catalog: Catalog | None) -> list[str]:
    """Return the id that the name means, or for a template, those of its rows."""
    if name in stored:
        return [name]
    if catalog and catalog.has(name):
        return [case.id for case in catalog.named(name)]
    raise InputError(f"Neither the store nor the catalogue has the case {name!r}.")


def _of_cases(ids: set[str], groups: set[Group], catalog: Catalog | None) -> set[Group]:
    """Return the cases' groups, and those under their earlier ids, which would bring them back."""
    own = {group for group in groups if group.case_id in ids}
    if catalog is None:
        return own
    requests = {group.request_hash for group in own if group.case_id in catalog.cases}
    return own | {
        g for g in groups if g.request_hash in requests and g.case_id not in catalog.cases
    }


def _answered_since(groups: dict[Group, Count], store: Store) -> list[Group]:
    """Return the answers to the chosen plans that a running command has stored meanwhile."""
    planned = {group[:3] for group in groups if group.served is None}
    return [g for g in store.deleter.groups() if g[:3] in planned and g not in groups]


def _by_model(groups: dict[Group, Count], store: Store) -> list[DeletedRuns]:
    titles = {id: names[0] for id, names in store.deleter.names().items()}
    known = store.contestants()
    titles |= {c.id: c.title for c in known}
    parts = {(c.id, c.served): c.title for c in known}
    by_title: dict[str, list[Group]] = defaultdict(list)
    for group in groups:
        title = parts.get((group.contestant, group.served)) or titles[group.contestant]
        by_title[title].append(group)
    return [
        DeletedRuns(
            title,
            tuple(sorted({group.case_id for group in own})),
            sum(groups[group].runs for group in own),
            sum(groups[group].reviews for group in own),
        )
        for title, own in sorted(by_title.items())
    ]
