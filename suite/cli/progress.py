"""Shows progress and the time left: as bars on a terminal, and as plain lines in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from clinsuite import Progress
from clinsuite.cli.output import note, printable
from clinsuite.cli.wording import words

_QUIET_SECONDS = 10
_LONGEST_SILENCE_SECONDS = 300


@contextmanager
def progress_display() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield _logged
        return
    from rich import progress
    from rich.console import Console
    from rich.text import Text

    # Rich's own column knows only the last 30 s, in which a local model may finish no answer.
    class TimeLeft(progress.ProgressColumn):
        def render(self, task: progress.Task) -> Text:
            left = _time_left(task.fields["done_after"], task.completed, task.total or 0)
            return Text(words("time_left", left=left), style="progress.remaining")

    bars = progress.Progress(
        progress.SpinnerColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        TimeLeft(),
        console=Console(stderr=True),
        refresh_per_second=4,
    )

    def add(name: str, total: int) -> Callable[[], object]:
        bars.start()  # not before: a download draws bars of its own
        task, started = bars.add_task(printable(name), total=total, done_after=0), time.monotonic()
        return lambda: bars.update(task, advance=1, done_after=time.monotonic() - started)

    try:
        yield add
    finally:
        bars.stop()


def _logged(name: str, total: int) -> Callable[[], object]:
    done = count(1)
    started = last = time.monotonic()

    def advance() -> None:
        nonlocal last
        number, now = next(done), time.monotonic()
        is_tenth = number % max(total // 10, 1) == 0
        if now - last > (_QUIET_SECONDS if is_tenth else _LONGEST_SILENCE_SECONDS):
            last = now
            left = _time_left(now - started, number, total)
            note(words("progress", name=name, done=number, total=total, left=left))

    return advance


def _time_left(elapsed: float, done: float, total: float) -> str:
    """Estimate from the mean pace so far."""
    if not done:
        return "-:--:--"
    minutes, seconds = divmod(round(elapsed / done * max(total - done, 0)), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
