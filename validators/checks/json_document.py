"""An answer as a JSON value: one parse for all checks."""

import json
import math
from collections import Counter
from typing import Any, NamedTuple, NoReturn

from clinsuite.validators.answer import Answer
from clinsuite.validators.cleaning import storable
from clinsuite.validators.evidence import Evidence, evidence
from clinsuite.validators.fences import JSON

MAX_DEPTH = 100


class Json(NamedTuple):
    value: Any
    ambiguity: Evidence | None
    """Names a key that an object has twice."""


def read_json(answer: Answer) -> Json | Evidence:
    """Return the answer's value, or why it has none. It is meant for `Answer.derived`."""
    document = answer.document(JSON)
    is_all = document[0] == answer.body
    return answer.derived(read_only_json) if is_all else _parse(*document)


def read_only_json(answer: Answer) -> Json | Evidence:
    """Return the same of an answer that may hold nothing else."""
    return _parse(answer.body, answer.lines_above_body)


def _parse(text: str, lines_above: int) -> Json | Evidence:
    repeated: list[str] = []

    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(members := dict(pairs)) < len(pairs):
            repeated.append(Counter(key for key, _ in pairs).most_common(1)[0][0])
        return members

    too_deep = evidence("fhir.too-deep", limit=MAX_DEPTH)
    try:
        value = json.loads(
            text, object_pairs_hook=mapping, parse_constant=_refuse, parse_float=_finite
        )
    except json.JSONDecodeError as error:
        line = error.lineno + lines_above
        return evidence("structure.not_json", problem=error.msg, line=line)
    except ValueError as error:
        return evidence("structure.not_json", problem=error)
    except RecursionError:  # The parser reaches several times MAX_DEPTH.
        return too_deep
    if _is_too_deep(value):
        return too_deep
    if repeated:
        return Json(value, evidence("structure.repeated_key", name=storable(repeated[0])))
    return Json(value, None)


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not a JSON value")


def _finite(written: str) -> float:
    if math.isinf(number := float(written)):
        raise ValueError(f"{written} is out of range")
    return number


def _is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [
            member
            for item in level
            if isinstance(item, dict | list)
            for member in (item.values() if isinstance(item, dict) else item)
        ]
    return any(isinstance(item, dict | list) for item in level)
