"""Reference material that lies beside the checkout and is not part of it."""

import os
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
SHARED = CHECKOUT.parent / "shared"


def shared(relative):
    """The path in the shared folder. Skips where it is absent, and fails in CI."""
    path = SHARED / relative
    if not path.exists():
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"needs the reference material ../shared/{relative}")
    return path
