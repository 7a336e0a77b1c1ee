"""A folder imports only from the rows below its own."""

import grimp
import pytest

ROWS = (
    ("kinds",),
    ("reports", "runners"),
    ("store",),
    ("judges",),
    ("sandbox", "fhir_server"),
    ("catalog", "validators"),
)
BELOW = {
    folder: [lower for row in ROWS[number + 1 :] for lower in row]
    for number, folders in enumerate(ROWS)
    for folder in folders
}


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("clinsuite", cache_dir=None)


def imports_of(graph, package):
    modules = graph.find_descendants(package) | {package}
    return [(m, other) for m in modules for other in graph.find_modules_directly_imported_by(m)]


def outside(imports, packages):
    allowed = tuple(f"clinsuite.{name}." for name in packages)
    return [pair for pair in imports if not f"{pair[1]}.".startswith(allowed)]


@pytest.mark.parametrize("folder", BELOW)
def test_imports_run_in_one_direction(graph, folder):
    imports = imports_of(graph, f"clinsuite.{folder}")
    assert imports and outside(imports, [folder, *BELOW[folder]]) == []


def test_no_kind_imports_another(graph):
    for package in graph.find_children("clinsuite.kinds"):
        own = package.removeprefix("clinsuite.")
        assert outside(imports_of(graph, package), [own, *BELOW["kinds"]]) == []
