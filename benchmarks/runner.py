"""Times the same judged runs through clinsuite, a bare client, Inspect and promptfoo, on Linux.

    python benchmarks/runner.py --inspect PATH/inspect --promptfoo PATH/promptfoo
    python benchmarks/runner.py --alone --runs 100000 --latency 0

promptfoo contacts its makers even with telemetry off, so everything runs in a network namespace
that has only loopback.
"""

import argparse
import json
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from clinsuite.catalog.loader import load_catalog
from clinsuite.kinds.rubric.case import RubricCase

PEERS = Path(__file__).with_name("peers")
AT_A_TIME = "64"
CASE = load_catalog().case("FHIR_HFIR_06_Neurologie")
assert isinstance(CASE, RubricCase)
RUBRIC = "\n".join(criterion.text for criterion in CASE.criteria)

Setup = Callable[[Path, str, int], list[str]]
"""Writes a tool's files for so many runs against a URL, and gives its arguments."""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def clinsuite(folder: Path, url: str, runs: int) -> list[str]:
    return [
        *("run", "--case", CASE.id, "--repeats", str(runs), "--concurrency", AT_A_TIME),
        *("--model", "openai/m", "--judge", "openai/judge-clinsuite", "--trust-judge"),
        *("--api-base", url, "--fail-under", "100%"),
    ]


def cluster(folder: Path, url: str, runs: int) -> list[str]:
    return [*clinsuite(folder, url, runs), "--cluster", "local"]


def bare_client(folder: Path, url: str, runs: int) -> list[str]:
    work = {"prompt": CASE.prompt, "rubric": RUBRIC, "runs": runs}
    work |= {"url": url, "at_a_time": int(AT_A_TIME)}
    (folder / "work.json").write_text(json.dumps(work), "utf-8")
    return [str(PEERS / "bare_client.py")]


def inspect(folder: Path, url: str, runs: int) -> list[str]:
    work = {"prompt": CASE.prompt, "rubric": RUBRIC, "runs": runs}
    (folder / "work.json").write_text(json.dumps(work), "utf-8")
    shutil.copy(PEERS / "inspect_task.py", folder)
    return [
        *("eval", "inspect_task.py", "--model", "openai-api/bench/m", "--display", "none"),
        *("--max-connections", AT_A_TIME),
    ]


def promptfoo(folder: Path, url: str, runs: int) -> list[str]:
    def provider(model: str) -> dict[str, object]:
        return {"id": f"openai:chat:{model}", "config": {"apiBaseUrl": url, "apiKey": "none"}}

    rubric = {"type": "llm-rubric", "value": RUBRIC, "provider": provider("judge-promptfoo")}
    config = {
        "prompts": ["{{prompt}}"],
        "providers": [provider("m")],
        "defaultTest": {"assert": [rubric]},
        "tests": [{"vars": {"prompt": CASE.prompt}}] * runs,
    }
    (folder / "config.json").write_text(json.dumps(config), "utf-8")
    return [
        *("eval", "-c", "config.json", "-j", AT_A_TIME, "-o", "report.html"),
        *("--no-cache", "--no-table", "--no-progress-bar"),
    ]


def measure(command: list[str], folder: Path, url: str = "") -> Cost:
    env = os.environ | {
        "BENCH_BASE_URL": url,
        "BENCH_API_KEY": "none",
        "PROMPTFOO_CONFIG_DIR": str(folder),
        "PROMPTFOO_DISABLE_TELEMETRY": "1",
        "PROMPTFOO_DISABLE_UPDATE": "1",
    }
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program has its bytecode.
    with (folder / "output.log").open("w+", encoding="utf-8") as log:
        started = time.monotonic()
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.monotonic() - started
        if status:
            log.seek(0)
            sys.exit(f"{command[0]} failed:\n{log.read()[-3000:]}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


@contextmanager
def scripted_server(folder: Path, answer: str, latency: float) -> Iterator[str]:
    """Yield the URL of a server that gives this answer, and a passing verdict on it."""
    (file := folder / "answer.txt").write_text(answer, "utf-8")
    command = [sys.executable, str(PEERS / "server.py"), str(latency), str(file)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def judged_runs(program: str, setup: Setup, runs: int, latency: float) -> Cost:
    with (
        tempfile.TemporaryDirectory() as name,
        scripted_server(Path(name), CASE.reference, latency) as url,
    ):
        cost = measure([program, *setup(Path(name), url, runs)], Path(name), url)
        with urlopen(f"{url}/served") as reply:
            if (served := json.load(reply)) != 2 * runs:
                sys.exit(f"{program} made {served} calls, not {2 * runs}")
    return cost


def start_up(command: list[str]) -> Cost:
    with tempfile.TemporaryDirectory() as name:
        return median([measure(command, Path(name)) for _ in range(7)])


def median(costs: list[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inspect", metavar="PROGRAM")
    parser.add_argument("--promptfoo", metavar="PROGRAM")
    parser.add_argument("--cluster", action="store_true", help="also on a local Dask cluster")
    parser.add_argument("--alone", action="store_true", help="without the bare client")
    parser.add_argument("--runs", type=int, nargs="+", default=[1000])
    parser.add_argument("--latency", type=float, default=0.2, metavar="SECONDS")
    parser.add_argument("--rounds", type=int, default=1, help="the median is shown")
    options = parser.parse_args()
    if [name for _, name in socket.if_nameindex()] != ["lo"] and "ISOLATED" not in os.environ:
        inside = ["sh", "-c", 'ip link set lo up && ISOLATED=1 exec "$@"', "sh", sys.executable]
        os.execvp("unshare", ["unshare", "--map-root-user", "--net", *inside, *sys.argv])

    suite = str(Path(sys.executable).with_name("suite"))
    given: dict[Setup, str | None] = {
        clinsuite: suite,
        bare_client: None if options.alone else sys.executable,
        promptfoo: options.promptfoo,
        inspect: options.inspect,
        cluster: suite if options.cluster else None,
    }
    tools = {setup: program for setup, program in given.items() if program}
    for setup, program in tools.items():
        judged_runs(program, setup, 1, 0)  # This fills the caches of bytecode and series.
    print("| Tool | Runs | Wall, s | Latency alone, s | CPU, s | Peak memory, MB |")
    print("|---|--:|--:|--:|--:|--:|")
    for runs in options.runs:
        floor = 2 * runs * options.latency / int(AT_A_TIME)
        for setup, program in tools.items():
            costs = [
                judged_runs(program, setup, runs, options.latency) for _ in range(options.rounds)
            ]
            wall, cpu, megabytes = median(costs)
            figures = f"{runs:,} | {wall:.2f} | {floor:.2f} | {cpu:.2f} | {megabytes:.0f}"
            print(f"| {setup.__name__} | {figures} |", flush=True)
    print("\n| Command | Wall, s | CPU, s |\n|---|--:|--:|")
    for argument in ("list", "--help"):
        wall, cpu, _ = start_up([suite, argument])
        print(f"| `suite {argument}` | {wall:.2f} | {cpu:.2f} |", flush=True)


if __name__ == "__main__":
    main()
