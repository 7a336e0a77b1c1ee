"""Compares an edited file with the cases that it gave before.

It finds them by the file's name or by their ids, and knows a row without an id by its prompt. A
case whose row has a fault stays as it was.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest, prompt_hash
from clinsuite.catalog.listing import SERIES_FILE
from clinsuite.catalog.writer import checked_case
from clinsuite.importing.drafts import Draft, Imported, ImportOptions, Unconvertible
from clinsuite.importing.naming import Namer, file_name_safe, prefixed, spelled_id
from clinsuite.kinds.rubric.case import RubricCase


def content_digest(case: Case | Mapping[str, Any]) -> str:
    case = checked_case(case) if isinstance(case, Mapping) else case
    unasked = {"imported", "prompt_sha256", "context_sha256"}
    if isinstance(case, RubricCase):
        # What the series or the profile adds to a case is no edit of its file.
        unasked |= {name for name, place in case.named_at.items() if place.file.name == SERIES_FILE}
        unasked |= {"must"} if case.has_implied_must else set()
    return digest(case.model_dump(mode="json", exclude=unasked, exclude_defaults=True))[:16]


def earlier_cases(
    file: Path, ids: Collection[str], known: Mapping[Path, Case], options: ImportOptions
) -> dict[Path, Case]:
    """Return the cases that came from this file, under its present name or an earlier one."""
    known = {path: case for path, case in known.items() if case.kind == "rubric"}
    if options.series is not None:
        known = {path: case for path, case in known.items() if case.series == options.series}

    def is_listed(case: Case) -> bool:
        prefix = options.prefix or (case.imported.options.get("prefix") if case.imported else None)
        id = spelled_id(case).removeprefix(f"{prefix}_" if prefix else "")
        return id in listed and (not options.prefix or id != spelled_id(case))

    listed = {*ids, *map(file_name_safe, ids)}
    named = {p: c for p, c in known.items() if c.imported and c.imported.file == file.name}
    found = {path: case for path, case in (named or known).items() if is_listed(case)} or named
    if not found and options.series is not None:
        found = {path: case for path, case in known.items() if case.imported}
    sources = {(case.series, case.imported.file) for case in found.values() if case.imported}
    has_listed = any(map(is_listed, found.values()))
    if len({name for _, name in sources}) > 1 or (len(sources) > 1 and not has_listed):
        places = ", ".join(f"{name} in series {series}" for series, name in sorted(sources))
        raise InputError(
            f"{file} could update several imports: {places}. Give it the name of the file that "
            "it replaces, and name the series with --series."
        )
    # Cases from before imports were recorded, and those written as files, are known by their id.
    numbered = f"{options.prefix or file_name_safe(file.stem[:60])}_"
    return {
        path: case
        for path, case in known.items()
        if (
            (case.series, case.imported.file) in sources
            if case.imported
            else is_listed(case) or case.id.removeprefix(numbered).isdecimal() > case.id.isdecimal()
        )
    }


def with_earlier_options(options: ImportOptions, earlier: Iterable[Case]) -> ImportOptions:
    """Return the options, and for those not given, the ones of the last import."""
    recorded = next((case.imported.options for case in earlier if case.imported), {})
    merged: dict[str, Any] = {**recorded, **options.remembered}
    if "first_option" in merged:
        merged["first_option"] = int(merged["first_option"] == "1")
    return replace(options, **{k: v for k, v in merged.items() if k in ImportOptions.REMEMBERED})


class Update:
    """Pairs drafts with earlier cases, and notes what is new, changed and gone."""

    def __init__(
        self, earlier: Mapping[Path, Case], drafts: Sequence[Draft], namer: Namer, result: Imported
    ) -> None:
        self.replaced: list[Path] = []
        self.set_aside: list[Path] = []
        """The sheet could not give these files again, so they are kept outside the catalogue."""
        self._earlier, self._result = earlier, result
        self._unpaired = {spelled_id(case): path for path, case in earlier.items()}
        self._pairs: dict[int, Path] = {}
        for case in earlier.values():
            namer.keep(case.id)
        # A row without an id is known by its prompt, since rows move. Else by its number.
        by_prompt = defaultdict(list)
        for case in reversed(list(earlier.values())):
            by_prompt[prompt_hash(case.prompt)].append(spelled_id(case))
        for draft in drafts:
            if draft.id.strip():
                self._pair(draft, namer.wanted(draft))
            elif alike := by_prompt[prompt_hash(draft.prompt)]:
                self._pair(draft, alike.pop())
        for draft in drafts:
            spelling = file_name_safe(namer.wanted(draft))
            path = self._unpaired.get(spelling)
            if path and not (draft.id.strip() and earlier[path].imported):
                self._pair(draft, spelling)

    def id_for(self, draft: Draft) -> str | None:
        return self._earlier[path].id if (path := self._pairs.get(id(draft))) else None

    def is_due(self, draft: Draft, fields: Mapping[str, Any]) -> bool:
        """Return whether the draft's case must be written."""
        if (path := self._pairs.get(id(draft))) is None:
            self._result.new.append(fields["id"])
            return True
        case, record = self._earlier[path], fields["imported"]
        present = content_digest(case)
        written = case.imported.digest if case.imported else None
        if record["digest"] in (present, written):
            self._result.unchanged.append(case.id)
            is_recorded = case.imported and case.imported.model_dump() == record
            if is_recorded or record["digest"] != present or not case.imported:
                return False
        elif written not in (None, present):
            raise Unconvertible(
                f"both this row and {path} were edited. Delete the case's two files to take the row"
            )
        else:
            self._result.changed.append(case.id)
        (self.replaced if written else self.set_aside).append(path)
        return True

    def find_gone(self, ids: Collection[str], prefix: str | None) -> None:
        """Set aside the cases whose row is gone. One whose row has a fault stays as it is."""
        if self._result.omissions and not all(id.strip() for id in ids):
            if self._unpaired:
                self._result.remark("No case is removed while a row without an id is left out.")
            return
        listed = {prefixed(prefix, id) for id in ids}
        for spelling, path in self._unpaired.items():
            if spelling not in listed and self._earlier[path].imported:
                self._result.gone.append(self._earlier[path].id)
                self.set_aside.append(path)

    def _pair(self, draft: Draft, spelling: str) -> None:
        if id(draft) not in self._pairs and spelling in self._unpaired:
            self._pairs[id(draft)] = self._unpaired.pop(spelling)
