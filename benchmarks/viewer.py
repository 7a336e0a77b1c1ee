"""Measures how long `suite view` takes to start on a large store, and to open each kind of page.

Run: uv run python benchmarks/viewer.py [RUNS] [STORE] (on Linux)

The store has 20 models on all bundled cases. A STORE that exists is used as it is.
"""

import hashlib
import json
import os
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from clinsuite.catalog.cases import Case
from clinsuite.catalog.loader import Catalog, load_catalog
from clinsuite.judges.core import Attempt, Context, kind_of
from clinsuite.judges.grades import Decision, Grade, JudgeInfo, Vote
from clinsuite.judges.panel import decide
from clinsuite.judges.replies import Reply
from clinsuite.reports.results import by_series
from clinsuite.runners.grading import basis_of, observation_of
from clinsuite.store.states import Basis, RunId
from clinsuite.store.store import Store

CATALOG = load_catalog()
MODELS = 20
RUNS_A_SECOND = 50
LIMIT_SECONDS = 0.5
Answers = list[tuple[Case, list[tuple[str, Grade]]]]


def answers(catalog: Catalog) -> Answers:
    """Return for each case a few answers with their real grades."""
    found: Answers = []
    for _, cases in by_series(catalog.cases.values()):
        baselines = kind_of(cases[0]).baselines(cases).values()
        for case in cases:
            if case.kind == "rubric":
                good = case.reference or "Keine Angabe."
                texts = (good, good.replace("1", "7"), "Dazu kann ich nichts sagen.")
                found.append((case, [(text, judged(case, text)) for text in texts]))
            elif own := [(case.prompt[-2000:], b[case.id]) for b in baselines if case.id in b]:
                found.append((case, own))
    return found


def judged(case: Case, text: str) -> Grade:
    grade = kind_of(case).assess(case, Attempt(text), Context())
    if grade.status != "awaiting_judge":
        return grade
    open_ids = (id for id, decision in grade.criteria.items() if decision.applies is None)
    decided = {id: Decision(id.startswith("must"), by="judge", reason="Gut.") for id in open_ids}
    return decide(case, grade, [Vote(JudgeInfo("j", "j", "passed"), "correct", "Gut.", decided)])


@cache
def basis(case_id: str) -> Basis:
    """Return the basis of a current grade, so that the start grades nothing again."""
    case, context = CATALOG.cases[case_id], Context()
    kind = kind_of(case)
    guides = kind.load_guides(case, context) if kind.uses_guides(case, context) else ""
    return basis_of(case, context, guides)


