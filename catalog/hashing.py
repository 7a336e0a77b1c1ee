"""Computes the hashes that stores keep, whose form must therefore never change."""

import hashlib
import json


def normalise(text: str) -> str:
    """Return the text as a model gets it: with LF line ends, no BOM and no trailing newline."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")


def prompt_hash(prompt: str) -> str:
    return hashlib.sha256(normalise(prompt).encode()).hexdigest()


def digest(*parts: object) -> str:
    """Return the SHA-256 of JSON values, whatever the order of their keys."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
