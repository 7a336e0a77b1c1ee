"""Measures CPU time, memory and page size of a Markdown report as the store grows.

Run: uv run python benchmarks/report_scale.py [RUNS...]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from clinsuite.catalog.loader import load_catalog
from clinsuite.judges.core import Attempt, Context, kind_of
from clinsuite.judges.grades import Decision, JudgeInfo, Vote
from clinsuite.judges.panel import decide
from clinsuite.judges.replies import Reply
from clinsuite.runners.grading import basis_of
from clinsuite.store.states import RunId
from clinsuite.store.store import Store

CASE = "FHIR_HFIR_06_Neurologie"


def fill(path: Path, runs: int) -> None:
    """Fill a store with distinct correct answers to one case, each with a judge's verdict."""
    case = load_catalog().case(CASE)
    assert case.kind == "rubric"
    assessed = kind_of(case).assess(case, Attempt(case.reference), Context())
    decided = {
        id: Decision(id.startswith("must"), by="judge", reason="In order.")
        for id, decision in assessed.criteria.items()
        if decision.applies is None
    }
    vote = Vote(JudgeInfo("judge", "judge", "passed"), "correct", "In order.", decided)
    grade, basis = decide(case, assessed, [vote]), basis_of(case, Context())
    with Store.open(path) as store, store.writing():
        contestant = store.add_contestant("model", "model")
        for repeat in range(1, runs + 1):
            run_id, key = RunId.of(case, contestant, repeat), f"{repeat:064}"
            reply = store.calls.add(key, (), Reply(f"{case.reference}<!-- {repeat} -->"))
            store.add_attempt(run_id, key, Attempt.of(reply))
            store.add_grade(case, run_id, basis, grade)


def measure(runs: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        store, out = Path(folder, "results.sqlite"), Path(folder, "report")
        fill(store, runs)
        command = [sys.executable, "-m", "clinsuite", "report", "--store", store, "--out", out]
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as child:
            _, status, usage = os.wait4(child.pid, 0)
        if status:
            raise SystemExit("suite report failed")
        sizes = [path.stat().st_size for path in out.rglob("*.md")]
    cpu, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    return f"| {runs:,} | {cpu:.2f} | {megabytes:.0f} | {len(sizes):,} | {max(sizes) / 1000:.0f} |"


if __name__ == "__main__":
    print("| Runs | CPU of `suite report` (s) | Peak memory (MB) | Pages | Largest page (kB) |")
    print("|--:|--:|--:|--:|--:|")
    for size in sys.argv[1:] or (0, 1_000, 10_000, 100_000):
        print(measure(int(size)), flush=True)
