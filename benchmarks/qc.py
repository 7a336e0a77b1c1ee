"""Times `suite qc` on 10,000 notes, and scores the baselines on the bundled ones."""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from clinsuite.catalog.loader import load_catalog
from clinsuite.kinds.qc import scoring
from clinsuite.kinds.qc.case import QcCase
from clinsuite.kinds.qc.checker import CHECKS
from clinsuite.kinds.qc.constant import commonest
from clinsuite.kinds.qc.kind import KIND
from clinsuite.kinds.qc.problems import RuleBook, labels_of

NOTES = 10_000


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


def print_baselines(cases: list[QcCase]) -> None:
    grades = KIND.baselines(cases)
    counts = {name: [grade.counts for grade in each.values()] for name, each in grades.items()}
    # Held-out folds understate a constant where all rules are about equally common.
    seen = commonest(map(labels_of, cases))
    counts["constant, fitted on the scored notes"] = [
        scoring.compare(labels_of(case), seen, RuleBook(case.rules)).counts(case.threshold)
        for case in cases
    ]
    columns = ("precision", "recall", "rouge_l", "score_extract", "score_compliant", "score_final")
    print(f"| Baseline, on {len(cases)} notes | {' | '.join(columns)} |\n|---|{'---:|' * 6}")
    for name, each in counts.items():
        figures = scoring.metrics(scoring.total(each))
        print(f"| {name} | {' | '.join(f'{figures[column]:.3f}' for column in columns)} |")
    print("\n| The checker's rule | Found | Invented | Missed |\n|---|---:|---:|---:|")
    for id in CHECKS:
        cells = (
            sum(e["rule_id"] == id for g in grades["checker"].values() for e in g.details[outcome])
            for outcome in ("found", "invented", "missed")
        )
        print(f"| {id} | {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    notes = [case for case in load_catalog().cases.values() if isinstance(case, QcCase)]
    print_times(notes)
    print()
    print_baselines(notes)
