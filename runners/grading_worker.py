"""Runs checks in a process that a timer ends if they take too long, even inside C code."""

import copyreg
import gc
import os
import pickle
import signal
import sys
from contextlib import suppress
from typing import Any

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.kind_registry import part_of, register_kind
from clinsuite.judges.core import Attempt, Context, kind_of
from clinsuite.judges.grades import Decision, Evidence
from clinsuite.validators.registry import NoResult

_cases: dict[int, Case] = {}


def start(path: list[str], kinds: dict[str, str]) -> None:
    sys.path[:] = path
    for name, package in kinds.items():
        register_kind(name, package)


def prepare(cases: list[Case], context: Context) -> None:
    for kind in dict.fromkeys(map(kind_of, cases)):
        kind.prepare([case for case in cases if kind_of(case) is kind], context)


def load_guides(case: Case, context: Context) -> str:
    return kind_of(case).load_guides(case, context)


def assess(number: int, case: Case | None, attempt: Attempt, context: Context) -> Any:
    """Grade the attempt. Without `case`, it is the one that was last sent under this number."""
    if case:
        _cases[number] = case
    return kind_of(_cases[number]).assess(_cases[number], attempt, context)


def main() -> None:
    # A user's check may print or read, and must not reach the pipes.
    requests, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    gc.set_threshold(20_000)  # Validation makes many short-lived objects.
    for record in (Decision, Evidence):
        copyreg.pickle(record, _as_call)
    for kind in sys.argv[1:]:
        with suppress(Exception):  # A user's kind is not known yet, and `prepare` reports faults.
            part_of(kind, "kind", "KIND")
    jobs: dict[str, Any] = {job.__name__: job for job in (start, prepare, load_guides, assess)}
    while True:
        try:
            job, cpu_seconds, seconds, arguments = pickle.load(requests)
        except EOFError:
            break
        _limit(cpu_seconds, seconds)
        try:
            result = jobs[job](*arguments)
        except (InputError, NoResult) as error:
            result = error
        except Exception as error:
            result = NoResult(f"grading crashed: {type(error).__name__}: {error}")
        _limit(0, 0)
        try:
            results.write(pickle.dumps(result))
            results.flush()
        except BrokenPipeError:
            break
    sys.stdout.flush()
    os._exit(0)  # A check may have left threads behind.


def _as_call(record: Any) -> tuple[Any, tuple[Any, ...]]:
    """Return a dataclass as the call that makes it, which pickles in half the time."""
    return type(record), tuple(getattr(record, name) for name in record.__slots__)


def _limit(cpu_seconds: float, seconds: float) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        signal.setitimer(signal.ITIMER_REAL, seconds)


if __name__ == "__main__":
    main()
