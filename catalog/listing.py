"""Finds the files in a catalogue's folders, and follows links to further ones."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from clinsuite.catalog.changing import undo_unfinished
from clinsuite.catalog.errors import InputError

# An editable install links this file, and the cases lie beside the original.
BUNDLED = Path(__file__).resolve().parent
SERIES_FILE = "series.yaml"
YAML_SUFFIXES = (".yaml", ".yml")
_GUIDE_FILES = {"package.json", "sushi-config.yaml", "ig.ini"}
_NO_PROMPT = re.compile(
    r"(?:read[ _-]?me|liesmich)(?:[\W_].*)?|~\$.*"
    r"|licen[cs]e|copying|notice|changelog|requirements",
    re.IGNORECASE,
)


@dataclass
class Listing:
    cases: list[Path] = field(default_factory=list)
    """These are the YAML files of the cases."""
    lone_texts: list[Path] = field(default_factory=list)
    """These text files lie where prompts do, without a YAML file of their name."""
    broken_links: list[Path] = field(default_factory=list)
    linked_folders: list[Path] = field(default_factory=list)
    """These are the real folders in which links have led to cases."""


def series_number(folder: Path) -> str | None:
    match = re.fullmatch(r"series-(\d+)", folder.name, re.IGNORECASE)
    return match[1] if match else None


def list_files(root: Path) -> Listing:
    """Return what the folder and its subfolders hold, but for names that start with `_` or `.`.

    A folder is read once, however many links lead to it.
    """
    undo_unfinished(root)
    listing = Listing()
    seen: set[Path] = set()
    links = _add_folder(root, listing, seen, is_root=True)
    while links:
        # A folder's name gives its cases their series, so such a name wins over another link's.
        links.sort(key=lambda link: series_number(link) is None)
        link = links.pop(0)
        target = link.resolve()
        leads_up = any(place.resolve().is_relative_to(target) for place in (root, link.parent))
        if series_number(link) or not leads_up:
            known = len(listing.cases)
            links += _add_folder(link, listing, seen)
            if len(listing.cases) > known:
                listing.linked_folders.append(target)
    return listing


def _add_folder(
    folder: Path, listing: Listing, seen: set[Path], is_root: bool = False
) -> list[Path]:
    """Add the files of the folder and its subfolders, and return their links to folders."""
    if (real := folder.resolve()) in seen:
        return []
    seen.add(real)
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from None
    if not (is_root or series_number(folder)) and _is_guide({entry.name for entry in entries}):
        return []
    links: list[Path] = []
    stems: set[str] = set()
    texts: list[str] = []
    for entry in entries:
        name, is_link = entry.name, entry.is_symlink()
        if name.startswith(("_", ".")):
            continue
        if is_link and not os.path.exists(entry):  # noqa: PTH110 (Path's raises without access)
            listing.broken_links.append(folder / name)
        elif entry.is_dir():
            links += [folder / name] if is_link else _add_folder(folder / name, listing, seen)
        elif name.lower().endswith(".txt"):
            texts.append(name)
        elif name.lower().endswith(YAML_SUFFIXES) and name != SERIES_FILE:
            stems.add(name.rpartition(".")[0])
            listing.cases.append(folder / name)
            if is_link:
                listing.linked_folders.append((folder / name).resolve().parent)
    if stems or series_number(folder):
        listing.lone_texts += (
            folder / name
            for name in texts
            if name[:-4] not in stems and not _NO_PROMPT.fullmatch(name[:-4])
        )
    return links


def _is_guide(names: set[str]) -> bool:
    """Return whether these files are an implementation guide's, whose YAML is no case."""
    has_case = any(f"{name[:-5]}.txt" in names for name in names if name.endswith(".yaml"))
    return not (has_case or names.isdisjoint(_GUIDE_FILES))
