"""Decides which files sandboxed code sees, and has Landlock or bubblewrap enforce that."""

import os
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

from clinsuite.sandbox.errors import InfrastructureFault

BACKEND_VARIABLE = "CLINSUITE_SANDBOX"
REMEDY = (
    "Cohort code runs only in a sandbox. That needs Linux on x86_64 or aarch64 with either "
    "Landlock (kernel 6.12 or later) or bubblewrap (`apt install bubblewrap`, with user "
    "namespaces allowed). On macOS and Windows, use a Linux virtual machine."
)
# The same everywhere, so that a score does not depend on what else is installed.
_DISTRIBUTIONS = ("requests", "urllib3", "idna", "certifi", "charset-normalizer")
_SYSTEM = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share/zoneinfo", "/etc/ld.so.cache")
_GUEST = Path(__file__).resolve().with_name("guest")
_START = (
    "import sys; sys.path.append(sys.argv[1]); from guest.main import main; sys.path.pop(); "
    "ends = sys.argv[2:]; del sys.argv[1:]; main(*map(int, ends))"
)


@dataclass(frozen=True)
class Launch:
    command: list[str]
    """The descriptors of the control socket and the proxy socket are appended to it."""
    settings: dict[str, Any]


def launch(scratch: Path) -> Launch:
    python = [str(Path(sys.executable).resolve()), "-S", "-P", "-u", "-X", "utf8"]
    python += ["-c", _START, str(_GUEST.parent)]
    settings = {"packages": _package_folders(), "landlock": None}
    if backend() == "bubblewrap":
        return Launch([*_bubblewrap(scratch, python[0]), *python], settings)
    policy = {"fs_readable": _readable(), "fs_writable": [str(scratch), "/dev/null"]}
    folder = str(metadata.distribution("sandlock").locate_file(""))
    return Launch(python, settings | {"landlock": {"folder": folder, "policy": policy}})


def backend() -> str:
    if sys.platform != "linux" or os.uname().machine not in {"x86_64", "aarch64"}:
        raise InfrastructureFault(REMEDY)
    wanted = os.environ.get(BACKEND_VARIABLE, "").lower()
    if wanted not in {"", "sandlock", "bubblewrap"}:
        raise InfrastructureFault(f"{BACKEND_VARIABLE} is {wanted!r}. Known: sandlock, bubblewrap.")
    if wanted != "bubblewrap" and _has_landlock():
        return "sandlock"
    if wanted != "sandlock" and shutil.which("bwrap"):
        return "bubblewrap"
    raise InfrastructureFault(f"{wanted or 'A sandbox'} is not available here. {REMEDY}")


@cache
def _has_landlock() -> bool:
    try:
        sandlock = import_module("sandlock")
    except ImportError:
        return False
    return bool(sandlock.landlock_abi_version() >= sandlock.min_landlock_abi())


def _bubblewrap(scratch: Path, python: str) -> list[str]:
    command = [str(shutil.which("bwrap")), "--unshare-all", "--die-with-parent", "--new-session"]
    command += ["--cap-drop", "ALL", "--dev", "/dev", "--remount-ro", "/dev"]
    for path in _roots():
        command += ["--ro-bind", str(path), str(path)]
    # Under each of its names: /lib is often a link to /usr/lib.
    covered = sorted(
        {
            str(root / hidden.relative_to(real))
            for root, real in ((root, root.resolve()) for root in _roots())
            for hidden in _hidden()
            if hidden.is_relative_to(real)
        }
    )
    for folder in covered:
        command += ["--tmpfs", folder]
    for path in (*_package_files(), _GUEST, Path(python)):
        command += ["--ro-bind", str(path), str(path)]
    command += ["--bind", str(scratch), str(scratch), "--chdir", str(scratch)]
    for folder in (*covered, "/"):
        command += ["--remount-ro", folder]
    return command


@cache
def _readable() -> list[str]:
    parts = {part for root in _roots() for part in _without_hidden(root.resolve())}
    return sorted(map(str, {*parts, *_package_files(), Path("/dev/urandom")}))


def _without_hidden(path: Path) -> Iterator[Path]:
    """Yield the path, or its visible parts if it holds a hidden folder: Landlock only grants."""
    if not any(hidden.is_relative_to(path) for hidden in _hidden()):
        yield path
    elif path not in _hidden():
        for child in path.iterdir():
            if child.is_file() or not child.is_symlink():
                yield from _without_hidden(child)


@cache
def _roots() -> list[Path]:
    """Return the folders of Python's own library and of the system's libraries."""
    own = (Path(sys.base_prefix, "lib"), _standard_library())
    paths = {*map(Path, _SYSTEM), *own, *(path.resolve() for path in own)}
    return sorted(path for path in paths if path.exists())


@cache
def _hidden() -> list[Path]:
    """Return the folders of installed packages, which hold the gold labels too."""
    library = _standard_library().resolve()
    paths = {library / "site-packages", _GUEST.parents[1], *map(Path, sys.path)}
    needed = [library / "lib-dynload", *(root.resolve() for root in _roots())]
    return sorted(
        path
        for path in {path.resolve() for path in paths}
        if path.is_dir() and not any(other.is_relative_to(path) for other in needed)
    )


def _standard_library() -> Path:
    return Path(sysconfig.get_path("stdlib"))


@cache
def _package_files() -> list[Path]:
    return sorted(
        Path(str(distribution.locate_file(""))).resolve() / top
        for distribution in map(metadata.distribution, _DISTRIBUTIONS)
        for top in {file.parts[0] for file in distribution.files or ()}
        if top.isidentifier() or top.endswith(".so")
        if top != "__pycache__"
    )


def _package_folders() -> dict[str, str]:
    return {path.name.partition(".")[0]: str(path.parent) for path in _package_files()}
