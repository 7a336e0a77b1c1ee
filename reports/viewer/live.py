"""Follows a store, and reads again only the results that have changed."""

import logging
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import astuple
from itertools import groupby

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.reports.site import Site
from clinsuite.reports.viewer.entries import Entry, place
from clinsuite.reports.viewer.live_results import LiveResults
from clinsuite.reports.viewer.source import Source
from clinsuite.reports.viewer.texts import Texts
from clinsuite.reports.wording import Words
from clinsuite.store.reader import Among
from clinsuite.store.records import Run, Stale

_MANY_RUNS = 5_000
"""From here on, the start takes long enough to say why."""


class Live:
    site: Site
    outdated: int
    """The number of grades that other code has given since the store was opened."""

    def __init__(self, load: Callable[[], Source], words: Words) -> None:
        self._load, self.words = load, words
        self.source = load()
        if (runs := self.source.store.run_count()) >= _MANY_RUNS:
            logging.getLogger("clinsuite").warning("%s", words("viewer.reading", n=runs))
        self.texts = Texts()
        self.entries: dict[str, list[Entry]] = {}
        """By case id, in the order of the case's pages."""
        self.revision = 0
        """It grows whenever a page may have changed."""
        self._results = LiveResults(self.source.catalog.cases.values())
        self._stale: dict[str, list[Stale]] = {}
        self._outdated: dict[str, int] = {}
        self._stamps: dict[tuple[str, int], int | None] = {}
        self._roster: dict[int, list[object]] = {}
        self._version: object = None
        self._absent = set(self.source.store.case_ids()) - self.source.catalog.cases.keys()
        """The ids of cases that have results, and that loading the catalogue did not find."""

    @contextmanager
    def current(self) -> Iterator[None]:
        """Catch up with the files. Reads inside see the store in that same state."""
        if self.source.has_changed():
            self._reload()
        while True:
            with self.source.store.snapshot():
                if not (unknown := self._catch_up()):
                    yield
                    return
            # A run has begun a bundled series, or a case that was written since.
            self._reload()
            self._absent |= unknown - self.source.catalog.cases.keys()

    def runs(self, entries: Iterable[Entry]) -> Iterator[Run]:
        for _, group in groupby(entries, lambda entry: entry.case.id):
            own = list(group)
            picks = [(entry.contestant.id, entry.repeat) for entry in own]
            yield from self.source.store.picked_runs(own[0].case, picks, self.source.fingerprint)

    def close(self) -> None:
        self.source.store.close()
        self.texts.close()

    def _reload(self) -> None:
        old, self.source = self.source, self._load()
        old.store.close()
        ids = {id for id, _ in self._stamps}
        self._absent = (self._absent | ids) - self.source.catalog.cases.keys()
        edited = {id for id in ids if _basis(old, id) != _basis(self.source, id)}
        # A removed case is not stale if another id has its prompt now.
        edited |= self._absent
        self._stamps |= {key: None for key in self._stamps if key[0] in edited}
        self._results.set_cases(self.source.catalog.cases.values())
        self._version, self.revision = None, self.revision + 1

    def _catch_up(self) -> set[str]:
        """Read what has changed, or else return the case ids that the catalogue should have."""
        store, catalog = self.source.store, self.source.catalog
        if (version := store.version()) == self._version:
            return set()
        stamps = store.stamps()
        roster: dict[int, list[object]] = defaultdict(list)
        for contestant in store.contestants():
            roster[contestant.id].append(astuple(contestant))
        renamed = {id for id in {*roster, *self._roster} if roster.get(id) != self._roster.get(id)}
        changed = {key for key, _ in stamps.items() ^ self._stamps.items()}
        if renamed:
            changed |= {key for key in stamps if key[1] in renamed}
        ids = {id for id, _ in changed & stamps.keys()}
        if unknown := ids - catalog.cases.keys() - self._absent:
            return unknown
        if changed or self._version is None:
            among = defaultdict(set)
            for case_id, id in changed:
                among[case_id].add(id)
            try:
                self._read(among)
            except OSError as error:
                folder, cause = tempfile.gettempdir(), error.strerror
                raise InputError(self.words("viewer.no_room", folder=folder, cause=cause)) from None
        self._stamps, self._roster, self._version = dict(stamps), roster, version
        return set()

    def _read(self, among: Among) -> None:
        source, results = self.source, self._results
        cases = [case for case in source.catalog.cases.values() if case.id in among]
        for id, own in among.items():
            results.remove(id, own)
            self.entries[id] = [e for e in self.entries.get(id, ()) if e.contestant.id not in own]
            self._stale[id] = [s for s in self._stale.get(id, ()) if s.contestant.id not in own]
        runs = source.store.runs(cases, among, source.fingerprint)
        for id, of_case in groupby(runs, lambda run: run.case):
            self._add(source.catalog.cases[id], of_case)
        for gap in source.store.missing(cases, among):
            results.add_missing(gap)
        for entry in source.store.stale(source.catalog, among):
            self._stale[entry.case].append(entry)
        for id in among:
            self.entries[id].sort(key=lambda entry: entry.contestant.id)
            self._stale[id].sort(key=lambda entry: entry.contestant.id)
            place(self.entries[id])
            self._outdated[id] = sum(entry.outdated for entry in self.entries[id])
        stale = [entry for id in sorted(self._stale) for entry in self._stale[id]]
        self.site = Site(
            source.catalog, results, stale, source.required, self.words, source.letterhead
        )
        self.outdated = sum(self._outdated.values())
        self.revision += 1

    def _add(self, case: Case, runs: Iterator[Run]) -> None:
        results, seen = self._results, set()
        for run in runs:
            results.add(run)
            entry = Entry.of(case, run, run.contestant.slug not in seen, self.texts)
            seen.add(run.contestant.slug)
            self.entries[case.id].append(entry)
            entry.held_link = link = entry.link
            results.note(run, link, self.words)


def _basis(source: Source, case_id: str) -> object:
    case = source.catalog.cases.get(case_id)
    return case, case and source.fingerprint and source.fingerprint(case)
