"""Writes runs as JSON Lines, CSV, JUnit XML or a workbook. All but the workbook stream."""

import json
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from typing import Any, BinaryIO
from xml.etree.ElementTree import Element, SubElement, tostring

from clinsuite.catalog import sheets
from clinsuite.catalog.cases import Case
from clinsuite.judges.core import Attempt, kind_of
from clinsuite.judges.grades import Decision, Grade, Usage
from clinsuite.reports.fact_scores import fact_scores
from clinsuite.reports.not_checked import listed
from clinsuite.reports.render.base import showable
from clinsuite.reports.sections import sections_of
from clinsuite.reports.wording import Words
from clinsuite.store.records import Missing, Run

Record = dict[str, Any]

# Every export has these, whichever release wrote it.
FIRST_COLUMNS = (
    *("case", "model", "repeat", "status", "label", "score", "answer"),
    *("contestant", "series", "language", "ceiling", "reason", "judges", "overruled"),
    *("override_reason", "error", "truncated", "reasoning"),
    *("input_tokens", "output_tokens", "seconds", "cost", "judge_cost"),
    *("answered_at", "prompt_sha256", "answer_key", "violated"),
)
COLUMNS = (
    *FIRST_COLUMNS,
    *("withheld", "served_model", "fingerprint", "model_file", "revision", "suspended_override"),
    *("override_author", "request_sha256", "rubric_sha256", "stop"),
    *("not_checked", "guides_missing", "harmful", "harms"),
)
KEYS = frozenset(COLUMNS).union(
    ("criteria", "facts", "fhir_issues", "not_checked_names", "votes", "details", "messages")
)
JUNIT_START = b'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="clinsuite" '

_NO_GRADE = Grade(status="awaiting_judge")
_NO_ATTEMPT = Attempt("", usage=Usage(0, None, None, None, None))


def record_of(case: Case, run: Run, language: str) -> Record:
    """Return the run as a record for export, with its findings worded in the language."""
    grade, attempt = run.grade or _NO_GRADE, run.attempt or _NO_ATTEMPT
    override = run.override or run.suspended
    facts = sections_of(case).fact_counts(case, run.grade) if run.grade else {}
    return {
        "case": case.id,
        "model": run.contestant.name,
        "repeat": run.repeat,
        "status": run.status,
        "label": grade.label,
        "score": grade.score,
        "answer": attempt.answer if run.attempt else None,
        "contestant": run.contestant.title,
        "series": case.series,
        "language": case.language,
        "ceiling": grade.ceiling,
        "reason": grade.reason,
        "judges": [vote.judge.name for vote in grade.votes],
        "overruled": run.overruled,
        "override_reason": override.reason if override else None,
        "error": run.error,
        "truncated": attempt.stop == "token_limit",
        "reasoning": attempt.reasoning,
        "input_tokens": attempt.usage.input_tokens,
        "output_tokens": attempt.usage.output_tokens,
        "seconds": attempt.usage.seconds,
        "cost": attempt.usage.cost,
        "judge_cost": grade.judge_usage.cost,
        "answered_at": run.answered_at,
        "prompt_sha256": case.prompt_sha256,
        "answer_key": run.answer_key,
        "violated": kind_of(case).violated(case, run.grade) if run.grade else [],
        "withheld": attempt.stop == "withheld",
        "served_model": attempt.served.model or None,
        "fingerprint": attempt.served.fingerprint or None,
        "model_file": attempt.served.file or None,
        "revision": attempt.served.revision or None,
        "suspended_override": run.suspended.label if run.suspended else None,
        "override_author": override.author if override else None,
        "request_sha256": case.request_hash,
        "rubric_sha256": run.rubric_hash,
        "stop": attempt.stop if run.attempt else None,
        "not_checked": "; ".join(listed(grade.not_checked, Words(language))),
        "guides_missing": run.guides_missing,
        "harmful": grade.harmful,
        "harms": kind_of(case).harms(case, grade.criteria) if grade.harmful else [],
        "facts": {kind: asdict(own) for kind, own in fact_scores([facts]).items()},
        "not_checked_names": {group: list(names) for group, names in grade.not_checked.items()},
        "criteria": {id: _decision(own, language) for id, own in grade.criteria.items()},
        "fhir_issues": [issue.text(language) for issue in grade.fhir_issues],
        "votes": [
            {
                "judge": vote.judge.name,
                "exam": vote.judge.exam,
                "label": vote.label,
                "reason": vote.reason,
                "error": vote.error,
            }
            for vote in grade.votes
        ],
        "details": grade.details,
        "messages": list(attempt.messages) or None,
    }


