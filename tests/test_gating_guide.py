"""Every command of docs/guides/gating.md runs, and its gate stops a model that was made worse."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from support.cli import environment
from support.model_server import ModelServer
from support.shared import CHECKOUT

GUIDE = (CHECKOUT / "docs/guides/gating.md").read_text("utf-8")
LETTERS = "".join(
    f'L{n:03},"Old{n}x was stopped. She now takes new{n}x 5 mg.",new{n}x,old{n}x\n'
    for n in range(3, 81)
)


def ward(slips):
    """Names the stopped drug too in some letters: these, or without a system prompt a tenth."""

    def answer(request):
        stopped, drug = re.search(r"(\w+) was stopped.* (\w+) \d+ mg", request.text).groups()
        is_careful = request.body["messages"][0]["role"] == "system"
        slipped = drug in slips or (not is_careful and drug.endswith("0x"))
        return f"{drug}, {stopped}" if slipped else drug

    return answer


def test_the_guide(tmp_path):
    def shell(script, expect=0, **variables):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        env = environment({"PATH": path, "MY_SERVER": server.url, **variables})
        done = subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=env, capture_output=True)
        output = (done.stdout + done.stderr).decode()
        assert done.returncode == expect, output
        return output

    *steps, (_, _, pipeline) = re.findall(r"(.*?)^```(\w+)\n(.*?)^```$", GUIDE, re.M | re.S)
    with ModelServer(ward=ward(())) as server:
        printed = ""
        for before, language, text in steps:
            if language == "sh":
                printed += shell(text)
                continue
            name = re.findall(r"`([\w/-]+\.(?:csv|txt|yaml|toml))`", before)[-1]
            with (tmp_path / name).open("a", encoding="utf-8") as file:
                file.write(text + LETTERS * (language == "csv"))
        assert "careful is better" in printed and "Series 101: passed" in printed
        assert (tmp_path / "results/report/filtered/index.html").exists()

        store = shutil.copy(tmp_path / "results/results.sqlite", tmp_path / "kept.sqlite")
        accept, compare = yaml.safe_load(pipeline)["model-gate"]["script"]
        assert "gate passes" in shell(f"{accept}\n{compare}", CI_JOB_ID="1", STORE=str(store))
        server.models["ward"] = ward({"new7x"})
        assert "too few cases" in shell(accept, 1, CI_JOB_ID="2", STORE=str(store))
        assert "gave none: L007." in shell(compare, 1, CI_JOB_ID="2", STORE=str(store))
        assert len(server.requests) == 5 * 80
