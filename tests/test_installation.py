"""Installed outside the checkout, the package brings all that the main job needs."""

import os
import shutil
import site
import subprocess
import sys
import tomllib
import zipfile

import pytest

from support.cli import environment
from support.model_server import ModelServer
from support.shared import CHECKOUT

UV = os.environ.get("UV", "uv")
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
FOLDERS = list(PROJECT["tool"]["setuptools"]["package-dir"].values())


def call(*command, cwd):
    result = subprocess.run(command, cwd=cwd, env=environment(), capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the working tree."""
    folder = tmp_path_factory.mktemp("source")
    for name in FOLDERS:
        shutil.copytree(CHECKOUT / name, folder / name, ignore=shutil.ignore_patterns("__py*"))
    for name in ("pyproject.toml", "README.md", "NOTICE", ".gitignore"):
        shutil.copy(CHECKOUT / name, folder)
    return folder


def wheel(source, folder):
    call(UV, "build", "--wheel", "--out-dir", folder, cwd=source)
    (path,) = folder.glob("*.whl")
    packed = {name.removeprefix("clinsuite/") for name in zipfile.ZipFile(path).namelist()}
    files = (file for name in FOLDERS for file in (source / name).rglob("*") if file.is_file())
    assert {file.relative_to(source).as_posix().removeprefix("suite/") for file in files} <= packed
    data = ("catalog/series-6/", "catalog/series-7/", "example/results.sqlite.xz")
    assert all(any(name.startswith(start) for name in packed) for start in data)
    assert any(name.endswith("/licenses/NOTICE") for name in packed)
    return path


def git_url(source, folder):
    if not shutil.which("git"):
        pytest.skip("needs git")
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    for arguments in (("init",), ("add", "."), (*identity, "commit", "-m", "Test")):
        call("git", *arguments, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_the_main_job_runs_from_an_installed_package(source, package, tmp_path):
    target = tmp_path / "installed"
    install = (UV, "pip", "install", "--python", sys.executable, "--no-deps", "--target", target)
    call(*install, package(source, tmp_path), cwd=tmp_path)
    # -S leaves out the checkout's own installation; the dependencies are this environment's.
    paths = [str(target), *site.getsitepackages()]
    program = f"import sys; sys.path += {paths!r}; import clinsuite.cli; clinsuite.cli.main()"
    with ModelServer(m="<Bundle/>") as server:
        run = ("run", "--series", "2", "--model", "openai/m", "--api-base", server.url)
        call(sys.executable, "-I", "-S", "-c", program, *run, cwd=tmp_path)
    assert len(server.requests) == 10
    assert "openai/m" in (tmp_path / "results/report/README.md").read_text("utf-8")
    assert (target / "bin" / "suite").exists()
    example = "with clinsuite.Suite.view_example() as view: print(requests.get(view.url).text)"
    program = f"import sys; sys.path += {paths!r}; import clinsuite, requests\n{example}"
    assert "suite run" in call(sys.executable, "-I", "-S", "-Xutf8", "-c", program, cwd=tmp_path)


def test_only_the_dev_group_installs_development_tools():
    def installed(*options):
        lines = call(UV, "export", "--frozen", "--no-hashes", *options, cwd=CHECKOUT).splitlines()
        return {line.partition("==")[0] for line in lines}

    tools = {"playwright", "mypy", "ruff", "pytest"}
    assert not tools & installed() and tools <= installed("--group", "dev")
