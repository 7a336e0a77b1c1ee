"""Times the grading of series 5 on Bundles that repeat the reference answer's resources.

A Bundle of 5,000 resources takes 0.2 to 0.5 s on one core.
"""

import argparse
import json
import time

from clinsuite.authoring.checking import check_answer
from clinsuite.catalog.loader import load_catalog
from clinsuite.kinds.rubric.case import RubricCase


def repeated(reference: str, count: int) -> str:
    bundle = json.loads(reference)
    patient, *others = bundle["entry"]
    entries = [patient, *others]
    for number in range(count - len(entries)):
        # Names differ, so that no cache answers for them.
        text = json.dumps(others[number % len(others)]).replace('"text": "', f'"text": "{number} ')
        url = f"urn:uuid:00000000-0000-4000-8000-{number:012}"
        entries.append(json.loads(text) | {"fullUrl": url})
    return json.dumps(bundle | {"entry": entries})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[500, 5000])
    sizes = parser.parse_args().sizes
    for case in load_catalog().cases.values():
        is_timed = case.series == 5 and case.language == "en" and "json" in case.categories
        if is_timed and isinstance(case, RubricCase):
            check_answer(case, case.reference)
            for size in sizes:
                answer, start = repeated(case.reference, size), time.process_time()
                check_answer(case, answer)
                print(f"{case.id}, {size} resources: {time.process_time() - start:.2f} s")


if __name__ == "__main__":
    main()
