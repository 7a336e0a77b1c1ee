"""A MeasureReport whose Measure is in the same document."""

from decimal import Decimal

from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report, listed
from clinsuite.validators.fhir.resolving import by_canonical, memoised


def check_measure_report(results: Node, report: Report) -> None:
    measure = by_canonical(results, results.text("measure"))
    if measure is None or measure.type != "Measure" or report.is_damaged(results):
        return
    _check_parts(results, measure, "group", report)
    for score in results.all("group", "measureScore"):
        if not _fits(score, measure.text("scoring", "coding", "code")):
            report.error("measure-score", score)


def _fits(score: Node, scoring: str) -> bool:
    if scoring != "proportion":
        return scoring != "cohort"
    has_unit = score.children.keys() & {"unit", "system", "code"}
    return not has_unit and 0 <= Decimal(score.text("value") or 0) <= 1


def _check_parts(given: Node, defined: Node, name: str, report: Report) -> None:
    known = memoised(defined, _parts)
    candidates = defined.all(name)
    for part in given.all(name):
        codes = _codes(part)
        match = next((known[code] for code in codes if code in known), None)
        # The only one of its kind needs no code.
        if match is None and len(candidates) == 1 and not (codes and _codes(candidates[0])):
            match = candidates[0]
        if match and name == "group":
            _check_parts(part, match, "population", report)
        elif match is None and codes and not report.is_full:
            allowed = listed([code for _, code in known]) or "–"
            report.error("measure-part", part, name=name, allowed=allowed)


def _parts(defined: Node) -> dict[tuple[str, str], Node]:
    parts = (*defined.all("group"), *defined.all("population"))
    return {code: part for part in parts for code in _codes(part)}


def _codes(part: Node) -> list[tuple[str, str]]:
    return [(coding.text("system"), coding.text("code")) for coding in part.all("code", "coding")]
