"""Finds the code system in a file as its publisher offers it."""

from pathlib import Path
from typing import Any


def read(path: Path) -> dict[str, Any] | None:
    """Return None, as no format is recognised yet."""
    return None
