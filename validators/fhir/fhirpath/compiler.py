"""Turns a parsed expression into closures, and refuses what could never work."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType

from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.fhirpath import limits, logic
from clinsuite.validators.fhir.fhirpath.errors import EvaluationError, ExpressionError
from clinsuite.validators.fhir.fhirpath.fhir import VALIDATING
from clinsuite.validators.fhir.fhirpath.functions import FUNCTIONS
from clinsuite.validators.fhir.fhirpath.iteration import ITERATING, Scope, Step
from clinsuite.validators.fhir.fhirpath.operators import OPERATORS
from clinsuite.validators.fhir.fhirpath.parser import Term, parse
from clinsuite.validators.fhir.fhirpath.values import (
    SYSTEM_TYPE_NAMES,
    Items,
    is_type,
    optional,
    single,
    truth,
)
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import nearest
from clinsuite.validators.registry import NoResult

_BUILT_IN_VARIABLES: dict[str, Step] = {
    "$this": lambda scope: scope.this,
    "$index": lambda scope: (scope.index,),
    "$total": lambda scope: scope.total,
    "context": lambda scope: (scope.context,),
    "resource": lambda scope: (scope.context.resource,),
    "rootResource": lambda scope: (scope.context.container,),
}
_CONSTANTS = {
    "ucum": "http://unitsofmeasure.org",
    "sct": "http://snomed.info/sct",
    "loinc": "http://loinc.org",
}
_TYPE_FUNCTIONS = ("ofType", "as", "is")
_COMPUTING_TEXT = frozenset(
    {"+", "&", "sum", "join", "replace", "replaceMatches", "substring", "upper", "lower", "trim"}
    | {"split", "toString"}
)
_PATTERN_FUNCTIONS = ("matches", "matchesFull", "replaceMatches")


@dataclass(frozen=True, slots=True)
class Expression:
    source: str
    names: frozenset[str]
    """Of the elements that it reads."""
    variables: frozenset[str]
    """Those that the caller must give."""
    _step: Step

    def evaluate(self, node: Node, variables: Mapping[str, Items] = MappingProxyType({})) -> Items:
        if self.variables and (missing := self.variables - variables.keys()):
            raise EvaluationError(f"%{min(missing)} is not defined")
        try:
            return self._step(Scope(node, variables, [0]))
        except (MemoryError, RecursionError) as error:
            # The limits bound each step, but not what is left of this computer's memory.
            raise NoResult(f"the expression ran out of memory ({type(error).__name__})") from None
        except (ArithmeticError, ValueError) as error:
            raise EvaluationError(f"a value is out of range ({type(error).__name__})") from None


@lru_cache(maxsize=4096)
def compile_expression(source: str, definitions: Definitions) -> Expression:
    """Return the expression, whose element and type names the definitions must know."""
    compiler = _Compiler(definitions)
    try:
        step = compiler.compile(parse(source))
    except RecursionError:
        raise ExpressionError("too long or nested too deeply") from None
    return Expression(source, frozenset(compiler.names), frozenset(compiler.variables), step)


def _unknown(what: str, name: str, known: Collection[str]) -> ExpressionError:
    hint = nearest(name, known)
    return ExpressionError(f"unknown {what} `{name}`." + (hint and f" Did you mean `{hint}`?"))


class _Compiler:
    def __init__(self, definitions: Definitions) -> None:
        self.definitions = definitions
        self.names: set[str] = set()
        self.variables: set[str] = set()

    def compile(self, term: Term | None) -> Step:
        if term is None:
            return _BUILT_IN_VARIABLES["$this"]
        if term.kind == "literal":
            items = optional(term.value)
            return lambda scope: items
        if term.kind == "variable":
            return self._variable(term.name)
        if test := self._direct_test(term):
            return logic.as_step(test)
        if term.kind == "operator":
            apply, (left, right) = OPERATORS[term.name], map(self.compile, term.arguments)
            return _metered(term.name, lambda scope: apply(left(scope), right(scope)))
        if term.kind == "call":
            return _metered(term.name, self._call(term))
        if term.target is None and term.name[:1].isupper():
            return _type_function("ofType", self.compile(None), term, self.definitions)
        # A misspelt name would quietly select nothing.
        if term.name not in self.definitions.element_names:
            raise _unknown("element", term.name, self.definitions.element_names)
        self.names.add(term.name)
        target = self.compile(term.target) if term.target else None
        return _member(target, term.name, is_plain=term.name not in self.definitions.choice_names)

    def _test(self, term: Term | None) -> logic.Test:
        if term and (test := self._direct_test(term)):
            return test
        step = self.compile(term)
        return lambda scope: truth(step(scope))

    def _direct_test(self, term: Term) -> logic.Test | None:
        name, arguments = term.name, term.arguments
        if term.kind == "operator" and name in logic.LOGICAL:
            return logic.logical(name, *map(self._test, arguments))
        if term.kind == "operator" and name in ("=", "!=") and type(arguments[1].value) is str:
            test = logic.equals_text(self.compile(arguments[0]), arguments[1].value)
            return test if name == "=" else logic.negation(test)
        if term.kind != "call" or arguments or name not in ("not", "empty", "exists"):
            return None
        if name == "not":
            return logic.negation(self._test(term.target))
        target, if_empty = self.compile(term.target), name == "empty"
        return lambda scope: (not target(scope)) is if_empty

    def _variable(self, name: str) -> Step:
        if name in _BUILT_IN_VARIABLES:
            return _BUILT_IN_VARIABLES[name]
        if name.startswith("$"):
            raise _unknown("variable", name, _BUILT_IN_VARIABLES)
        if name in _CONSTANTS:
            constant = (_CONSTANTS[name],)
            return lambda scope: scope.variables.get(name, constant)
        self.variables.add(name)
        return lambda scope: scope.variables[name]

    def _call(self, term: Term) -> Step:
        name, target = term.name, self.compile(term.target)
        signature = FUNCTIONS.get(name) or ITERATING.get(name) or VALIDATING.get(name)
        if signature is None and name not in _TYPE_FUNCTIONS:
            raise _unknown("function", name, [*FUNCTIONS, *ITERATING, *_TYPE_FUNCTIONS])
        least, most = signature[1:] if signature else (1, 1)
        if not least <= len(term.arguments) <= most:
            wanted = least if least == most else f"{least} to {most}"
            raise ExpressionError(f"`{name}` takes {wanted} argument(s), not {len(term.arguments)}")
        if signature is None:
            return _type_function(name, target, term.arguments[0], self.definitions)
        if name in _PATTERN_FUNCTIONS and isinstance(pattern := term.arguments[0].value, str):
            try:
                re.compile(pattern, re.DOTALL)
            except re.error as error:
                raise ExpressionError(f"not a regular expression: {pattern} ({error})") from None
        function, steps = signature[0], [self.compile(argument) for argument in term.arguments]
        if name not in FUNCTIONS:
            return lambda scope: function(scope, target(scope), *steps)
        if not steps:
            return lambda scope: function(target(scope))
        return lambda scope: function(target(scope), *[step(scope) for step in steps])


def _metered(name: str, step: Step) -> Step:
    """Return the step, which counts the text that it computes against the evaluation's limit."""

    def counting(scope: Scope) -> Items:
        items = step(scope)
        if items and type(items[0]) is str:
            scope.characters[0] += sum(map(len, items))
            limits.check_characters(scope.characters[0])
        return items

    return counting if name in _COMPUTING_TEXT else step


