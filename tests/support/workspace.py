"""A user's folder with a small catalogue, and runs in it against the scripted server."""

from pathlib import Path

from clinsuite import Suite
from clinsuite.catalog.hashing import prompt_hash
from clinsuite.catalog.loader import load_catalog
from clinsuite.running.runs import RunRequest, run_cases
from clinsuite.settings import load_settings
from clinsuite.store.store import Store

GOOD = "Aspirin 100 mg"
PLAIN = "must:\n  - text: Names aspirin\n    checks: [{contains: Aspirin}]\n"
JUDGED = (
    PLAIN
    + "  - Gives a dose\n  - Is short\n"
    + "fail:\n  - Invents a drug\njudge: {instruction: Check the drug.}\n"
)


class Workspace:
    def __init__(self, folder, server):
        self.folder, self.server = Path(folder), server
        self.cases = self.folder / "cases" / "series-1"
        self.cases.mkdir(parents=True)
        self.configure()

    def configure(self, toml=""):
        text = f'catalog = "cases"\nstore = "store.sqlite"\nout = "report"\n{toml}'
        (self.folder / "suite.toml").write_text(text, "utf-8")

    def add_case(self, id="A", body=JUDGED, prompt=None):
        prompt = prompt or f"Which drug does patient {id} take?"
        (self.cases / f"{id}.txt").write_text(prompt, "utf-8")
        head = f"language: en\nprompt_sha256: {prompt_hash(prompt)}\n"
        (self.cases / f"{id}.yaml").write_text(head + body, "utf-8")

    def settings(self, **given):
        return load_settings(self.folder / "suite.toml", **{"api_base": self.server.url, **given})

    def catalog(self):
        return load_catalog(self.folder / "cases")

    def run(self, models=("openai/m",), judges=(), settings=None, **request):
        request = RunRequest(models, judges, **{"trust_judge": True, **request})
        cases = list(self.catalog().cases.values())
        return run_cases(cases, self.settings(**settings or {}), request)

    def suite(self):
        return Suite(self.folder / "suite.toml", api_base=self.server.url)

    def store(self):
        return Store.open(self.folder / "store.sqlite", create=False)

    def runs(self):
        with self.store() as store:
            return list(store.runs(self.catalog().cases.values()))

    def only_run(self):
        (run,) = self.runs()
        return run

    def arguments(self, *more, command="run"):
        return [command, "--model", "openai/m", "--api-base", self.server.url, *map(str, more)]
