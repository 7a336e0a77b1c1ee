"""Times the checks on a megabyte of answer, and on a quarter of it to show how time grows."""

import time
from typing import Any

from clinsuite.validators.answer import Answer
from clinsuite.validators.registry import compile_checks

MEGABYTE = 1_000_000
NUMBER = {"number": {"value": "5", "unit": "mg"}}
CHOICE = {"choice": {"correct": "B", "wrong": ["A", "C"]}}
ROWS: list[tuple[str, Any, str]] = [
    ("equals, combining marks", {"equals": "a"}, "\u0301\u0323"),
    ("number, a number in each sentence", NUMBER, "The daily dose for this patient is 5 mg. "),
    ("number, nothing but numbers", NUMBER, "5 "),
    ("choice, a letter in each sentence", CHOICE, "The answer is B. "),
    ("json.path, nothing but fences", {"json.path": "$.a"}, "```\n{}\n```\n"),
]


def seconds(spec: Any, piece: str, size: int) -> float:
    check, text = compile_checks([spec]), "a " + piece * (size // len(piece.encode()))
    start = time.process_time()
    check(Answer(text))
    return time.process_time() - start


def main() -> None:
    print("| Check and answer | 0.25 MB | 1 MB |\n|---|---|---|")
    for title, spec, piece in ROWS:
        times = (seconds(spec, piece, size) for size in (MEGABYTE // 4, MEGABYTE))
        print(f"| {title} | {' | '.join(f'{each:.2f} s' for each in times)} |")


if __name__ == "__main__":
    main()
