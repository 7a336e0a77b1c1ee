"""The fingerprint of the code that grades. Grades under another one are made again."""

import hashlib
from functools import cache
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

_PACKAGES = (
    "clinsuite.validators",
    "clinsuite.judges",
    "clinsuite.sandbox",
    "clinsuite.kinds",
    "clinsuite.fhir_server",
)
_LIBRARIES = ("jsonpath-rfc9535", "jsonschema", "lxml", "rapidfuzz", "regex", "xmlschema")


@cache
def code_fingerprint() -> str:
    """Return a hash of the graders' source and data, and of their libraries' versions."""
    hashed = hashlib.sha256(" ".join(map(version, _LIBRARIES)).encode())
    for package in _PACKAGES:
        folder = Path(import_module(package).__path__[0])
        for path in sorted(folder.rglob("*")):
            if path.suffix in {".py", ".gz", ".json"}:
                hashed.update(path.read_bytes())
    return hashed.hexdigest()
