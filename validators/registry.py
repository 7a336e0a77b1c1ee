"""Declares named checks, and turns a case's mention of one into a function."""

import difflib
import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from importlib import import_module
from typing import Any, TypeVar, get_type_hints, overload

from pydantic import ConfigDict, PydanticUserError, TypeAdapter, ValidationError

from clinsuite.validators.answer import Answer
from clinsuite.validators.cleaning import storable
from clinsuite.validators.evidence import Finding

Check = Callable[[Answer], Finding]
OwnChecks = Mapping[str, Callable[..., Finding]]
_Function = TypeVar("_Function", bound=Callable[..., Any])

# Searched in this order until a name is found, so a case loads only the libraries it needs.
BUILT_IN_MODULES = (
    "clinsuite.validators.checks.general",
    "clinsuite.validators.checks.listing",
    "clinsuite.validators.checks.unconverted",
    "clinsuite.validators.checks.tools",
    "clinsuite.validators.checks.xml",
    "clinsuite.validators.checks.fhir_xml",
    "clinsuite.validators.checks.bundle",
    "clinsuite.validators.checks.observation",
    "clinsuite.validators.checks.hfir",
    "clinsuite.validators.fhir.checks",
    "clinsuite.validators.checks.fhir_values",
    "clinsuite.validators.checks.structured",
    "clinsuite.validators.checks.schemas",
)
COMBINATORS = ("all", "any", "not", "judge")
CONFLICT = "clinsuite_conflict"
"""A check's attribute of this name is a function that says why its arguments conflict, if so."""

_NAME = "clinsuite_check"
_functions: dict[str, Callable[..., Any]] = {}


class CheckError(Exception):
    """A case names a check that does not exist, or gives it the wrong parameters."""


class NoResult(Exception):
    """A check ran out of time or crashed. That says nothing of the answer, so it is no grade."""


@overload
def check(name: str) -> Callable[[_Function], _Function]: ...
@overload
def check(name: _Function) -> _Function: ...
def check(name: str | Callable[..., Any]) -> Any:
    """Declare a function as a check, as `@check` under its own name or as `@check("name")`.

    Your own check gets the answer's text, trimmed and without an enclosing code fence, and
    returns a bool, or a bool and a reason. A built-in one gets an Answer and returns a Finding.
    Further parameters arrive as the text in the case file, converted to their annotated types.
    """
    if not isinstance(name, str):
        return check(name.__name__)(name)

    def declare(function: _Function) -> _Function:
        vars(function)[_NAME] = name
        # A user's check is known only where their configuration names its file.
        if function.__module__.startswith("clinsuite.validators."):
            _functions[name] = function
        return function

    return declare


def name_of(value: object) -> str | None:
    """Return the name under which a function was declared as a check."""
    return vars(value).get(_NAME) if inspect.isfunction(value) else None


def all_checks() -> dict[str, Callable[..., Any]]:
    for module in BUILT_IN_MODULES:
        import_module(module)
    return dict(sorted(_functions.items()))


def compile_checks(specs: Sequence[Any], own: OwnChecks | None = None) -> Check:
    """Return one check that holds when all of `specs` hold."""
    parts = [_compile(spec, own or {}) for spec in specs]
    return parts[0] if len(parts) == 1 else partial(_combined, parts, False)


def names_in(specs: Sequence[Any]) -> set[str]:
    """Return the name of every check and combinator that `specs` mention."""
    names = {spec for spec in specs if isinstance(spec, str)}
    for spec in specs:
        for name, given in spec.items() if isinstance(spec, dict) else ():
            names |= {name, *(names_in(_listed(given)) if name in COMBINATORS else ())}
    return names


def negated(check: Check) -> Check:
    def run(answer: Answer) -> Finding:
        finding = check(answer)
        open_to = frozenset(not value for value in finding.open_to)
        return Finding(_not(finding.holds), finding.evidence, open_to, _not(finding.presumed))

    return run


def _not(value: bool | None) -> bool | None:
    return None if value is None else not value


def _joined(values: list[bool | None], decisive: bool) -> bool | None:
    return decisive if decisive in values else None if None in values else not decisive


