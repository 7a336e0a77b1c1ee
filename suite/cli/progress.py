"""Shows progress and the time left: as bars on a terminal, and as plain lines in a log."""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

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
            return Text(words("time_left", left=task.fields["pace"].left), "progress.remaining")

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
        task = bars.add_task(printable(name), total=total, pace=(pace := _Pace(total)))
        return lambda: bars.update(task, completed=pace.advance())

    try:
        yield add
    finally:
        bars.stop()


def _logged(name: str, total: int) -> Callable[[], object]:
    pace, last = _Pace(total), time.monotonic()

    def advance() -> None:
        nonlocal last
        number, now = pace.advance(), time.monotonic()
        is_tenth = number % max(total // 10, 1) == 0
        if now - last > (_QUIET_SECONDS if is_tenth else _LONGEST_SILENCE_SECONDS):
            last = now
            note(words("progress", name=name, done=number, total=total, left=pace.left))

    return advance


class _Pace:
    """Estimates from the later half of the time so far, since stored runs pass in no time."""

    def __init__(self, total: int) -> None:
        self.total, self.done = total, 0
        self.started = time.monotonic()
        self.ends = deque([self.started])
        self.seconds_left: float | None = None

    def advance(self) -> int:
        """Note that a run has ended, and return how many have."""
        self.done += 1
        self.ends.append(now := time.monotonic())
        while len(self.ends) > 2 and self.ends[1] <= (self.started + now) / 2:
            self.ends.popleft()
        seconds_a_run = (now - self.ends[0]) / (len(self.ends) - 1)
        self.seconds_left = seconds_a_run * max(self.total - self.done, 0)
        return self.done

    @property
    def left(self) -> str:
        if self.seconds_left is None:
            return "-:--:--"
        minutes, seconds = divmod(round(self.seconds_left), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
