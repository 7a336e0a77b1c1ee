"""Small catalogues on disk, and the command line in this process."""

import textwrap

from typer.testing import CliRunner

from clinsuite.catalog.hashing import prompt_hash
from clinsuite.cli import app

SOUND = """
must:
  - {text: Names it., checks: [{contains: Observation}]}
reference: Observation
examples:
  - {name: Other, answer: Specimen, ceiling: wrong, violates: [must-1]}
"""


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(textwrap.dedent(text).lstrip("\n").encode())
    return path


def put_case(root, fields=SOUND, id="A", series=1, prompt="Prüfe 主诉"):
    """The YAML file. Its hash comes last, so that `fields` starts in line 1."""
    put(root / f"series-{series}" / f"{id}.txt", prompt)
    text = f"{textwrap.dedent(fields).strip()}\nprompt_sha256: {prompt_hash(prompt)}\n"
    return put(root / f"series-{series}" / f"{id}.yaml", text)


def invoke(*arguments, expect=0):
    """An InputError is raised, where the real command would exit with 2."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == expect, result.output
    return result
