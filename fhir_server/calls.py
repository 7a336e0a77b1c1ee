"""Reads a request to the record server, whether it comes alone or as an entry of a Bundle."""

import json
import re
from typing import Any, NamedTuple
from urllib.parse import unquote

from clinsuite.fhir_server.queries import parameters_in
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.search import Parameters, check_format
from clinsuite.validators import strict_json

MAX_URL_LENGTH = 8000
MAX_BODY_BYTES = 4 * 2**20
METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")

_ABSOLUTE = re.compile(r"[a-zA-Z][\w+.-]*:|[/\\]{2}")
_FORMAT = ("_format", "_pretty")


class Call(NamedTuple):
    method: str
    steps: list[str]
    parameters: Parameters
    body: Any = None
    if_none_exist: object = None
    if_match: object = None
    full_url: object = None


def is_write(method: object, url: object) -> bool:
    """Return whether a request means to write, however malformed it is."""
    is_search = isinstance(url, str) and url.partition("?")[0].rstrip("/ ").endswith("/_search")
    return isinstance(method, str) and method.strip().upper() in METHODS[1:] and not is_search


def call_of(method: object, url: object, body: Any, base: str) -> Call:
    if not isinstance(method, str) or (method := method.strip().upper()) not in METHODS:
        raise Refusal(f"the method must be one of {', '.join(METHODS)}", 405)
    if not isinstance(url, str) or len(url) > MAX_URL_LENGTH or re.search("[\ud800-\udfff]", url):
        raise Refusal(f"the url must be Unicode text of at most {MAX_URL_LENGTH:,} characters")
    path, _, query = url.strip().partition("?")
    if f"{path}/".startswith(f"{base}/"):
        path = path.removeprefix(base)
    elif _ABSOLUTE.match(path):
        advice = "Give a URL relative to the server, such as Patient?name=Smith."
        raise Refusal(f"{path!r:.200} is not on this server", advice=advice)
    steps = [unquote(step) for step in path.split("/") if step]
    parameters = parameters_in(query)
    if steps[1:][-1:] == ["_search"] and method in ("GET", "POST"):
        method, steps, parameters, body = "GET", steps[:-1], parameters + _form(body), None
    if body and method in ("GET", "DELETE"):
        raise Refusal(f"{method} takes no body", advice="Put search parameters into the url.")
    check_format([pair for pair in parameters if pair[0] in _FORMAT])
    return Call(method, steps, [pair for pair in parameters if pair[0] not in _FORMAT], body)


def call_in(entry: object, base: str) -> Call:
    request = entry.get("request") if isinstance(entry, dict) else None
    if not isinstance(entry, dict) or not isinstance(request, dict):
        raise Refusal("an entry needs a request with method and url")
    call = call_of(request.get("method"), request.get("url"), entry.get("resource"), base)
    return call._replace(
        if_none_exist=request.get("ifNoneExist"),
        if_match=request.get("ifMatch"),
        full_url=entry.get("fullUrl"),
    )


def json_of(body: object) -> Any:
    """Return a copy of the body as plain JSON. Bytes and text are read as JSON."""

    def refuse(name: str) -> None:
        raise ValueError(f"an object has {name!r:.80} twice")

    if body is None or body in ("", b""):
        return None
    try:
        text = body if isinstance(body, str | bytes) else json.dumps(body, ensure_ascii=False)
        if len(text) > MAX_BODY_BYTES:
            raise Refusal(f"the body is larger than {MAX_BODY_BYTES // 2**20} MiB", 413)
        value = strict_json.loads(text, refuse)
        json.dumps(value, ensure_ascii=False).encode()  # This fails on a lone surrogate.
    except (TypeError, ValueError, RecursionError) as error:
        raise Refusal(f"the body is not JSON ({error})") from None
    return value


def _form(body: Any) -> Parameters:
    """Return the search parameters in the body of `POST Type/_search`."""
    if not body:
        return []
    if not isinstance(body, dict) or len(json.dumps(body)) > MAX_URL_LENGTH:
        raise Refusal("the body of _search must be a short object of search parameters")
    return [
        (name, value if isinstance(value, str) else json.dumps(value))
        for name, given in body.items()
        for value in (given if isinstance(given, list) and given else [given])
    ]
