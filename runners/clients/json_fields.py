"""Reads a provider's JSON, which may have any shape."""

import json
from typing import Any


def parsed(text: str) -> Any:
    """Return the JSON in the text, or None if it is no JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def field(value: Any, *path: str | int) -> Any:
    """Return what stands at the path, or None if there is nothing."""
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value
