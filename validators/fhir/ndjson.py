"""NDJSON, as FHIR's bulk export writes it: one resource a line."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from clinsuite.validators import strict_json
from clinsuite.validators.evidence import evidence
from clinsuite.validators.fhir import reading
from clinsuite.validators.fhir.report import MAX_ISSUES_PER_SEVERITY, UnreadableError
from clinsuite.validators.fhir.result import Issue, ValidationResult

Validate = Callable[[str | bytes], ValidationResult]

_TWO_LINES = re.compile(r"\s*+(\{[^\n]*+)\n\s*+(\S)")
_LINE = re.compile(r"[^\n]*\n?")


def validate_lines(document: str | bytes, validate: Validate) -> ValidationResult:
    """Apply `validate` to each line of NDJSON, and to any other document as a whole."""
    try:
        text = reading.decode(document)
    except UnreadableError:
        return validate(document)  # which names the cause
    if not _is_ndjson(text):
        return validate(text)
    issues = []
    counts: Counter[str] = Counter()
    noted = set()
    for issue in _issues(text, validate):
        if not issue.checked:
            # What was not checked is said once for the file, as it is for a Bundle.
            if (note := (issue.evidence.key, *issue.evidence.args.values())) in noted:
                continue
            noted.add(note)
        # Other notes must not crowd out those that decide the verdict.
        counts[kind := "undeciding" if issue.is_undeciding else issue.severity] += 1
        if counts[kind] <= MAX_ISSUES_PER_SEVERITY:
            issues.append(issue)
        if counts["error"] >= MAX_ISSUES_PER_SEVERITY:
            break
    return ValidationResult(tuple(issues))


def _is_ndjson(text: str) -> bool:
    if not (start := _TWO_LINES.match(text)):
        return False
    first = start[1].rstrip()
    # Within one JSON value, an object can only follow one of these characters.
    if start[2] == "{" and not first.endswith(("[", ",", ":")):
        return True
    try:
        strict_json.decoder(number=str).decode(first)
    except (ValueError, RecursionError):
        return False
    return True


def _issues(text: str, validate: Validate) -> Iterator[Issue]:
    for number, match in enumerate(_LINE.finditer(text), 1):
        line = match[0].rstrip()
        if line.lstrip().startswith("{"):
            for issue in validate(line).issues:
                yield replace(issue, evidence=replace(issue.evidence, line=number))
        elif line:
            yield Issue("error", evidence("fhir.ndjson-line", line=number))
