import grimp
import pytest

BELOW_RUNNERS = ("catalog", "validators", "sandbox", "judges")
MAY_IMPORT = {
    "catalog": (),
    "validators": (),
    "sandbox": ("validators",),
    "judges": ("catalog", "validators", "sandbox"),
    "runners": BELOW_RUNNERS,
    "reports": ("catalog", "judges", "runners.store", "runners.records"),
}


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("clinsuite", cache_dir=None)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_run_in_one_direction(graph, folder):
    allowed = tuple(f"clinsuite.{name}." for name in (folder, *MAY_IMPORT[folder]))
    modules = graph.find_descendants(f"clinsuite.{folder}") | {f"clinsuite.{folder}"}
    imports = [(m, other) for m in modules for other in graph.find_modules_directly_imported_by(m)]
    assert imports
    assert [pair for pair in imports if not f"{pair[1]}.".startswith(allowed)] == []
