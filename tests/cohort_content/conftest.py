import pytest

from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection


@pytest.fixture(scope="session")
def series():
    """By the last part of the id, such as `Adult`."""
    cases = load_catalog().select(Selection(series=[3]))
    return {case.id.rpartition("_")[2]: case for case in cases}
