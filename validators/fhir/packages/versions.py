"""Orders the versions of packages, and matches them against what a dependency asks for."""

import re
from collections.abc import Iterable

_WILDCARDS = ("x", "X", "*")

_Parts = tuple[tuple[bool, int, str], ...]


def version_order(version: str) -> tuple[_Parts, bool, _Parts]:
    """Return a key that sorts as SemVer does: 1.9.0, 1.10.0-ballot, 1.10.0."""
    release, _, label = version.partition("+")[0].partition("-")
    return _parts(release), not label, _parts(label)


def best_version(wanted: str, versions: Iterable[str]) -> str | None:
    """Return that version, or the highest release that fits `1.5.x`, `1.5`, `1.x` or `latest`."""
    if wanted in (versions := list(versions)):
        return wanted
    return max((v for v in versions if _fits(v, wanted)), key=version_order, default=None)


def is_exact(wanted: str) -> bool:
    return bool(re.match(r"\d+\.\d+\.\d", wanted))


def _fits(version: str, wanted: str) -> bool:
    if not re.fullmatch(r"\d+(\.\d+)*", version):
        return False
    asked, found = ["x"] if wanted == "latest" else wanted.split("."), version.split(".")
    pairs = zip(asked, found, strict=False)
    return len(asked) <= len(found) and all(a in (f, *_WILDCARDS) for a, f in pairs)


def _parts(text: str) -> _Parts:
    found = re.findall(r"([0-9]{1,18})|([^0-9.]+)", text)
    return tuple((not number, int(number or 0), word) for number, word in found)
