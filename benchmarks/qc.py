"""Times `suite qc` on 10,000 notes, and scores the baselines, or a file of answers, on ours."""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from clinsuite.catalog.loader import load_catalog
from clinsuite.judges.core import Attempt, Context
from clinsuite.judges.grades import Counts, Grade
from clinsuite.kinds.qc import scoring
from clinsuite.kinds.qc.case import QcCase
from clinsuite.kinds.qc.checker import CHECKS
from clinsuite.kinds.qc.constant import commonest
from clinsuite.kinds.qc.cues import CUES
from clinsuite.kinds.qc.kind import KIND
from clinsuite.kinds.qc.problems import RuleBook, labels_of

NOTES = 10_000
COLUMNS = (
    "precision",
    "recall",
    "f1",
    "rouge_l",
    "score_extract",
    "score_compliant",
    "score_final",
)


def write_files(cases: list[QcCase], folder: Path) -> None:
    """Write copies of the bundled notes, and a prediction for each.

    A prediction has most of its note's labels and two of another note.
    """
    chance = random.Random(0)
    gold, predicted = [], []
    for number in range(NOTES):
        case = cases[number % len(cases)]
        labels = [label._asdict() for label in labels_of(case)]
        gold.append({"record_id": number, "emr_content": case.prompt, "problems": labels})
        claims = [label for label in labels if chance.random() < 0.7]
        claims += [label._asdict() for label in labels_of(chance.choice(cases))[:2]]
        predicted.append({"record_id": number, "problems": claims})
    for name, records in (("gold.json", gold), ("pred.json", predicted)):
        (folder / name).write_text(json.dumps(records, ensure_ascii=False), encoding="utf-8")


def print_times(cases: list[QcCase]) -> None:
    print(f"| Command, on {NOTES:,} notes | Seconds |\n|---|---:|")
    with tempfile.TemporaryDirectory() as folder:
        write_files(cases, Path(folder))
        for arguments in ("qc score gold.json pred.json", "qc predict gold.json"):
            command = [sys.executable, "-m", "clinsuite", *arguments.split()]
            start = time.perf_counter()
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            print(f"| `suite {arguments}` | {time.perf_counter() - start:.1f} |")


def print_figures(title: str, counts: Mapping[str, Sequence[Counts]]) -> None:
    print(f"\n| {title} | {' | '.join(COLUMNS)} |\n|---|{'---:|' * len(COLUMNS)}")
    for name, each in counts.items():
        figures = scoring.metrics(scoring.total(each))
        print(f"| {name} | {' | '.join(f'{figures[column]:.3f}' for column in COLUMNS)} |")


def print_rules(title: str, rules: Iterable[str], grades: Sequence[Grade]) -> None:
    print(f"\n| {title} | Found | Invented | Missed |\n|---|---:|---:|---:|")
    for id in rules:
        cells = (
            sum(entry["rule_id"] == id for grade in grades for entry in grade.details[outcome])
            for outcome in ("found", "invented", "missed")
        )
        print(f"| {id} | {' | '.join(map(str, cells))} |")


def print_baselines(title: str, scored: list[QcCase], series: list[QcCase]) -> None:
    """Score the baselines on some notes. As in a report, they are fitted on the whole series."""
    grades = {
        name: [each[case.id] for case in scored] for name, each in KIND.baselines(series).items()
    }
    counts = {name: [grade.counts for grade in each] for name, each in grades.items()}
    # Held-out folds understate a constant where all rules are about equally common.
    seen = commonest(map(labels_of, scored))
    counts["constant, fitted on the scored notes"] = [
        scoring.compare(labels_of(case), seen, RuleBook(case.rules)).counts(case.threshold)
        for case in scored
    ]
    print_figures(f"Baseline, on {len(scored)} {title} notes", counts)
    print_rules("The cue's rule", CUES, grades["cues"])
    print_rules("The checker's rule", CHECKS, grades["checker"])


def print_answers(path: Path, cases: list[QcCase]) -> None:
    """Score JSON Lines of `case` and `answer`, and list each difference from the labels."""
    by_id = {case.id: case for case in cases}
    rows = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
    counts = []
    for row in rows:
        answer = row["answer"] if isinstance(row["answer"], str) else json.dumps(row["answer"])
        grade = KIND.assess(by_id[row["case"]], Attempt(answer), Context())
        counts.append(grade.counts)
        if grade.details["unreadable"]:
            print(row["case"], "unreadable")
        for outcome in ("missed", "invented"):
            for entry in grade.details[outcome]:
                print(row["case"], outcome, entry["rule_id"], entry["description"])
    print_figures(f"Answers to {len(rows)} notes", {path.name: counts})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", nargs="?", type=Path, help="Score only this file of answers.")
    answers = parser.parse_args().answers
    notes = [case for case in load_catalog().cases.values() if isinstance(case, QcCase)]
    if answers:
        print_answers(answers, notes)
    else:
        print_times(notes)
        print_baselines("plain", [case for case in notes if "hard" not in case.categories], notes)
        print_baselines("hard", [case for case in notes if "hard" in case.categories], notes)
