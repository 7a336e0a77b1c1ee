"""Assesses attempts in processes of their own, where a check can be killed."""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from queue import Empty, LifoQueue
from typing import Any, Self

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.kind_registry import PACKAGES
from clinsuite.judges.core import Attempt, Context, kind_of
from clinsuite.judges.grades import Grade
from clinsuite.runners.gathering import value_of
from clinsuite.validators.registry import NoResult

CPU_SECONDS = 20.0
"""The limit on CPU time for all checks on one answer."""
SECONDS = 120.0
"""The limit on elapsed time, for checks that wait."""
MAX_PROCESSES = os.cpu_count() or 1
_FREE_WAIT_SECONDS = 0.5  # Starting a process takes longer than most waits for one.
_CACHED_CASES = 1000


class _Process:
    def __init__(self, kinds: Iterable[str] = ()) -> None:
        self.import_state = _import_state()
        self._numbers: dict[int, int] = {}
        self._cases: list[Case] = []  # They stay alive, so that no other object takes their id.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "clinsuite.runners.grading_worker", *kinds],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C is for the command to handle.
        )
        self._is_started = False
        self.has_guides = False

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def prepare(self, cases: Sequence[Case], context: Context) -> None:
        self.has_guides |= any(kind_of(case).uses_guides(case, context) for case in cases)
        self._call("prepare", 0, 0, list(cases), context)

    def load_guides(self, case: Case, context: Context) -> str:
        if not kind_of(case).uses_guides(case, context):
            return ""
        self.has_guides = True
        loaded: str = self._call("load_guides", 0, 0, case, context)
        return loaded

    def assess(
        self, answers: Sequence[tuple[Case, Attempt]], context: Context
    ) -> list[Grade | Exception]:
        if len(self._cases) >= _CACHED_CASES:
            self._numbers, self._cases = {}, []
        new_cases = {id(case): case for case, _ in answers if id(case) not in self._numbers}
        for case in new_cases.values():
            self.load_guides(case, context)  # The answers' time limit must not pay for this.
        numbered = dict(enumerate(new_cases.values(), len(self._cases)))
        self._numbers |= {id(case): number for number, case in numbered.items()}
        self._cases += numbered.values()
        sent = [(self._numbers[id(case)], attempt) for case, attempt in answers]
        return list(self._call("assess", CPU_SECONDS, SECONDS, numbered, sent, context))

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.kill()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()

    def _call(self, job: str, cpu_seconds: float, seconds: float, *arguments: Any) -> Any:
        if not self._is_started:
            self._is_started = True
            self._call("start", 0, 0, *self.import_state)
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(pickle.dumps((job, cpu_seconds, seconds, arguments)))
            self._process.stdin.flush()
            result = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise NoResult(_cause(self._process.wait())) from None
        except BaseException:
            self.kill()  # Ctrl-C
            raise
        if isinstance(result, Exception):
            raise result
        return result


_spare: list[_Process] = []
"""One process is kept for the next command of this program."""


def start_ahead(cases: Iterable[Case], context: Context) -> None:
    """Start a grading process now, so that it loads its code while the command loads its own."""
    if not (_spare or context.check_files):
        _spare.append(_Process({case.kind for case in cases}))


class Graders:
    """Holds the grading processes of one command. Several threads may use them at once."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._all: list[_Process] = []
        self._free: LifoQueue[_Process] = LifoQueue()
        self._lock = threading.Lock()
        self._is_closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def prepare(self, cases: Sequence[Case]) -> dict[str, str]:
        """Return the hash of each case's guides. Raise InputError if a case cannot be graded."""
        observing = [case for case in cases if kind_of(case).observes]
        for kind in dict.fromkeys(map(kind_of, observing)):
            kind.prepare([case for case in observing if kind_of(case) is kind], self._context)
        process = self._take()
        try:
            process.prepare([case for case in cases if not kind_of(case).observes], self._context)
        finally:
            self._give_back(process)
        return {case.id: self.load_guides(case) for case in cases}

    def load_guides(self, case: Case) -> str:
        """Return the hash of the case's guides, if it has any, or raise InputError."""
        if not kind_of(case).uses_guides(case, self._context):
            return ""
        process = self._take()
        try:
            return process.load_guides(case, self._context)
        except NoResult as failure:
            raise InputError(f"{case.id}: its guides could not be loaded: {failure}") from None
        finally:
            self._give_back(process)

    def assess(self, case: Case, attempt: Attempt) -> Grade:
        """Return the validators' grade, or raise NoResult if a check gave none."""
        (result,) = self.assess_first([(case, attempt)])
        return value_of(result)

    def assess_first(self, answers: Sequence[tuple[Case, Attempt]]) -> list[Grade | Exception]:
        """Return the grades of as many answers as are quick to grade, or why they have none.

        A single answer always has a result. Several have none if their process has ended, since
        it is not known which of them is to blame.
        """
        try:
            process = self._take()
            try:
                return process.assess(answers, self._context)
            finally:
                self._give_back(process)
        except (InputError, NoResult) as error:
            return [error] if len(answers) == 1 else []

    def close(self) -> None:
        """End the processes, also those that are at work."""
        with self._lock:
            self._is_closed = True
            while not self._free.empty():
                self._all.remove(process := self._free.get())
                # Guides, the user's checks and what they read must be loaded anew for each command.
                if _spare or self._context.check_files or process.has_guides:
                    process.close()
                else:
                    _spare.append(process)
            for process in self._all:
                process.kill()

    def _take(self) -> _Process:
        while True:
            with suppress(Empty):
                return self._free.get(timeout=_FREE_WAIT_SECONDS if self._all else 0)
            with self._lock:
                if self._is_closed:
                    raise NoResult("grading was stopped")
                if len(self._all) < MAX_PROCESSES:
                    self._all.append(self._spare_or_new())
                    return self._all[-1]

    def _spare_or_new(self) -> _Process:
        with suppress(IndexError):
            spare = None if self._context.check_files else _spare.pop()
            if spare and spare.is_alive and spare.import_state == _import_state():
                return spare
            if spare:
                spare.close()
        return _Process()

    def _give_back(self, process: _Process) -> None:
        with self._lock:
            if process.is_alive and not self._is_closed:
                self._free.put(process)
            else:
                self._all.remove(process)
                process.close()


def _import_state() -> tuple[list[str], dict[str, str]]:
    return list(sys.path), dict(PACKAGES)


def _cause(status: int) -> str:
    if sys.platform != "win32" and status == -signal.SIGPROF:
        return f"the checks were stopped after {CPU_SECONDS:g} s of CPU time"
    if sys.platform != "win32" and status == -signal.SIGALRM:
        return f"the checks were stopped after {SECONDS:g} s"
    return f"the process that runs the checks ended with status {status}"


@atexit.register
def _close_spare() -> None:
    while _spare:
        _spare.pop().close()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_spare.clear)  # Two programs cannot share one pipe.
