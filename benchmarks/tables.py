"""Measures time and memory of reading tables, each in a process of its own."""

import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl
from openpyxl.styles import Font

from clinsuite.catalog.tables import MAX_ROWS

HEADER = ["id", "prompt", "expected"]
READ = """
import re, sys, time
from pathlib import Path
from clinsuite.catalog import errors, tables, workbooks
start = time.perf_counter()
try:
    result = f"{len(tables.read_table(Path(sys.argv[1]), ['prompt'])):,} rows"
except errors.InputError:
    result = "refused"
seconds = time.perf_counter() - start
peak = int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]) / 1024
print(f"{result}, {seconds:.3f} s, {peak:.0f} MiB")
"""


def write(path: Path, count: int, stray: bool) -> None:
    rows = [HEADER, *([f"q{n}", f"What is the dose of drug {n}?", n / 4] for n in range(count))]
    if path.suffix == ".csv":
        path.write_text("\n".join(",".join(map(str, row)) for row in rows), "utf-8")
        return
    workbook = openpyxl.Workbook()
    sheet = workbook.worksheets[0]
    for row in rows:
        sheet.append(row)
    if stray:
        sheet["Z100000"].font = Font(bold=True)
    workbook.save(path)


def main() -> None:
    sizes = [10_000, MAX_ROWS, 2 * MAX_ROWS]
    tables = [("xlsx", 8, False), ("xlsx", 8, True)]
    tables += [(suffix, count, False) for suffix in ("xlsx", "csv") for count in sizes]
    with tempfile.TemporaryDirectory() as folder:
        for suffix, count, stray in tables:
            write(path := Path(folder, f"table.{suffix}"), count, stray)
            print(f"{suffix}, {count:,} rows{' and a bold Z100000' * stray}: ", end="", flush=True)
            subprocess.run([sys.executable, "-c", READ, path], check=True)


if __name__ == "__main__":
    main()
