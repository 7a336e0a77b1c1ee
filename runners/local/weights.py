"""Finds a local model's GGUF file: on disk, in the cache, or on the Hugging Face hub."""

import os
import re
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest
from clinsuite.judges.replies import Served
from clinsuite.runners.clients.secrets import redacted
from clinsuite.runners.local.names import PREFIX, file_fingerprint, model_file

_PREFERRED = ("q4_k_m", "q8_0")
_SHARD = re.compile(r"-\d{5}-of-(\d{5})\.gguf$")
_SNAPSHOT = re.compile(r"/snapshots/([0-9a-f]{40})/")
_REVISION_FILE = "revision.txt"
_SAFETENSORS = ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")


def gguf_file(model: str) -> Path:
    """Return the model's GGUF file, and download it if needed.

    The hub is asked only the first time, so that a name keeps meaning the same weights.
    """
    if given := model_file(model):
        return given
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import cached_assets_path

    try:
        folder = cached_assets_path("clinsuite", "models", digest(model)[:16])
        pointer = folder / "path.txt"
        if pointer.is_file() and (path := Path(pointer.read_text("utf-8"))).is_file():
            return path
        path = _download(model, folder)
        pointer.write_text(str(path), "utf-8")
    except InputError:
        raise
    except Exception as error:  # the hub's client lets its HTTP library's errors through
        raise InputError(
            f"{model}: the download failed ({redacted(str(error))}). Check the name and the "
            "connection to huggingface.co, or give a file: local/PATH.gguf."
        ) from None
    return path


def describe_weights(model: str, file: Path) -> Served:
    """Say which weights answer, in terms that are the same on every machine."""
    snapshot = _SNAPSHOT.search(file.absolute().as_posix())
    revision = snapshot[1] if snapshot else ""
    if model_file(model):
        return Served(file.name, file_fingerprint(file), file.name, revision)
    name = model.removeprefix(PREFIX)
    return Served(name, file_fingerprint(file), file.name, revision or _converted_from(name, file))


def _converted_from(name: str, file: Path) -> str:
    """Return the commit whose weights were converted to this file, or "" if it is not known."""
    if (note := file.with_name(_REVISION_FILE)).is_file():
        return note.read_text("utf-8")
    # A conversion without the note can only have come from a snapshot in the hub's cache.
    from huggingface_hub.constants import HF_HUB_CACHE

    repository = Path(HF_HUB_CACHE, "--".join(["models", *name.partition(":")[0].split("/")[:2]]))
    sources = list(repository.glob("snapshots/*/model.safetensors"))
    return sources[0].parent.name if len(sources) == 1 else ""


def choose_files(model: str, files: list[str], wanted: str) -> list[str]:
    """Return one model's files among a repository's GGUF files, the first shard first."""
    firsts = [name for name in sorted(files) if not _SHARD.search(name) or "-00001-of-" in name]
    for part in (wanted,) if wanted else (*_PREFERRED, ""):
        token = re.compile(rf"(?<![a-z0-9]){re.escape(part)}(?![a-z0-9_])", re.IGNORECASE)
        fitting = [name for name in firsts if not part or token.search(name)]
        if len(fitting) == 1:
            whole = _SHARD.sub("", fitting[0])
            return sorted(name for name in files if _SHARD.sub("", name) == whole)
    raise InputError(f"{model}: add `:` and one of its files to the name: {', '.join(firsts)}")


def _download(model: str, folder: Path) -> Path:
    from huggingface_hub import list_repo_files, snapshot_download

    name, _, wanted = model.removeprefix(PREFIX).partition(":")
    owner, repository, *file = name.split("/", 2)
    repository = f"{owner}/{repository}"
    files = list_repo_files(repository)
    if ggufs := [name for name in files if name.endswith(".gguf") and "mmproj" not in name]:
        chosen = choose_files(model, ggufs, file[0] if file else wanted)
        return Path(snapshot_download(repository, allow_patterns=chosen), chosen[0])

    from clinsuite.runners.local.convert import can_convert, convert

    small = [name for name in _SAFETENSORS if name.endswith(".json")]
    if not set(_SAFETENSORS) <= set(files) or not can_convert(
        Path(snapshot_download(repository, allow_patterns=small))
    ):
        raise InputError(
            f"{model}: the repository has no GGUF file, and only SmolLM2 is converted here. "
            "Name a GGUF repository or file."
        )
    source = Path(snapshot_download(repository, allow_patterns=list(_SAFETENSORS)))
    # Under another name until it is whole: the conversion may be interrupted.
    partial, target = folder / f"{os.getpid()}.partial", folder / "model.gguf"
    try:
        convert(source, partial)
        (folder / _REVISION_FILE).write_text(source.name, "utf-8")
        return partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
