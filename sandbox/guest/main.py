"""Confines its own process, reports that, and then runs the code that the host sends."""

import json
import linecache
import os
import random
import resource
import site
import socket
import sys
import traceback
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from . import clock, network, syscalls

GENERATOR = "FHIRResourceBundleGenerator"
PARSE = "parse_clinical_text_to_fhir_bundle"
QUERY = "get_data_from_fhir_database"


class _Packages:
    """Finds the packages on offer without the folder they lie in, which holds the gold labels."""

    def __init__(self, folders: dict[str, str]) -> None:
        self._specs = {name: PathFinder.find_spec(name, [at]) for name, at in folders.items()}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return self._specs.get(name)


class _Missing(Exception):
    pass


def main(control_fd: int, proxy_fd: int) -> None:
    syscalls.die_with_parent()
    control = socket.socket(fileno=control_fd)
    commands = map(json.loads, control.makefile("rb"))
    _confine(next(commands), socket.socket(fileno=proxy_fd))
    control.sendall(b"{}\n")

    module = sys.modules["submission"] = ModuleType("submission")
    for command in commands:
        try:
            reply = _encoded(_execute(command, module))
        except _Missing as missing:
            reply = json.dumps({"failure": "undefined", "name": str(missing)})
        except BaseException as error:
            reply = json.dumps(_failure(error))
        control.sendall(reply.encode() + b"\n")


def _confine(settings: dict[str, Any], proxy_socket: socket.socket) -> None:
    # Looking for a module makes Python remember what its folders hold. Later it may not list them.
    PathFinder.find_spec("_")
    sys.meta_path.append(_Packages(settings["packages"]))
    network.route_through(proxy_socket)
    clock.fix(settings["now"])
    for name in settings["preload"]:
        import_module(name)
    if landlock := settings["landlock"]:
        sys.meta_path.append(_Packages({"sandlock": landlock["folder"]}))
        sandlock = import_module("sandlock")
        sandlock.confine(sandlock.Sandbox(**landlock["policy"]))
    for name, limit in settings["rlimits"].items():
        resource.setrlimit(getattr(resource, name), (limit, limit))
    syscalls.restrict()
    random.seed(0)
    site.setquit()  # Python started without `site`, which defines `exit`.


def _execute(command: dict[str, Any], module: ModuleType) -> object:
    if command["do"] == "load":
        code, name = command["arguments"]
        module.__file__ = sys.argv[0] = name
        linecache.cache[name] = (len(code), None, [f"{line}\n" for line in code.split("\n")], name)
        exec(compile(code, name, "exec"), vars(module))
        return None
    if command["do"] == "generate":
        base, patient, reports = command["arguments"]
        return _named(_named(module, GENERATOR)(base), PARSE)(patient, reports)
    rows = _named(module, QUERY)(*command["arguments"])
    # The other fields of a row may hold anything, dates and sets too.
    return [_ids(row) for row in rows] if isinstance(rows, list | tuple) else rows


def _ids(row: object) -> object:
    return {key: row.get(key) for key in ("id", "pxid")} if isinstance(row, dict) else row


def _named(owner: object, name: str) -> Any:
    if not hasattr(owner, name):
        raise _Missing(name)
    return getattr(owner, name)


def _encoded(value: object) -> str:
    try:
        return json.dumps({"value": value}, allow_nan=False)
    except (TypeError, ValueError, RecursionError) as error:
        return json.dumps({"failure": "not_json", "name": str(error)})


def _failure(error: BaseException) -> dict[str, object]:
    # Frames hold on to what filled the memory.
    traceback.clear_frames(error.__traceback__)
    report = traceback.TracebackException.from_exception(error, limit=-30)
    ours = os.path.dirname(__file__)  # noqa: PTH120 (importing pathlib would slow every start)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(ours)]
    failure, name = "raised", f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, ModuleNotFoundError):
        failure, name = "missing_import", error.name or str(error)
    elif isinstance(error, MemoryError):
        failure = "memory"
    return {"failure": failure, "name": name[:1000], "traceback": "".join(report.format())[-8000:]}
