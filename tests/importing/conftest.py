import pytest

from clinsuite.authoring.checking import check_answer
from clinsuite.catalog.loader import load_catalog
from clinsuite.importing.cases import import_cases
from clinsuite.importing.drafts import ImportOptions


class Workspace:
    """A folder of files to import, beside a catalogue."""

    def __init__(self, root):
        self.root, self.catalog = root, root / "catalog"

    def write(self, name, text):
        path = self.root / "in" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def run(self, name, text=None, **options):
        path = self.root / "in" / name if text is None else self.write(name, text)
        self.result = import_cases(path, self.catalog, ImportOptions(**options))
        self.omitted = "\n".join(f"{each.place}: {each.reason}" for each in self.result.omissions)
        cases = load_catalog(self.catalog).cases if self.result.cases else {}
        return [cases[id] for id in self.result.cases]

    @staticmethod
    def passes(case, answer):
        return check_answer(case, answer).label == "correct"


@pytest.fixture
def space(tmp_path):
    return Workspace(tmp_path)
