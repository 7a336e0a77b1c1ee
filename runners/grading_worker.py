"""Runs checks in a process that a timer ends if they take too long, even inside C code."""

import copyreg
import gc
import os
import pickle
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.kind_registry import part_of, register_kind
from clinsuite.judges.core import Attempt, Context, kind_of
from clinsuite.judges.grades import Decision, Evidence
from clinsuite.validators.registry import NoResult

_BATCH_SECONDS = 0.1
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


def assess(
    new_cases: dict[int, Case], answers: list[tuple[int, Attempt]], context: Context
) -> list[Any]:
    """Grade the first answer, and the next ones while that is quick. Cases go by their number."""
    _cases.update(new_cases)
    results, deadline = [], time.monotonic() + _BATCH_SECONDS
    for number, attempt in answers:
        case = _cases[number]
        results.append(_result_or_error(kind_of(case).assess, case, attempt, context))
        if time.monotonic() > deadline:
            break
    return results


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
        result = _result_or_error(jobs[job], *arguments)
        _limit(0, 0)
        try:
            results.write(pickle.dumps(result))
            results.flush()
        except BrokenPipeError:
            break
    sys.stdout.flush()
    os._exit(0)  # A check may have left threads behind.


def _result_or_error(function: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except (InputError, NoResult) as error:
        return error
    except Exception as error:
        return NoResult(f"grading crashed: {type(error).__name__}: {error}")


def _as_call(record: Any) -> tuple[Any, tuple[Any, ...]]:
    """Return a dataclass as the call that makes it, which pickles in half the time."""
    return type(record), tuple(getattr(record, name) for name in record.__slots__)


def _limit(cpu_seconds: float, seconds: float) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        signal.setitimer(signal.ITIMER_REAL, seconds)


if __name__ == "__main__":
    main()
