"""Writes the cases of a file into a catalogue."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, get_args

from clinsuite.catalog.base import Language
from clinsuite.catalog.bundled import FIRST_OWN_SERIES
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.listing import series_number
from clinsuite.catalog.loader import read_sources, taken_ids
from clinsuite.catalog.writer import write_cases
from clinsuite.importing.drafts import Draft, Imported, ImportOptions, stated_language
from clinsuite.importing.formats import Source, open_source
from clinsuite.importing.guides import SheetGuides
from clinsuite.importing.naming import Namer
from clinsuite.importing.notes import note_drafts, write_notes
from clinsuite.importing.promptfoo.config import promptfoo_drafts
from clinsuite.importing.proving import proved
from clinsuite.importing.row_criteria import EXPECTED_CHECKS
from clinsuite.importing.table_cases import Sheet, ids_of
from clinsuite.importing.updating import Update, content_digest, earlier_cases, with_earlier_options
from clinsuite.judges.core import Context
from clinsuite.kinds.qc.case import DEFAULT_THRESHOLD
from clinsuite.kinds.qc.contest_score import check_threshold
from clinsuite.kinds.qc.rule_files import read_rules
from clinsuite.runners.given_answers import GivenAnswers
from clinsuite.validators.own_checks import load_checks
from clinsuite.validators.registry import CheckError, all_checks

_FORMATS_OF_OPTION = {
    "check": ["rows"],
    "first_option": ["rows"],
    "rules": ["notes"],
    "threshold": ["notes"],
    "update": ["rows", "promptfoo"],
}
_VALUES_OF_OPTION = {
    "check": EXPECTED_CHECKS,
    "language": get_args(Language),
    "first_option": (0, 1),
}


def import_cases(
    file: Path | Source,
    catalog: Path,
    options: ImportOptions | None = None,
    grading: Context | None = None,
) -> Imported:
    """Add the file's cases to the catalogue folder, and list what is left out."""
    options, grading = options or ImportOptions(), grading or Context()
    present = read_sources(catalog) if catalog.is_dir() else []
    # An update never replaces a template.
    known = {each.path: each.cases[0] for each in present if not each.cases[0].row}
    source = file if isinstance(file, Source) else open_source(file, options)
    file = source.path
    _check_options(source, options)
    earlier: dict[Path, Case] = {}
    if options.update:
        earlier = earlier_cases(file, ids_of(source.rows), known, options)
        if (remembered := with_earlier_options(options, earlier.values())) != options:
            source = open_source(file, options := remembered)  # A workbook reads by its language.
    series = options.series
    if series is None:
        series = min((case.series for case in earlier.values()), default=None)
    if series is None:
        numbers = [int(series_number(folder) or 0) for folder in catalog.glob("*")]
        series = max([FIRST_OWN_SERIES - 1, *numbers, *(s.cases[0].series for s in present)]) + 1
    folder, result = catalog / f"series-{series}", source.result
    taken = {file.stem.casefold(): str(file) for file in folder.glob("*.*")}
    taken |= {id: str(path) for id, path in taken_ids(present).items()}
    for case in earlier.values():
        del taken[case.id.casefold()]
    if source.format == "notes":
        _import_notes(source, folder, taken, options)
    else:
        _import_drafts(source, catalog, series, taken, earlier, options, grading)
    if not (result.cases or result.omissions or result.unchanged):
        raise InputError(f"{file}: holds no cases")
    result.folder = folder if result.cases else None
    return result


def _import_notes(
    source: Source, folder: Path, taken: Mapping[str, str], options: ImportOptions
) -> None:
    rules, result = read_rules(options.rules), source.result
    drafts = note_drafts(source.path, rules, result)
    namer = Namer(source.path.stem, options.prefix, [draft.id for draft in drafts], taken)
    cases = []
    for draft in drafts:
        with result.converting(draft.place):
            id, spelling = namer.name(draft)
            record = {"imported": {"file": source.path.name, "id": spelling}} if spelling else {}
            cases.append({**draft.fields, "id": id, "prompt": draft.prompt, **record})
    threshold = DEFAULT_THRESHOLD if options.threshold is None else options.threshold
    if cases:
        write_notes(folder, cases, rules, {"language": "zh", "threshold": threshold})
    result.cases += [case["id"] for case in cases]


