"""Finds the code system in a file as its publisher offers it."""

import re
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from clinsuite.validators.fhir.packages.files import Json, PackageError
from clinsuite.validators.fhir.terminology import claml, loinc

MAX_BYTES = 2**29
"""Of one file, unpacked. LOINC's table has about a sixth of this."""

_HEAD_BYTES = 2**16
_CLAML = re.compile(rb"<(?:!DOCTYPE\s+)?ClaML[\s>]")
_LOINC = re.compile(rb'^(?:\xef\xbb\xbf|\xff\xfe|[^<{\n]*[,;\t])?[ "]*LOINC_NUM\b', re.I | re.M)

_Open = Callable[[], IO[bytes]]


def read(path: Path) -> Json | None:
    try:
        if not path.is_file():
            return None
        if path.suffix.lower() == ".zip":
            with zipfile.ZipFile(path) as archive:
                return _read_archive(archive, str(path))

        def opened() -> IO[bytes]:
            return path.open("rb")

        reader = _reader(opened)
        return reader(_content(opened, str(path)), str(path)) if reader else None
    except OSError as error:
        raise PackageError(f"{path}: {error.strerror or error}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise PackageError(f"{path}: cannot be unpacked: {error}") from None


def _reader(opened: _Open) -> Callable[[bytes, str], Json] | None:
    with opened() as file:
        # Without its zero bytes, UTF-16 is recognised too.
        head = file.read(_HEAD_BYTES).replace(b"\0", b"")
    start = head.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")[:1]
    if start == b"<":
        return claml.read if _CLAML.search(head) else None
    return loinc.read if start not in b"{[" and _LOINC.search(head[:4096]) else None


def _read_archive(archive: zipfile.ZipFile, name: str) -> Json | None:
    def load(reader: Callable[[bytes, str], Json], member: str) -> Json:
        place = f"{name}: {member}"
        return reader(_content(partial(archive.open, member), place), place)

    members = {m: PurePosixPath(m).name.lower() for m in sorted(archive.namelist())}
    for wanted in ("loinc.csv", "loinctablecore.csv"):
        if tables := [member for member, base in members.items() if base == wanted]:
            # A release has a second, partial Loinc.csv deep in its accessory files.
            system = load(loinc.read, min(tables, key=lambda member: member.count("/")))
            for member, base in members.items():
                if base.startswith(("de", "zh")) and loinc.VARIANT_FILE.search(base):
                    loinc.add_variant(system, load(loinc.read, member))
            return system
    documents = (member for member, base in members.items() if base.endswith(".xml"))
    found = [member for member in documents if _reader(partial(archive.open, member)) is claml.read]
    if len(found) > 1:
        raise PackageError(f"{name}: holds several ClaML files. Unpack it, and name each one")
    return load(claml.read, found[0]) if found else None


def _content(opened: _Open, place: str) -> bytes:
    with opened() as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise PackageError(f"{place}: larger than the limit of {MAX_BYTES // 2**20} MiB")
    return content
