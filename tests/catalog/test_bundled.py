import pytest

from support.cli import json_lines, suite


@pytest.mark.parametrize(("series", "cases"), [(1, 60), (2, 10), (3, 68), (4, 92), (5, 45)])
def test_every_series_passes_lint(series, cases, tmp_path):
    results = json_lines(suite("lint", "--series", series, "--json", cwd=tmp_path))
    assert [result["problems"] for result in results] == [[]] * cases
