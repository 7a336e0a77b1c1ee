"""Progress shows the time left, also where answers are minutes apart."""

import io
from types import SimpleNamespace

import pytest

from clinsuite.cli import progress
from clinsuite.cli.wording import speak


@pytest.mark.parametrize("is_terminal", [False, True])
def test_the_time_left_follows_the_mean_pace(monkeypatch, is_terminal):
    now, stderr = [0], io.StringIO()
    stderr.isatty = lambda: is_terminal
    monkeypatch.setattr("sys.stderr", stderr)
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: now[0]))
    speak("en")
    with progress.progress_display() as add:
        advance = add("m", 100)
        now[0] = 400
        advance()
    assert "11:00:00 left" in stderr.getvalue()