def fill(path: Path, runs: int) -> None:
    known, draw = answers(CATALOG), random.Random(1)
    repeats = -(-runs // (MODELS * len(known)))
    with Store.open(path) as store:
        models = [store.add_contestant(f"model-{n}", f"key-{n}") for n in range(MODELS)]
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany("INSERT INTO served VALUES (?, '', 0)", zip(models))
        for case, own in known:
            rows = [(t, g, g.model_dump_json(exclude_defaults=True)) for t, g in own]
            made, inputs = basis(case.id), observation_of(case, Context()).inputs
            weights = [6, 3, *[1] * len(rows)][: len(rows)]
            for model, repeat in ((m, r + 1) for m in models for r in range(repeats)):
                text, grade, stored = draw.choices(rows, weights)[0]
                key = hashlib.sha256(f"{case.id} {model} {repeat}".encode()).hexdigest()
                body = json.dumps({"role": "assistant", "content": f"{text}\n<!-- {key} -->"})
                database.execute("INSERT INTO messages VALUES (?, ?)", (key[:32], body))
                database.execute(
                    "INSERT INTO calls VALUES (?, '', NULL, NULL, ?, 'finished', 1, 900, 700, 2, "
                    "0.001, '', '', '', '', '2026-01-01T00:00:00+00:00', '0.2.0')",
                    (key, key[:32]),
                )
                run = database.execute(
                    "INSERT INTO runs (case_id, request_hash, contestant, repeat, answer_key, "
                    "inputs, stop, calls, input_tokens, output_tokens, seconds, cost) "
                    "VALUES (?, ?, ?, ?, ?, ?, 'finished', 1, 900, 700, 2, 0.001)",
                    (*RunId.of(case, model, repeat), key, inputs),
                ).lastrowid
                database.execute(
                    "INSERT INTO grades VALUES (?, ?, ?, '', ?, ?, ?, ?, ?)",
                    (run, *made, grade.status, grade.label, grade.score, grade.harmful, stored),
                )


def keep_adding(path: Path, started: threading.Event, stop: threading.Event) -> None:
    """Let a further model answer as the first did, through the calls that a run makes."""
    with Store.open(path) as store:
        cases = [c for c in CATALOG.cases.values() if store.answered_repeats(c, 1)]
        bases = {case.id: basis(case.id) for case in cases}
        model = store.add_contestant(f"running-{time.time_ns()}", f"key-{time.time_ns()}")
        store.add_plan(cases, model, 5)
        started.set()
        for repeat, case in ((repeat, case) for repeat in range(1, 6) for case in cases):
            if stop.wait(1 / RUNS_A_SECOND):
                return
            run, run_id = store.run(case, 1, 1), RunId.of(case, model, repeat)
            assert run and run.attempt and run.grade
            reply = store.calls.add(str(run_id), (), Reply(f"{run.attempt.answer} {run_id}"))
            store.add_attempt(
                run_id, str(run_id), Attempt.of(reply), observation_of(case, Context())
            )
            store.add_grade(case, run_id, bases[case.id], run.grade)


def fetch(url: str) -> tuple[float, str]:
    start = time.perf_counter()
    with build_opener(ProxyHandler({})).open(url) as response:
        text = response.read().decode()
    return time.perf_counter() - start, text


def pages(round: int) -> Iterator[tuple[str, str]]:
    """Yield each kind of page. A search is for another text in each round."""
    yield "Overview", ""
    for number, cases in by_series(CATALOG.cases.values()):
        yield "Series", f"series/{number}.html"
        yield "Case", f"cases/{cases[round].id}.html"
    yield "Model", f"models/model-{round}-{round + 1}.html"
    yield "Harmful answers", f"harm/model-{round}-{round + 1}.html"
    yield "All runs, last page", "runs.html?page=999999"
    yield "Filter", f"runs.html?model={round + 1}&label=wrong&harm=yes"
    yield "Search, no match", f"runs.html?text=patientin{round}"
    yield "Search, two Chinese characters", f"runs.html?text=%E6%82%A3%E8%80%8{round + 1}"
    yield "Search, most runs match", f"runs.html?text={'eat'[round % 3]}"


def cpu_seconds(pid: int) -> float:
    """Return the process's CPU time on Linux. Unlike the clock, it ignores other programs."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def slowest(url: str, pid: int, rounds: list[list[tuple[str, str]]]) -> dict[str, list[float]]:
    """Return for each kind of page the most seconds on the clock, and of the viewer's CPU."""
    seconds: dict[str, list[float]] = {}
    for name, page in (each for own in rounds for each in own):
        before = cpu_seconds(pid)
        taken = [fetch(url + page)[0], cpu_seconds(pid) - before]
        seconds[name] = list(map(max, seconds.get(name, taken), taken))
    return seconds


def measure(store: Path) -> None:
    rounds = [list(pages(round)) for round in range(4)]
    command = [sys.executable, "-m", "clinsuite", "view", "--no-browser", "--store", str(store)]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as viewer:
        try:
            assert viewer.stdout
            url = viewer.stdout.readline().strip()
            print(
                f"Start: {time.perf_counter() - start:.0f} s, CPU {cpu_seconds(viewer.pid):.0f} s"
            )
            idle = slowest(url, viewer.pid, rounds[:1])
            started, stop = threading.Event(), threading.Event()
            writer = threading.Thread(target=keep_adding, args=(store, started, stop), daemon=True)
            writer.start()
            started.wait()
            busy = slowest(url, viewer.pid, rounds[1:])
            stop.set()
            writer.join()
            print(*re.findall(r'id="found"[^>]*>([^ ]+)', fetch(url + "runs.html")[1]), "runs")
            print(*re.findall("VmHWM.*", Path(f"/proc/{viewer.pid}/status").read_text()))
        finally:
            viewer.terminate()
    print(f"Store: {store.stat().st_size / 1e6:.0f} MB")
    print("| Page | First visit (s) | CPU | During a run (s) | CPU |\n|---|--:|--:|--:|--:|")
    for name in idle:
        print(f"| {name} |", *(f"{seconds:.2f} |" for seconds in idle[name] + busy[name]))
    if max(clock for clock, _ in (*idle.values(), *busy.values())) > LIMIT_SECONDS:
        raise SystemExit(f"A page took more than {LIMIT_SECONDS} s.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(sys.argv[2] if len(sys.argv) > 2 else f"{folder}/results.sqlite")
        if not path.exists():
            fill(path, int(sys.argv[1]) if len(sys.argv) > 1 else 100_000)
        measure(path)