def _import_drafts(
    source: Source,
    catalog: Path,
    series: int,
    taken: Mapping[str, str],
    earlier: Mapping[Path, Case],
    options: ImportOptions,
    grading: Context,
) -> None:
    path, result = source.path, source.result
    drafts = list(_drafts(source, options, grading))
    ids = ids_of(source.rows) or [draft.id for draft in drafts]
    namer = Namer(path.stem, options.prefix, ids, taken)
    update = Update(earlier, drafts, namer, result)
    cases, guides = [], SheetGuides(path, catalog)
    with GivenAnswers(grading) as given:
        for draft in drafts:
            with result.converting(draft.place):
                id, spelling = namer.name(draft, update.id_for(draft))
                language = _language(draft, id, options, result)
                own: dict[str, Any] = {"id": id, "language": language, "prompt": draft.prompt}
                own["series"] = (
                    draft.fields.get("series", series) if options.series is None else series
                )
                row = _worded(draft.fields, language) | own
                fields = proved(row | guides.to_prove(row), draft, given, result)
                fields |= guides.to_write(row)
                record = {"file": path.name, "id": spelling, "options": options.remembered}
                fields["imported"] = record | {"digest": content_digest(fields)}
                if update.is_due(draft, fields):
                    cases.append(fields)
    if drafts:
        update.find_gone(ids, options.prefix)
    write_cases(catalog, cases, update.replaced, update.set_aside)
    result.cases += [case["id"] for case in cases]


def _drafts(source: Source, options: ImportOptions, grading: Context) -> Iterable[Draft]:
    if source.format == "promptfoo":
        return promptfoo_drafts(source.path, options, source.result)
    try:
        checks = {**all_checks(), **load_checks(grading.check_files)}
    except CheckError as error:
        raise InputError(str(error)) from None
    return Sheet(source.path, source.rows, options, checks, source.result).drafts(source.fact_rows)


def _check_options(source: Source, options: ImportOptions) -> None:
    if source.format == "answers":
        raise InputError(f"{source.path} holds answers, not cases.")
    for name, formats in _FORMATS_OF_OPTION.items():
        if (
            getattr(options, name) is not getattr(ImportOptions, name)
            and source.format not in formats
        ):
            flag = f"--{name.replace('_', '-')}"
            raise InputError(f"{flag} does not apply: {source.path} holds {source.format}.")
    for name, allowed in _VALUES_OF_OPTION.items():
        if getattr(options, name) not in (None, *allowed):
            flag = f"--{name.replace('_', '-')}"
            raise InputError(f"{flag} must be one of {', '.join(map(str, allowed))}.")
    if options.threshold is not None:
        check_threshold(options.threshold)
    if (options.series or 0) < 0:
        raise InputError("--series must not be negative.")


def _language(draft: Draft, id: str, options: ImportOptions, result: Imported) -> str:
    if stated := stated_language(draft.fields.get("language"), id, options.language):
        return stated
    result.remark("Cases that state no language count as German. --language sets another.")
    return "de"


def _worded(fields: dict[str, Any], language: str) -> dict[str, Any]:
    """Pick the case's language where a criterion or the judge's instruction has several."""

    def picked(entry: dict[str, Any], key: str) -> dict[str, Any]:
        text = entry.get(key)
        # An unknown language is refused when the case is checked.
        return (
            entry | {key: text.get(language, text.get("en"))} if isinstance(text, dict) else entry
        )

    worded = {
        side: [picked(criterion, "text") for criterion in fields[side]]
        for side in ("must", "fail")
        if side in fields
    }
    judge = {"judge": picked(fields["judge"], "instruction")} if fields.get("judge") else {}
    return fields | worded | judge
