"""Follows a page of the manual as its reader would."""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from support.cli import environment
from support.model_server import ModelServer
from support.shared import CHECKOUT


def blocks(page, language):
    text = (CHECKOUT / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def _words(text):
    """Return the text without its layout, which depends on the terminal."""
    return " ".join(text.replace("─", "").split())


@dataclass
class Reader:
    folder: Path
    server: ModelServer

    def shell(self, script, expect=0, **variables):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        given = {"PATH": path, "MY_SERVER": self.server.url, "COLUMNS": "100", **variables}
        done = subprocess.run(
            ["sh", "-ec", script.replace("http://localhost:8000/v1", self.server.url)],
            cwd=self.folder,
            env=environment({name: str(value) for name, value in given.items()}),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        assert done.returncode == expect, f"{script}\n{done.stdout}"
        return done.stdout

    def follow(self, page, before=lambda command: None, until=None):
        """Run the page's commands, and return what they print.

        A `console` block shows output after each `$` command, with `…` for what it leaves out.
        Any block but that and `sh` is added to the file that the text before it names last.
        """
        text = (CHECKOUT / page).read_text("utf-8")
        text = text.partition(until)[0] if until else text
        printed = ""
        for prose, language, block in re.findall(r"(.*?)^```(\w+)\n(.*?)^```$", text, re.M | re.S):
            if language not in ("sh", "console"):
                name = re.findall(r"`([\w/-]+\.(?:csv|txt|yaml|toml|py))`", prose)[-1]
                with (self.folder / name).open("a", encoding="utf-8") as file:
                    file.write(block.replace("http://localhost:8000/v1", self.server.url))
                continue
            block = block.replace("\\\n", "")
            steps = block.splitlines() if language == "sh" else re.split(r"(?m)^\$ ", block)[1:]
            for step in steps:
                command, _, shown = step.partition("\n")
                before(command)
                printed += (output := self.shell(command))
                pattern = ".*".join(re.escape(_words(part)) for part in shown.split("…"))
                assert re.search(pattern, _words(output)), f"{command}\n{output}"
        return printed
