"""Gives the code a clock that shows the same times in every run.

It moves by the time that the code sleeps, and by a microsecond at each reading: code divides by
the time that has passed, waits for it in a loop, and makes ids from it.
"""

import ctypes
import datetime
import gc
import itertools
import time
from collections.abc import Callable
from typing import Any


def fix(start: float) -> None:
    really_sleep, format_time = time.sleep, time.strftime
    readings, slept = itertools.count(round(start * 1e6) + 1), 0

    def microseconds() -> int:
        return next(readings) + slept

    def now() -> float:
        return microseconds() / 1e6

    def sleep(seconds: float) -> None:
        nonlocal slept
        really_sleep(seconds)
        slept += round(seconds * 1e6)

    def by_default_now(convert: Callable[[float], Any]) -> Callable[..., Any]:
        return lambda seconds=None: convert(now() if seconds is None else seconds)

    vars(time).update(
        sleep=sleep,
        time=now,
        time_ns=lambda: microseconds() * 1000,
        localtime=by_default_now(time.localtime),
        gmtime=by_default_now(time.gmtime),
        ctime=by_default_now(time.ctime),
        strftime=lambda form, moment=None: format_time(form, moment or time.localtime()),
    )
    _replace(datetime.date, "today", lambda cls: cls.fromtimestamp(now()))
    _replace(datetime.datetime, "now", lambda cls, tz=None: cls.fromtimestamp(now(), tz))
    _replace(datetime.datetime, "utcnow", lambda cls: cls.now(datetime.UTC).replace(tzinfo=None))


def _replace(builtin: type, name: str, method: Callable[..., Any]) -> None:
    """Replace the method in the type itself, since a subclass would change `isinstance`."""
    gc.get_referents(vars(builtin))[0][name] = classmethod(method)
    ctypes.pythonapi.PyType_Modified(ctypes.py_object(builtin))
