"""Progress shows the time left, also where answers are minutes apart."""

import io
import re
from types import SimpleNamespace

import pytest

from clinsuite.cli import progress
from clinsuite.cli.wording import speak


@pytest.mark.parametrize("is_terminal", [False, True])
@pytest.mark.parametrize(("stored", "left"), [(0, "11:00:00"), (90, "1:00:00")])
def test_the_time_left_follows_the_pace_of_new_runs(monkeypatch, is_terminal, stored, left):
    now, stderr = [0], io.StringIO()
    stderr.isatty = lambda: is_terminal
    monkeypatch.setattr("sys.stderr", stderr)
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: now[0]))
    speak("en")
    with progress.progress_display() as add:
        advance = add("m", 100)
        for _ in range(stored):
            advance()
        now[0] = 400
        advance()
    assert re.search(rf"[ m]{left} left", stderr.getvalue())
