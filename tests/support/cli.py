"""Runs the `suite` command as a user does."""

import json
import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "clinsuite"]


def environment(extra=None):
    """This process's environment without anyone's real keys or endpoints."""
    secret = ("_API_KEY", "_API_BASE", "_BASE_URL", "_AUTH_TOKEN")
    return {k: v for k, v in os.environ.items() if not k.endswith(secret)} | (extra or {})


def suite(*arguments, cwd, env=None, expect=0):
    """Asserts the exit code (None takes any) and that there is no traceback."""
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        env=environment(env),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=900,
    )
    assert "Traceback (most recent call last)" not in result.stderr, result.stderr
    assert expect is None or result.returncode == expect, result.stdout + result.stderr
    return result


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]
