"""Packs generators into a submission for the contest."""

import json
import re
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json, read_text
from clinsuite.catalog.output_files import check_replaceable, whole_file
from clinsuite.kinds.cohort import contest_files
from clinsuite.kinds.cohort.submission import PREFIX, message_bundle


def check_submission(out: Path, team: str) -> None:
    """Raise InputError if the team's name is unusable, or the file is not one to replace."""
    if not team.strip() or not team.isprintable():
        raise InputError("--team takes a name of one line.")
    if out.suffix.lower() == ".xlsx":
        raise InputError(f"{out}: a submission is JSON, not a workbook. Name a .json file.")
    check_replaceable(out, "a submission of `suite cohort pack`", _is_packed)


def write_submission(out: Path, generators: dict[str, str], team: str) -> None:
    """Write the message Bundle that holds these generators, which are given by profile id."""
    bundle = message_bundle(generators, team.strip())
    with whole_file(out) as file:
        file.write((json.dumps(bundle, ensure_ascii=False, indent=2) + "\n").encode())


def generators_in(folder: Path) -> dict[str, str]:
    """Return the code of the folder's Python files, by profile id."""
    generators: dict[str, str] = {}
    for file in contest_files.files_in(folder, ".py"):
        id = contest_files.profile_id_in(file.stem)
        if not re.fullmatch(r"[\w.-]+", id):
            raise InputError(f"{file}: name it after its criterion, as {PREFIX}<profile_id>.py")
        if id.lower() in map(str.lower, generators):
            raise InputError(f"{file}: a second file for the criterion {id}")
        generators[id] = read_text(file)
    return generators


def _is_packed(path: Path) -> bool:
    match read_json(path):
        case {"entry": [{"resource": {"source": {"software": "clinsuite"}}}, *_]}:
            return True
    return False