def combine(findings: Iterable[Finding], decisive: bool = False) -> Finding:
    """Return the three-valued `and`, or `or` if `decisive`, with the evidence that decides."""
    findings = list(findings)
    holds = _joined([item.holds for item in findings], decisive)
    open_to = {decisive} if any(item.can_be(decisive) for item in findings) else set()
    if all(item.can_be(not decisive) for item in findings):
        open_to.add(not decisive)
    deciding = [item for item in findings if not item.can_be(not decisive)] or findings
    # Checks that share a parse report the same fault.
    unique = {(e.key, e.line, e.path, *e.args.values()): e for f in deciding for e in f.evidence}
    found = tuple(unique.values())
    if holds is not None:
        return Finding(holds, found)
    presumed = _joined([item.reported for item in findings], decisive)
    return Finding(None, found, frozenset(open_to), presumed)


def _combined(checks: list[Check], decisive: bool, answer: Answer) -> Finding:
    return combine([check(answer) for check in checks], decisive)


def _listed(given: Any) -> list[Any]:
    return given if isinstance(given, list) else [given]


def _compile(spec: Any, own: OwnChecks) -> Check:
    if isinstance(spec, str):
        spec = {spec: {}}
    if not isinstance(spec, dict) or len(spec) != 1:
        raise CheckError(f"expected a check's name or `name: parameters`, found {spec!r}")
    ((name, given),) = spec.items()
    if name == "judge":
        return lambda answer: Finding(None)
    if name in COMBINATORS:
        parts = [_compile(part, own) for part in _listed(given or [])]
        if not parts:
            raise CheckError(f"`{name}` needs at least one check")
        combined = parts[0] if len(parts) == 1 else partial(_combined, parts, name == "any")
        return negated(combined) if name == "not" else combined
    function = own[name] if name in own else _function(name, own)
    return partial(_run, name, function, _arguments(name, function, given))


def _run(
    name: str, function: Callable[..., Finding], arguments: dict[str, Any], answer: Answer
) -> Finding:
    try:
        return function(answer, **arguments)
    except Exception as error:
        cause = error if isinstance(error, NoResult) else f"{type(error).__name__}: {error}"
        raise NoResult(storable(f"the check `{name}` gave no result: {cause}")) from error


def _function(name: str, own: OwnChecks) -> Callable[..., Any]:
    for module in BUILT_IN_MODULES:
        if name in _functions:
            break
        import_module(module)
    if name not in _functions:
        nearest = difflib.get_close_matches(name, [*_functions, *own, *COMBINATORS], n=1)
        hint = f" Did you mean `{nearest[0]}`?" if nearest else ""
        raise CheckError(
            f"unknown check `{name}`.{hint} Your own checks load from `checks` in suite.toml."
        )
    return _functions[name]


def _arguments(name: str, function: Callable[..., Any], given: Any) -> dict[str, Any]:
    try:
        parameters = parameters_of(function)
    except (NameError, PydanticUserError) as error:
        raise CheckError(f"`{name}`: a parameter's annotation cannot be used ({error})") from None
    if not isinstance(given, dict):
        if not parameters:
            raise CheckError(f"`{name}` takes no parameters")
        given = {next(iter(parameters)): given}
    arguments = {}
    for key, value in given.items():
        if key not in parameters:
            known = ", ".join(parameters) or "none"
            raise CheckError(f"`{name}` has no parameter `{key}`. It takes: {known}")
        try:
            arguments[key] = parameters[key][0].validate_python(value)
        except ValidationError as error:
            problem = error.errors()[0]["msg"].removeprefix("Value error, ")
            raise CheckError(f"`{name}`, parameter `{key}`: {problem}") from None
    for key, (_, required) in parameters.items():
        if required and key not in arguments:
            raise CheckError(f"`{name}` needs the parameter `{key}`")
    if (conflict := vars(function).get(CONFLICT)) and (problem := conflict(**arguments)):
        raise CheckError(f"`{name}`: {problem}")
    return arguments


@cache
def parameters_of(function: Callable[..., Any]) -> dict[str, tuple[TypeAdapter[Any], bool]]:
    """Return each parameter's converter, and whether it is required."""
    hints = get_type_hints(function, include_extras=True)
    config = ConfigDict(arbitrary_types_allowed=True)
    return {
        name: (
            TypeAdapter(hints.get(name, Any), config=config),
            parameter.default is parameter.empty,
        )
        for name, parameter in list(inspect.signature(function).parameters.items())[1:]
    }
