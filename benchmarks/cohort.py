"""Times `suite cohort score` on the bundled series with its reference generators.

As a second opinion, the reference generators were run with sekmet-fhir 0.1.1 as `--fhir-server`. It
gave the same patients for 46 of the first 51 criteria, and lacks a search parameter for the others.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from clinsuite.catalog.loader import load_catalog
from clinsuite.contests.cohort import pack_cohort
from clinsuite.kinds.cohort.case import CohortCase
from clinsuite.kinds.cohort.criterion import Criterion
from clinsuite.sandbox import file_policy


def main() -> None:
    cases = [case for case in load_catalog().cases.values() if isinstance(case, CohortCase)]
    cases = [case for case in cases if case.contest]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for case in cases:
            (folder / f"cnwqk{case.profile_id}.py").write_text(case.reference, encoding="utf-8")
        pack_cohort(folder / "submission.json", folder)
        command = ["-m", "clinsuite", "cohort", "score", "submission.json", "--json"]
        before, started = os.times(), time.perf_counter()
        printed = subprocess.check_output([sys.executable, *command], cwd=folder)
        seconds, after = time.perf_counter() - started, os.times()
    cpu = sum(after[2:4]) - sum(before[2:4])
    size = f"{len(cases)} × {len(Criterion.of(cases[0]).patients)}"
    row = [size, file_policy.backend(), os.cpu_count(), f"{seconds:.1f}", f"{cpu:.1f}"]
    print("| Criteria × patients | Sandbox | Cores | Seconds | CPU seconds | Score |")
    print("|---|---|--:|--:|--:|--:|")
    print(f"| {' | '.join(map(str, row))} | {json.loads(printed)['score']:.4f} |")


if __name__ == "__main__":
    main()
