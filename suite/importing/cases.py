"""Writes the cases of a file into a catalogue."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from clinsuite.catalog.adding import discard_unfinished
from clinsuite.catalog.base import Language
from clinsuite.catalog.case_files import series_number
from clinsuite.catalog.defects_case import DEFAULT_THRESHOLD
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import read_cases
from clinsuite.catalog.rubric_case import RubricCase
from clinsuite.catalog.writer import checked_case, write_cases
from clinsuite.importing.drafts import MAX_CASES, Draft, Imported, Unconvertible, stated_language
from clinsuite.importing.formats import Source, open_source
from clinsuite.importing.notes import note_drafts, write_notes
from clinsuite.importing.promptfoo.config import promptfoo_drafts
from clinsuite.importing.table_cases import CHECKS, table_drafts
from clinsuite.judges.defects.rule_files import read_rules
from clinsuite.judges.graders import grader_of
from clinsuite.judges.protocols import GradingOptions
from clinsuite.judges.rubric.ceiling import violations
from clinsuite.qc import check_threshold

_LANGUAGES = get_args(Language)
_NO_ANSWER = "I do not know."
_FORMAT_OF_OPTION = {"check": "rows", "rules": "notes", "threshold": "notes"}


@dataclass(frozen=True)
class ImportOptions:
    series: int | None = None
    """Default: one above the catalogue's highest."""
    prefix: str | None = None
    """Put before every id. Cases without an id get the file's name by default."""
    language: str | None = None
    check: str | None = None
    prompt: str | None = None
    """The template for promptfoo tests."""
    rules: Path | None = None
    threshold: float | None = None


def import_cases(file: Path, catalog: Path, options: ImportOptions | None = None) -> Imported:
    """Adds the file's cases to the catalogue folder, and lists what it leaves out."""
    options = options or ImportOptions()
    return write_source(open_source(file, options.prompt is not None), catalog, options)


def write_source(source: Source, catalog: Path, options: ImportOptions) -> Imported:
    _check_options(source, options)
    path, result = source.path, source.result
    discard_unfinished(catalog)
    known = read_cases(catalog) if catalog.is_dir() else {}
    numbers = [case.series for case in known.values()]
    numbers += [int(series_number(folder) or 0) for folder in catalog.glob("*")]
    series = max(numbers, default=0) + 1 if options.series is None else options.series
    folder = catalog / f"series-{series}"
    taken = {case.id.casefold(): str(file) for file, case in known.items()}
    taken = {file.stem.casefold(): str(file) for file in folder.glob("*.*")} | taken

    def named(drafts: Iterable[Draft]) -> Iterator[tuple[Draft, str]]:
        return _named(drafts, path.stem, options.prefix, taken, result)

    if source.format == "notes":
        rules = read_rules(options.rules)
        cases = [
            {**draft.fields, "id": id, "prompt": draft.prompt}
            for draft, id in named(note_drafts(path, rules, result))
        ]
        threshold = DEFAULT_THRESHOLD if options.threshold is None else options.threshold
        if cases:
            write_notes(folder, cases, rules, {"language": "zh", "threshold": threshold})
    else:
        drafts = (
            table_drafts(path, source.rows, options.check, options.language, result)
            if source.format == "rows"
            else promptfoo_drafts(path, options.prompt, result)
        )
        cases = []
        for draft, id in named(drafts):
            with result.converting(draft.place):
                language = _language(draft, id, options, result)
                own = {"id": id, "series": series, "language": language, "prompt": draft.prompt}
                cases.append(_proved(_worded(draft.fields, language) | own, result))
        write_cases(catalog, cases)
    if not cases and not result.omissions:
        raise InputError(f"{path}: holds no cases")
    result.cases += [case["id"] for case in cases]
    result.folder = folder if cases else None
    return result


def file_name_safe(text: str) -> str:
    return re.sub(r"[^\w.-]+", "_", text).lstrip("_.-").rstrip(".")[:80]


def _check_options(source: Source, options: ImportOptions) -> None:
    if source.format == "answers":
        raise InputError(f"{source.path} holds answers, not cases.")
    for name, format in _FORMAT_OF_OPTION.items():
        if getattr(options, name) is not None and source.format != format:
            raise InputError(f"--{name} does not apply: {source.path} holds {source.format}.")
    for name, allowed in (("check", CHECKS), ("language", _LANGUAGES)):
        if getattr(options, name) not in (None, *allowed):
            raise InputError(f"--{name} must be one of {', '.join(allowed)}.")
    if options.threshold is not None:
        check_threshold(options.threshold)
    if (options.series or 0) < 0:
        raise InputError("--series must not be negative.")


def _named(
    drafts: Iterable[Draft], stem: str, prefix: str | None, taken: dict[str, str], result: Imported
) -> Iterator[tuple[Draft, str]]:
    """The drafts whose id is free."""
    for count, draft in enumerate(drafts, start=1):
        if count > MAX_CASES:
            raise InputError(f"{draft.place}: more than the limit of {MAX_CASES:,} cases")
        lead = prefix or ("" if draft.id else stem[:60])
        wanted = "_".join(filter(None, [lead, draft.id.strip() or draft.number]))
        id = file_name_safe(wanted)
        if not id or id.casefold() == "series":
            result.omit(draft.place, f"{wanted!r} cannot be an id; --prefix puts a name before it")
        elif other := taken.get(id.casefold()):
            result.omit(draft.place, f"the id {id} is taken by {other}; --prefix gives new ids")
        else:
            taken[id.casefold()] = draft.place
            if draft.id and id != wanted:
                result.remark(
                    "Ids name files, so other characters than letters, digits, . and - became _."
                )
            yield draft, id


def _language(draft: Draft, id: str, options: ImportOptions, result: Imported) -> str:
    if stated := stated_language(draft.fields.get("language"), id, options.language):
        return stated
    result.remark("Cases that state no language count as German. --language sets another.")
    return "de"


def _worded(fields: dict[str, Any], language: str) -> dict[str, Any]:
    """Picks the case's language where a criterion or the judge's instruction has several."""

    def picked(entry: dict[str, Any], key: str) -> dict[str, Any]:
        text = entry.get(key)
        # An unknown language is refused when the case is checked.
        return entry | {key: text.get(language, text["en"])} if isinstance(text, dict) else entry

    worded = {
        side: [picked(criterion, "text") for criterion in fields[side]]
        for side in ("must", "fail")
        if side in fields
    }
    judge = {"judge": picked(fields["judge"], "instruction")} if fields.get("judge") else {}
    return fields | worded | judge


def _proved(fields: dict[str, Any], result: Imported) -> dict[str, Any]:
    """Sees that the case can be graded, and adds a counter-example for `suite lint`."""
    if not fields["prompt"].strip():
        raise Unconvertible("the prompt is empty")
    case, options = checked_case(fields), GradingOptions()
    assert isinstance(case, RubricCase)
    grader = grader_of(case)
    if case.reference and (
        missed := violations(case, grader.assess(case, case.reference, options).criteria)
    ):
        raise Unconvertible(f"the expected answer does not meet the case's own {missed[0]}")
    grade = grader.assess(case, _NO_ANSWER, options)
    violated = violations(case, grade.criteria)
    checked = [criterion.id for criterion in case.criteria if criterion.has_checks]
    if checked and (not case.reference or violated != checked):
        result.remark("`suite lint` will ask for a reference or a counter-example in some cases.")
    example = {"name": "No answer", "answer": _NO_ANSWER, "ceiling": grade.ceiling}
    return fields | {"examples": [example | {"violates": violated}] if violated else []}
