"""Runs tasks on a worker. Expected faults come back as values, so that Dask logs none of them."""

import asyncio
import pickle
import threading
from collections.abc import Callable, Sequence
from functools import lru_cache
from importlib.metadata import version
from typing import Any, TypeVar

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.judges.core import Attempt, Context, Host
from clinsuite.judges.grades import Grade
from clinsuite.runners.clients.base import CallError
from clinsuite.runners.clients.routes import open_client
from clinsuite.runners.graders import Graders
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.validators.registry import NoResult

_T = TypeVar("_T")
_lock = threading.Lock()
_graders: dict[Context, Graders] = {}


def release() -> str:
    return version("clinsuite")


def result_or_error(function: Callable[..., _T], *arguments: Any) -> _T | Exception:
    try:
        return function(*arguments)
    except (InputError, CallError, NoResult) as error:
        return error


def check_model(spec: ModelSpec) -> None:
    asyncio.run(open_client(spec).close())


def prepare(cases: list[Case], context: Context) -> None:
    with _lock:
        if earlier := _graders.pop(context, None):
            earlier.close()
    _graders_for(context).prepare(cases)


def run(function: Callable[..., _T], arguments: Sequence[Any], context: Context) -> _T:
    return function(*arguments, Host(context))


def assess(answers: list[tuple[bytes, Attempt]], context: Context) -> list[Grade | Exception]:
    """Return each attempt's grade, or why it has none. One failed check spoils no other."""
    graders, read = _graders_for(context), [(_case(case), attempt) for case, attempt in answers]
    results = graders.assess_first(read)
    return results + [result_or_error(graders.assess, *answer) for answer in read[len(results) :]]


@lru_cache(1000)
def _case(pickled: bytes) -> Case:
    """Return the same object for the same case, so that its checks are compiled once."""
    case: Case = pickle.loads(pickled)
    return case


def _graders_for(context: Context) -> Graders:
    with _lock:
        return _graders.setdefault(context, Graders(context))
