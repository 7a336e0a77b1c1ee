"""Times how long guides take to be ready: new, cached on disk, and loaded in the same process.

python benchmarks/guides.py GUIDE.tgz DEPENDENCY.tgz…
"""

import argparse
import os
import resource
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from clinsuite.validators.fhir.guides import load_guides

ROUNDS = 3


def command_seconds(sources: list[Path], folder: Path) -> float:
    """Return the CPU time of `suite validate` on a small Patient, Python's start included."""
    options = [f"--ig={source}" for source in sources]
    command = [sys.executable, "-m", "clinsuite", "validate", "patient.json", *options]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def again_seconds(sources: list[Path]) -> float:
    load_guides(names := list(map(str, sources)))
    started = time.process_time()
    load_guides(names)
    return time.process_time() - started


def unpacked(archive: Path, folder: Path) -> Path:
    with tarfile.open(archive) as members:
        members.extractall(folder / archive.stem, filter="data")
    return folder / archive.stem


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="+", type=Path)
    archives = [path.resolve() for path in parser.parse_args().packages]
    print("| Sources | First command, s | Cached guide is ready, s | Again in a process, s |")
    print("|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "patient.json").write_text('{"resourceType": "Patient"}', "utf-8")
        folders = [unpacked(archive, folder) for archive in archives]
        for label, sources in {"None": [], "Archives": archives, "Folders": folders}.items():
            os.environ |= {"HOME": name, "XDG_CACHE_HOME": str(folder / label)}
            first = command_seconds(sources, folder)
            cached = min(command_seconds(sources, folder) for _ in range(ROUNDS))
            print(f"| {label} | {first:.2f} | {cached:.2f} | {again_seconds(sources):.3f} |")


if __name__ == "__main__":
    main()
