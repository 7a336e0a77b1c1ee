"""Reads a query strictly, so that no part of it is ignored."""

import re
from urllib.parse import parse_qsl

from clinsuite.fhir_server import criteria
from clinsuite.fhir_server.parameters import supported
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.search import Parameters, criteria_among
from clinsuite.fhir_server.store import Store

MAX_PARAMETERS = 100

# A + at the start of a value is a telephone number's, and one in an exponent is a sign.
_PLUS = re.compile(r"(?<=[=|,])\+|(?<=\d[eE])\+(?=\d)")


def parameters_in(query: str) -> Parameters:
    """Return each name with its value, even an empty one. The query need not be encoded."""
    pairs = parse_qsl(_PLUS.sub("%2B", query), keep_blank_values=True)
    if len(pairs) > MAX_PARAMETERS:
        raise Refusal(f"the query has more than {MAX_PARAMETERS} parameters")
    stripped = [(name.strip(), re.sub(r"(?<!\\), +", ",", value.strip())) for name, value in pairs]
    return [pair for pair in stripped if any(pair)]


def check_filled(store: Store, type: str, parameters: Parameters) -> None:
    """Refuse a parameter without a value, which would widen the search unnoticed."""
    for name, value in parameters:
        if value.strip(", "):
            continue
        # An unknown name or modifier is the more useful thing to say. Every type takes this value.
        if criteria_among([(name, value)]) and not name.startswith(("_include", "_revinclude")):
            criteria.selected(store, type, name, "true" if name.endswith(":missing") else "2000")
        raise Refusal(f"the search parameter {name!r} has no value")


def compartment(owner: str, id: str, type: str) -> tuple[str, str]:
    """Return the criterion that stands for the path `owner/id/type`."""
    codes = {"Patient": ("patient", "subject"), "Encounter": ("encounter", "context")}
    for code in codes.get(owner, ()):
        if code in supported(type) and owner in criteria.targets_of(type, code):
            return code, f"{owner}/{id}"
    raise Refusal(f"{type} cannot be searched below {owner}", advice=f"Search {type}?… instead.")
