"""Runs as JSON Lines, CSV or JUnit XML. All three stream."""

import csv
import json
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, TextIO
from xml.etree.ElementTree import Element, SubElement, tostring

from clinsuite.catalog.cases import Case
from clinsuite.catalog.tables import protect_cell
from clinsuite.judges.grades import Decision, Grade, Usage
from clinsuite.judges.protocols import Reply
from clinsuite.reports.kinds import kind_of
from clinsuite.reports.render.base import showable
from clinsuite.runners.records import Run

Record = dict[str, Any]

CSV_COLUMNS = (
    *("case", "model", "repeat", "status", "label", "score", "answer"),
    *("contestant", "series", "language", "ceiling", "reason", "judges", "overruled"),
    *("override_reason", "error", "truncated", "reasoning"),
    *("input_tokens", "output_tokens", "seconds", "cost", "judge_cost"),
    *("answered_at", "prompt_sha256", "answer_key", "violated"),
)

_NO_GRADE = Grade(status="awaiting_judge")
_NO_ANSWER = Reply("", usage=Usage(0, None, None, 0.0, None))


def record_of(case: Case, run: Run, language: str) -> Record:
    """Findings are worded in the language."""
    grade, answer = run.grade or _NO_GRADE, run.answer or _NO_ANSWER
    return {
        "case": case.id,
        "model": run.contestant.name,
        "repeat": run.repeat,
        "status": run.status,
        "label": grade.label,
        "score": grade.score,
        "answer": answer.text if run.answer else None,
        "contestant": run.contestant.title,
        "series": case.series,
        "language": case.language,
        "ceiling": grade.ceiling,
        "reason": grade.reason,
        "judges": [vote.judge.name for vote in grade.votes],
        "overruled": run.overruled,
        "override_reason": run.override.reason if run.override else None,
        "error": run.error,
        "truncated": answer.truncated,
        "reasoning": answer.reasoning,
        "input_tokens": answer.usage.input_tokens,
        "output_tokens": answer.usage.output_tokens,
        "seconds": answer.usage.seconds,
        "cost": answer.usage.cost,
        "judge_cost": grade.judge_usage.cost,
        "answered_at": run.answered_at,
        "prompt_sha256": case.prompt_sha256,
        "answer_key": run.answer_key,
        "violated": kind_of(case).violated(case, run.grade) if run.grade else [],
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
    }


def write_json_lines(records: Iterable[Record], out: TextIO) -> None:
    for record in records:
        out.write(json.dumps(record) + "\n")


def write_csv(records: Iterable[Record], out: TextIO) -> None:
    writer = csv.writer(out)
    writer.writerow(CSV_COLUMNS)
    for record in records:
        writer.writerow(_cell(record[column]) for column in CSV_COLUMNS)


def write_junit(records: Iterable[Record], out: TextIO) -> None:
    """A run passes with a score of 100 %."""
    outcomes: Counter[str] = Counter()
    # The totals stand first, so the test cases wait in a file.
    with tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as body:
        for record in records:
            test = _test_case(record)
            outcomes.update(["test", *(child.tag for child in test)])
            body.write(tostring(test, encoding="unicode") + "\n")
        totals = (
            f'name="clinsuite" tests="{outcomes["test"]}" failures="{outcomes["failure"]}" '
            f'errors="{outcomes["error"]}" skipped="{outcomes["skipped"]}"'
        )
        out.write('<?xml version="1.0" encoding="UTF-8"?>\n')
        out.write(f"<testsuites {totals}>\n<testsuite {totals}>\n")
        body.seek(0)
        shutil.copyfileobj(body, out)
        out.write("</testsuite>\n</testsuites>\n")


WRITERS: dict[str, Callable[[Iterable[Record], TextIO], None]] = {
    "jsonl": write_json_lines,
    "csv": write_csv,
    "junit": write_junit,
}


def _decision(decision: Decision, language: str) -> Record:
    return {
        "applies": decision.applies,
        "by": decision.by,
        "evidence": [item.text(language) for item in decision.evidence],
        "reason": decision.reason,
    }


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = ", ".join(value)
    # Escape sequences would act on the terminal that shows the file.
    return protect_cell(showable(value)) if isinstance(value, str) else value


def _test_case(record: Record) -> Element:
    test = Element(
        "testcase",
        classname=showable(record["contestant"]),
        name=f"{record['case']} #{record['repeat']}",
        time=f"{record['seconds']:.3f}",
    )
    status = record["status"]
    if status == "awaiting_judge":
        SubElement(test, "skipped", message=status)
    elif status != "graded":
        cause = showable(record["error"] or record["reason"])
        SubElement(test, "error", type=status, message=cause)
    elif record["score"] < 1:
        label = record["label"] or "score"
        failure = SubElement(test, "failure", type=label, message=f"{label}: {record['score']:.1%}")
        failure.text = showable("\n".join(_findings(record)))
    if record["answer"]:
        SubElement(test, "system-out").text = showable(record["answer"])
    return test


def _findings(record: Record) -> Iterable[str]:
    yield from filter(None, [record["override_reason"], record["reason"]])
    for id in record["violated"]:
        decision = record["criteria"][id]
        yield " ".join([f"{id}:", *decision["evidence"], decision["reason"]]).rstrip()
    yield from record["fhir_issues"]
