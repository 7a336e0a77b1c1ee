"""Applies a JSON Patch (RFC 6902), in whichever wrapping it comes, or a FHIRPath Patch."""

import base64
import json
import re
from copy import deepcopy
from typing import Any

from clinsuite.fhir_server import fhirpath_patch
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.resources import Resource
from clinsuite.validators import strict_json

MAX_OPERATIONS = 100
MAX_BYTES = 4 * 2**20

_FORMS = (
    'Send {"patch": [{"op": "replace", "path": "/status", "value": "stopped"}]}, '
    "or a FHIRPath Patch as Parameters."
)


def patched(resource: Resource, body: Any) -> Resource:
    """Return a copy of the resource with the patch applied."""
    is_fhirpath = isinstance(body, dict) and body.get("resourceType") == "Parameters"
    operations = body.get("parameter") if is_fhirpath else _unwrapped(body)
    if not (isinstance(operations, list) and operations):
        raise Refusal("the body is not a patch", advice=_FORMS)
    if len(operations) > MAX_OPERATIONS:
        raise Refusal(f"the patch has more than {MAX_OPERATIONS} operations", 413)
    # The holder lets the empty path, which is the whole resource, be treated like any other.
    holder = {"": deepcopy(resource)}
    for number, operation in enumerate(operations):
        try:
            if not isinstance(operation, dict):
                raise Refusal("it is not an object", advice=_FORMS)
            if is_fhirpath:
                fhirpath_patch.apply(holder[""], operation)
            else:
                _apply(holder, operation)
            _check(holder.get(""), resource)
        except Refusal as refusal:
            raise refusal.within(f"operation[{number}]") from None
    return holder[""]


def _check(result: Any, original: Resource) -> None:
    if not isinstance(result, dict) or any(
        result.get(name) != original[name] for name in ("resourceType", "id")
    ):
        raise Refusal("a patch cannot change the resourceType or the id")
    if len(text := json.dumps(result)) > MAX_BYTES:
        raise Refusal(f"the resource would be larger than {MAX_BYTES // 2**20} MiB", 413)
    try:
        strict_json.loads(text)
    except ValueError as error:
        raise Refusal(f"the resource would be {error}") from None


def _unwrapped(body: Any) -> Any:
    if not isinstance(body, dict):
        return body
    if body.get("resourceType") == "Binary":
        try:
            return strict_json.loads(base64.b64decode(body.get("data", "")))
        except (TypeError, ValueError):
            raise Refusal("Binary.data is not a JSON Patch in base64", advice=_FORMS) from None
    if "op" in body:
        return [body]
    only = next(iter(body.values())) if len(body) == 1 else None
    is_patch = isinstance(only, list) and any(isinstance(o, dict) and "op" in o for o in only)
    return only if is_patch else None


def _apply(holder: dict[str, Any], operation: dict[str, Any]) -> None:
    op, path = operation.get("op"), operation.get("path")
    if op in ("move", "copy"):
        parent, step = _place(holder, source := operation.get("from"))
        if op == "move" and str(path).startswith(f"{source}/"):
            raise Refusal("an element cannot be moved into itself")
        value = parent.pop(step) if op == "move" else deepcopy(parent[step])
    elif op not in ("add", "replace", "test", "remove"):
        raise Refusal(f"op is {op!r:.80}, not add, remove, replace, move, copy or test")
    elif op != "remove" and "value" not in operation:
        raise Refusal(f"{op} needs a value")
    else:
        value = operation.get("value")
    is_new = op in ("add", "move", "copy")
    parent, step = _place(holder, path, is_new)
    if op == "test":
        if parent[step] != value or isinstance(parent[step], bool) != isinstance(value, bool):
            raise Refusal(f"the test failed: {path} is {json.dumps(parent[step]):.200}", 409)
    elif op == "remove":
        del parent[step]
    elif is_new and isinstance(parent, list):
        parent.insert(step, value)
    else:
        parent[step] = value


def _place(holder: dict[str, Any], pointer: object, is_new: bool = False) -> tuple[Any, Any]:
    """Return the object or array that a JSON Pointer leads into, and the name or index in it."""
    if not isinstance(pointer, str) or pointer[:1] not in ("", "/"):
        raise Refusal(f"the path {pointer!r:.200} is not a JSON Pointer, such as /status")
    names = pointer.split("/")
    parent: Any = holder
    for depth, name in enumerate(names, 1):
        may_be_new = is_new and depth == len(names)
        step: Any = name.replace("~1", "/").replace("~0", "~")
        if isinstance(parent, list):
            step = int(name) if re.fullmatch("0|[1-9][0-9]{0,8}", name) else len(parent)
            is_there = (name in ("-", str(step))) and step < len(parent) + may_be_new
        else:
            is_there = isinstance(parent, dict) and (may_be_new or step in parent)
        if not is_there:
            problem = f"the resource has nothing at {'/'.join(names[:depth]):.200}"
            raise Refusal(problem, 422, advice="Use the op add to set it as a whole.")
        if depth < len(names):
            parent = parent[step]
    return parent, step
