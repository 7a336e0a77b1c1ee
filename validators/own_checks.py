"""Loads the user's own checks from the Python files that their configuration names."""

import sys
import traceback
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from types import ModuleType
from typing import Any

from clinsuite.validators.answer import Answer
from clinsuite.validators.cleaning import storable
from clinsuite.validators.evidence import Finding, evidence
from clinsuite.validators.registry import COMBINATORS, CheckError, NoResult, all_checks, name_of


def load_checks(paths: Sequence[Path]) -> dict[str, Callable[..., Finding]]:
    """Run each file, and return its functions that are decorated with `check`."""
    checks: dict[str, Callable[..., Finding]] = {}
    for path in dict.fromkeys(paths):
        declared = {value: name for value in _run(path).values() if (name := name_of(value))}
        if not declared:
            raise CheckError(f"{path}: no function is decorated with @check")
        for function, name in declared.items():
            if name in checks or name in COMBINATORS or name in all_checks():
                raise CheckError(f"{path}: there is a check named `{name}` already")
            checks[name] = _guarded(name, function, path)
    return checks


def _run(path: Path) -> dict[str, Any]:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise CheckError(f"{path}: {error.strerror}") from None
    module = ModuleType(f"clinsuite_checks_{path.stem}")
    module.__file__ = str(path)
    # Dataclasses and pydantic look up their module by name.
    sys.modules[module.__name__] = module
    try:
        exec(compile(source, str(path), "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise CheckError(_described(error, path)) from None
    return vars(module)


def _guarded(name: str, function: Callable[..., Any], path: Path) -> Callable[..., Finding]:
    @wraps(function)
    def run(answer: Answer, /, **parameters: Any) -> Finding:
        try:
            result = function(answer.body, **parameters)
        except (Exception, SystemExit) as error:
            raise NoResult(_described(error, path)) from None
        match result:
            case bool(holds) | (bool(holds), ""):
                key = "rubric.own_holds" if holds else "rubric.own_fails"
                return Finding(holds, (evidence(key, name=name),))
            case (bool(holds), str(reason)):
                text = storable(reason)
                return Finding(holds, (evidence("rubric.own_check", name=name, reason=text),))
        raise NoResult(
            f"{path}: it returned {result!r:.80}. Return True or False, alone or with a reason."
        )

    return run


def _described(error: BaseException, path: Path) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    return f"{path}{f', line {lines[-1]}' if lines else ''}: {type(error).__name__}: {error}"
