"""A folder imports only from the rows below its own, and the command line only the public API."""

import ast
import tomllib

import grimp
import pytest

import clinsuite
from support.shared import CHECKOUT

# All of these lie in suite/, above the other folders.
SUITE_ROWS = (
    ("__main__",),
    ("cli",),
    ("api",),
    ("importing", "contests"),
    ("authoring", "running", "reporting", "reviewing", "validating", "keeping"),
    ("stores", "example"),
    ("settings",),
)
NOT_INSTALLED = {"tests", "benchmarks", "scripts"}
ROWS = (
    ("kinds",),
    ("reports", "runners"),
    ("store",),
    ("judges",),
    ("sandbox", "fhir_server"),
    ("catalog", "validators"),
)
ALL_ROWS = (*SUITE_ROWS, *ROWS)
BELOW = {
    folder: [lower for row in ALL_ROWS[number + 1 :] for lower in row]
    for number, folders in enumerate(ALL_ROWS)
    for folder in folders
}


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("clinsuite", cache_dir=None)


def imports_of(graph, package):
    modules = {m for m in graph.modules if f"{m}.".startswith(f"{package}.")}
    return [(m, other) for m in modules for other in graph.find_modules_directly_imported_by(m)]


def outside(imports, packages):
    allowed = tuple(f"clinsuite.{name}." for name in packages)
    return [pair for pair in imports if not f"{pair[1]}.".startswith(allowed)]


def private_imports(source):
    """Return what a module of the command line imports beside public names and its own kin."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{'.' * node.level}{node.module or ''}.{alias.name}" for alias in node.names]
    public = {f"clinsuite.{name}" for name in clinsuite.__all__}
    return [
        name
        for name in names
        if name.split(".")[0] in {"clinsuite", "", "importlib"}
        and not (name in public or f"{name}.".startswith("clinsuite.cli."))
    ]


def test_every_folder_has_a_row(graph):
    assert graph.find_children("clinsuite") == {f"clinsuite.{name}" for name in BELOW}
    folders = {"suite", *(folder for row in ROWS for folder in row)}
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
    assert set(project["tool"]["setuptools"]["package-dir"].values()) == folders
    with_code = {path.parent.name for path in CHECKOUT.glob("[!.]*/*.py")}
    assert with_code - NOT_INSTALLED == folders


def test_the_command_line_calls_only_the_public_api():
    files = sorted((CHECKOUT / "suite" / "cli").rglob("*.py"))
    assert files
    for file in files:
        source = file.read_text("utf-8")
        assert private_imports(source) == [], file
        attributes = (n.attr for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Attribute))
        assert {name for name in attributes if name.startswith("_")} <= {"_asdict"}, file


@pytest.mark.parametrize(
    "line",
    [
        "from clinsuite import settings",
        "from clinsuite.api import Suite",
        "import clinsuite.store.store",
        "def f():\n    from ..settings import load_settings",
    ],
)
def test_an_import_below_the_public_api_is_noticed(line):
    assert private_imports(line)


@pytest.mark.parametrize("folder", [name for name in BELOW if name != "cli"])
def test_imports_run_in_one_direction(graph, folder):
    imports = imports_of(graph, f"clinsuite.{folder}")
    assert imports and outside(imports, [folder, *BELOW[folder]]) == []


def test_no_kind_imports_another(graph):
    for package in graph.find_children("clinsuite.kinds"):
        own = package.removeprefix("clinsuite.")
        assert outside(imports_of(graph, package), [own, *BELOW["kinds"]]) == []