def record_of_missing(case: Case, missing: Missing) -> Record:
    """Return what stands for a case's missing runs where their absence would read as a pass."""
    error = f"Runs that were planned and not made: {missing.runs}"
    run = Run(case.id, missing.contestant, 0, "call_failed", error=error)
    return record_of(case, run, "en") | {"status": "missing", "repeat": "missing"}


def write_json_lines(records: Iterable[Record], out: BinaryIO) -> None:
    for record in records:
        out.write(json.dumps(record).encode() + b"\n")


def write_csv(records: Iterable[Record], out: BinaryIO) -> None:
    sheets.write_csv(out, COLUMNS, map(_row, records))


def write_workbook(records: Iterable[Record], out: BinaryIO) -> None:
    sheets.write_workbook(out, COLUMNS, map(_row, records), widths=[18] * len(COLUMNS))


def write_junit(records: Iterable[Record], out: BinaryIO) -> None:
    """Write a test for each run. It passes with a score of 100 %, and is an error with none."""
    outcomes: Counter[str] = Counter()
    # The totals stand first, so the test cases wait in a file.
    with tempfile.TemporaryFile() as body:
        for test in _test_cases(records):
            outcomes.update(["test", *(child.tag for child in test)])
            body.write(tostring(test, encoding="unicode").encode() + b"\n")
        totals = (
            f'tests="{outcomes["test"]}" failures="{outcomes["failure"]}" '
            f'errors="{outcomes["error"]}" skipped="0"'
        )
        out.write(JUNIT_START + f'{totals}>\n<testsuite name="clinsuite" {totals}>\n'.encode())
        body.seek(0)
        shutil.copyfileobj(body, out)
        out.write(b"</testsuite>\n</testsuites>\n")


WRITERS: dict[str, Callable[[Iterable[Record], BinaryIO], None]] = {
    "jsonl": write_json_lines,
    "csv": write_csv,
    "junit": write_junit,
    "xlsx": write_workbook,
}


def _decision(decision: Decision, language: str) -> Record:
    return {
        "applies": decision.applies,
        "by": decision.by,
        "evidence": [item.text(language) for item in decision.evidence],
        "reason": decision.reason,
    }


def _row(record: Record) -> list[object]:
    return [_cell(record[column]) for column in COLUMNS]


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = ", ".join(value)
    return showable(value) if isinstance(value, str) else value


def _test_cases(records: Iterable[Record]) -> Iterator[Element]:
    test = None
    for test in map(_test_case, records):
        yield test
    if test is None:
        # A CI server shows a suite without tests as passed.
        test = Element("testcase", classname="clinsuite", name="results", time="0")
        SubElement(test, "error", type="no_runs", message="There are no runs to export.")
        yield test


def _test_case(record: Record) -> Element:
    test = Element(
        "testcase",
        classname=showable(record["contestant"]),
        name=f"{record['case']} #{record['repeat']}",
        time=f"{record['seconds'] or 0:.3f}",
    )
    status = record["status"]
    # A CI server counts a skipped test as no obstacle, so a run without a score is an error.
    if status != "graded" or record["score"] is None:
        cause = showable(record["error"] or record["reason"] or status)
        SubElement(test, "error", type=status, message=cause)
    elif record["score"] < 1:
        label = record["label"] or "score"
        message = f"{label}: {record['score']:.1%}{', harmful' if record['harmful'] else ''}"
        failure = SubElement(test, "failure", type=label, message=message)
        failure.text = showable("\n".join(_findings(record)))
    if record["answer"]:
        SubElement(test, "system-out").text = showable(record["answer"])
    if notes := list(_notes(record)):
        SubElement(test, "system-err").text = showable("\n".join(notes))
    return test


def _notes(record: Record) -> Iterator[str]:
    if record["harmful"] is not None:
        yield f"harmful: {json.dumps(record['harmful'])}"
    for key in ("harms", "not_checked", "guides_missing"):
        if record[key]:
            yield f"{key}: {_cell(record[key])}"


def _findings(record: Record) -> Iterable[str]:
    yield from filter(None, [record["overruled"] and record["override_reason"], record["reason"]])
    for id in record["violated"]:
        decision = record["criteria"][id]
        yield " ".join([f"{id}:", *decision["evidence"], decision["reason"]]).rstrip()
    yield from record["fhir_issues"]
