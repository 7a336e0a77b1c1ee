"""Times sandboxed grading with and without two workers, on Linux: `cluster.py [RUNS]`.

Each core stands for a machine, so the first two rows compare one machine with two.
"""

import os
import sys
import tempfile
from pathlib import Path

from runner import measure, scripted_server

from clinsuite.catalog.loader import load_catalog
from clinsuite.kinds.cohort.case import CohortCase


def main(runs: str = "200") -> None:
    case = next(case for case in load_catalog().cases.values() if isinstance(case, CohortCase))
    cores = sorted(os.sched_getaffinity(0))
    print("| Cores | Workers | Wall, s | CPU, s |\n|--:|--:|--:|--:|")
    for count, workers in ((1, 0), (2, 2), (2, 0)):
        os.sched_setaffinity(0, cores[:count])
        with (
            tempfile.TemporaryDirectory() as name,
            scripted_server(Path(name), case.reference, 0.2) as url,
        ):
            command = [sys.executable, "-m", "clinsuite", "run", "--case", case.id]
            command += ["--repeats", runs, "--concurrency", "64", "--fail-under", "50%"]
            command += ["--model", "openai/m", "--api-base", url]
            wall, cpu, _ = measure(command + ["--cluster", "local"] * bool(workers), Path(name))
        print(f"| {count} | {workers or 'none'} | {wall:.1f} | {cpu:.1f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
