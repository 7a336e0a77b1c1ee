"""Defines the requests and responses of the FHIR server, apart from whatever carries them."""

import json
from collections.abc import Mapping
from typing import NamedTuple

FHIR_JSON = "application/fhir+json"


class Request(NamedTuple):
    method: str
    path: str
    query: str = ""
    body: bytes = b""
    host: str = "localhost"
    if_none_exist: str = ""
    if_match: str = ""


class Response(NamedTuple):
    status: int
    body: bytes = b""
    headers: Mapping[str, str] = {}


def json_response(
    status: int, value: object, media_type: str = FHIR_JSON, **headers: str
) -> Response:
    headers["Content-Type"] = f"{media_type}; charset=utf-8"
    return Response(status, json.dumps(value).encode(), headers)
