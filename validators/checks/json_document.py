"""Reads an answer as a JSON value, once for all checks."""

import json
from typing import Any, NamedTuple

from clinsuite.validators import strict_json
from clinsuite.validators.answer import Answer
from clinsuite.validators.cleaning import storable
from clinsuite.validators.evidence import Evidence, evidence
from clinsuite.validators.fences import JSON


class Json(NamedTuple):
    value: Any
    ambiguity: Evidence | None
    """This names a key that an object has twice."""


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
    try:
        value = strict_json.loads(text, on_repeat=repeated.append)
    except json.JSONDecodeError as error:
        line = error.lineno + lines_above
        return evidence("structure.not_json", problem=error.msg, line=line)
    except strict_json.TooDeepError:
        return evidence("fhir.too-deep", limit=strict_json.MAX_DEPTH)
    except ValueError as error:
        return evidence("structure.not_json", problem=error)
    if repeated:
        return Json(value, evidence("structure.repeated_key", name=storable(repeated[0])))
    return Json(value, None)
