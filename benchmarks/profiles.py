"""Times validation against a guide: its examples, and Bundles of growing size.

python benchmarks/profiles.py DEPENDENCY.tgz… GUIDE.tgz
"""

import argparse
import json
import statistics
import tarfile
import time
from pathlib import Path
from typing import Any

from clinsuite.validators.fhir import Definitions, validate
from clinsuite.validators.fhir.guides import load_guides


def examples_in(package: Path) -> list[dict[str, Any]]:
    with tarfile.open(package) as archive:
        wanted = (m for m in archive if "/example" in m.name and "/." not in m.name)
        return [json.load(file) for file in map(archive.extractfile, wanted) if file]


def cpu_seconds(document: dict[str, Any], definitions: Definitions, rounds: int) -> float:
    text, times = json.dumps(document), []
    for _ in range(rounds):
        started = time.process_time()
        result = validate(text, definitions)
        times.append(time.process_time() - started)
    assert all(issue.rule != "too-large" for issue in result.errors)
    return min(times)


def bundle(resources: list[dict[str, Any]], size: int) -> dict[str, Any]:
    chosen = (resources[n % len(resources)] | {"id": f"r{n}"} for n in range(size))
    entries = [
        {"fullUrl": f"http://example.org/{own['resourceType']}/{own['id']}", "resource": own}
        for own in chosen
    ]
    return {"resourceType": "Bundle", "type": "collection", "entry": entries}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="+", type=Path)
    packages = parser.parse_args().packages
    definitions = load_guides(list(map(str, packages))).definitions
    examples = examples_in(packages[-1])
    times = [1000 * cpu_seconds(example, definitions, 3) for example in examples]
    print(f"{len(times)} examples: median {statistics.median(times):.1f} ms, most {max(times):.1f}")
    single = [own for own in examples if len(json.dumps(own)) < 10_000 and "entry" not in own]
    for size in (100, 1_000, 10_000):
        seconds = cpu_seconds(bundle(single, size), definitions, 1)
        print(f"{size:,} entries: {seconds:.2f} s, {1000 * seconds / size:.2f} ms each")


if __name__ == "__main__":
    main()
