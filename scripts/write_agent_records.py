"""Writes the synthetic records of series 7, one file for each language.

    uv run python scripts/write_agent_records.py [FOLDER]

Every run gives the same bytes. The cases name ids and values of these records, so run
`suite lint --series 7` after a change.
"""

import gzip
import json
import sys
from pathlib import Path

from agent_records.hospital import records
from agent_records.terms import LANGUAGES

FOLDER = Path(__file__).resolve().parents[1] / "catalog" / "series-7"


def main(folder: Path) -> None:
    for number, language in enumerate(LANGUAGES):
        lines = [
            json.dumps(resource, ensure_ascii=False, separators=(",", ":")) + "\n"
            for resource in records(number)
        ]
        path = folder / f"_records_{language}.ndjson.gz"
        path.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
        print(f"{path}: {len(lines)} resources")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else FOLDER)
