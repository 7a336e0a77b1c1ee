"""Gives each draft a case id, and finds that case again from the id in a file of answers."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping

from clinsuite.catalog.cases import MAX_ID_BYTES, Case
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.loader import Catalog
from clinsuite.importing.drafts import Draft, Unconvertible

MAX_ID_CHARACTERS = 120


def file_name_safe(text: str) -> str:
    return re.sub(r"[^\w.-]+", "_", unicodedata.normalize("NFC", text)).lstrip("_.-").rstrip(".")


def prefixed(prefix: str | None, id: str) -> str:
    return "_".join(filter(None, [prefix, id.strip()]))


def spelled_id(case: Case) -> str:
    """Return the case's id as the file that it came from spells it."""
    return case.imported.id if case.imported and case.imported.id else case.id


class Namer:
    """Names the drafts of one file."""

    def __init__(self, stem: str, prefix: str | None, ids: Iterable[str], taken: Mapping[str, str]):
        """Take the file's ids, and where each case-folded id of the catalogue stands."""
        self._stem, self._prefix, self._taken = stem[:60], prefix, taken
        self._given: set[str] = set()
        self._places: dict[str, str] = {}
        self._spellings: dict[str, set[str]] = defaultdict(set)
        for id in filter(None, ids):
            self._spellings[_fold(prefixed(prefix, id))].add(prefixed(prefix, id))

    def wanted(self, draft: Draft) -> str:
        if draft.id.strip():
            return prefixed(self._prefix, draft.id)
        return prefixed(self._prefix or file_name_safe(self._stem), draft.number)

    def keep(self, id: str) -> None:
        """Set aside the id of a case that an update keeps."""
        self._given.add(id.casefold())

    def name(self, draft: Draft, kept: str | None = None) -> tuple[str, str]:
        """Return the case's id, and the file's spelling if another could be taken for it."""
        wanted = self.wanted(draft)
        if draft.id.strip() and (other := self._places.get(wanted)):
            raise Unconvertible(f"the id {wanted} is taken by {other}")
        id = kept or self._free(wanted)
        self._places[wanted] = draft.place
        self.keep(id)
        is_plain = id == wanted and len(self._spellings[_fold(wanted)]) < 2
        return id, "" if is_plain or not draft.id.strip() else wanted

    def _free(self, wanted: str) -> str:
        id = file_name_safe(wanted)
        if not id or id.casefold() == "series":
            raise Unconvertible(f"{wanted!r} cannot be an id; --prefix puts a name before it")
        if other := self._taken.get(id.casefold()):
            raise Unconvertible(
                f"the id {id} is taken by {other}; --update applies an edited file, and "
                "--prefix gives new ids"
            )
        while id.casefold() in self._given or id.casefold() in self._taken:
            id = f"{file_name_safe(wanted)}_{digest(wanted, id)[:6]}"
        if len(id) > MAX_ID_CHARACTERS or len(id.encode(errors="replace")) > MAX_ID_BYTES:
            raise Unconvertible(
                f"the id is too long for a file name: at most {MAX_ID_CHARACTERS} characters "
                f"and {MAX_ID_BYTES} bytes"
            )
        return id


class CaseFinder:
    """Finds the case that an answer names, and never a look-alike."""

    def __init__(self, catalog: Catalog, ids: Iterable[str]) -> None:
        """Take all ids that the file of answers has."""
        self._catalog = catalog
        self._by_spelling = {spelled_id(case): case for case in catalog.cases.values()}
        self._by_fold = {id.casefold(): case for id, case in catalog.cases.items()}
        self._spellings: dict[str, set[str]] = defaultdict(set)
        for id in ids:
            self._spellings[_fold(id)].add(id)

    def find(self, id: str, prompt_sha256: str) -> Case:
        if case := self._by_spelling.get(id) or self._catalog.cases.get(id):
            return case
        # Earlier releases cut an id after 80 characters.
        case = self._by_fold.get(_fold(id)) or self._by_fold.get(_fold(id)[:80])
        if case is None:
            return self._catalog.case(id)
        is_alone = len(self._spellings[_fold(id)]) == 1 and not (case.imported and case.imported.id)
        if (is_alone and id.casefold() == case.id.casefold()) or prompt_sha256:
            return case
        raise Unconvertible(
            f"no case has the id {id!r}. {case.id} is alike and may be another case; "
            "write that id if it is meant"
        )


def _fold(id: str) -> str:
    return file_name_safe(id).casefold()
