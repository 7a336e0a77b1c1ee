"""Stable hashes. Stores keep them, so their form must never change."""

import hashlib
import json


def normalise(text: str) -> str:
    """Text as a model gets it: LF line ends, no BOM, no trailing newline."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")


def prompt_hash(prompt: str) -> str:
    return hashlib.sha256(normalise(prompt).encode()).hexdigest()


def digest(*parts: object) -> str:
    """SHA-256 of JSON values, whatever the order of their keys."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
