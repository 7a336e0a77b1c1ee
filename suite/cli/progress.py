"""Shows progress as a bar per model on a terminal, and as a line per tenth in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count

from clinsuite import Progress
from clinsuite.cli.output import note, printable
from clinsuite.cli.wording import words

_QUIET_SECONDS = 10


@contextmanager
def progress_display() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield _logged
        return
    from rich import progress
    from rich.console import Console

    bars = progress.Progress(
        progress.SpinnerColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        refresh_per_second=4,
    )

    def add(name: str, total: int) -> Callable[[], object]:
        bars.start()  # not before: a download draws bars of its own
        return partial(bars.advance, bars.add_task(printable(name), total=total))

    try:
        yield add
    finally:
        bars.stop()


def _logged(name: str, total: int) -> Callable[[], object]:
    done, last = count(1), time.monotonic()

    def advance() -> None:
        nonlocal last
        number = next(done)
        if number % max(total // 10, 1) == 0 and time.monotonic() - last > _QUIET_SECONDS:
            last = time.monotonic()
            note(words("progress", name=name, done=number, total=total))

    return advance