def _member(target: Step | None, name: str, is_plain: bool) -> Step:
    def step(scope: Scope) -> Items:
        items = target(scope) if target else scope.this
        if len(items) == 1 and is_plain and type(item := items[0]) is Node:
            return item.children.get(name, ())
        found: list[Node] = []
        for item in items:
            found += _children(item, name)
            if len(found) > limits.MAX_VALUES:
                limits.check_values(len(found))
        return found

    return step


def _children(item: object, name: str) -> Items:
    if type(item) is not Node:
        return ()
    if found := item.children.get(name):
        return found
    field = item.structure.fields.get(name)
    if field is None or field.name == name:
        return ()
    # valueQuantity, as short for value.ofType(Quantity)
    return [child for child in item.all(field.name) if child.field is field]


def _type_function(function: str, target: Step, type_term: Term, definitions: Definitions) -> Step:
    name, namespace = type_term.name, type_term.target
    if type_term.kind != "member" or (namespace and namespace.name not in ("FHIR", "System")):
        raise ExpressionError(f"`{function}` needs the name of a type")
    if not definitions.is_type(name) and name not in SYSTEM_TYPE_NAMES:
        raise _unknown("type", name, definitions.resource_types)
    if function != "is":
        return lambda scope: [item for item in target(scope) if is_type(item, name)]

    def step(scope: Scope) -> Items:
        items = target(scope)
        single(items)
        return [is_type(item, name) for item in items]

    return step
