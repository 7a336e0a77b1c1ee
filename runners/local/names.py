"""Resolves a `local/…` name to its file, fingerprint and token limit."""

import hashlib
from pathlib import Path

from clinsuite.catalog.errors import InputError

PREFIX = "local/"
DEMO_MODEL = "local/HuggingFaceTB/SmolLM2-360M-Instruct"
_SAMPLES = 256


def token_cap(model: str) -> int:
    """Return the default `max_tokens`, since small models often never stop.

    The demo's cap keeps a series within minutes.
    """
    return 1024 if "smollm2" in model.casefold() else 4096


def model_file(model: str) -> Path | None:
    """Return the model's file, or None if the name is a hub repository."""
    name = model.removeprefix(PREFIX)
    # `local/home/me/m.gguf` is how an absolute path is often typed.
    for path in (Path(name).expanduser(), Path("/", name)):
        if path.is_file():
            return path
    if name.startswith(("/", ".", "~")) or "/" not in name:
        raise InputError(
            f"{model}: there is no file {name}. Write local/PATH.gguf or local/OWNER/REPOSITORY."
        )
    return None


def fingerprint(model: str) -> str:
    """Return the fingerprint of the file that the name gives, or "" for a hub repository."""
    path = model_file(model)
    return file_fingerprint(path) if path else ""


def file_fingerprint(path: Path) -> str:
    """Hash samples from all over the file, since hashing many gigabytes would delay every run."""
    size = path.stat().st_size
    sampled = hashlib.sha256(str(size).encode())
    try:
        with path.open("rb") as file:
            for sample in range(_SAMPLES):
                file.seek(size * sample // _SAMPLES)
                sampled.update(file.read(4096))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return sampled.hexdigest()
