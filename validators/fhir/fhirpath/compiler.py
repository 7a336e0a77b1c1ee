"""Turns a parsed expression into closures, and refuses what could never work."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache, partial
from types import MappingProxyType

from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.fhirpath import limits, logic, navigation, variables
from clinsuite.validators.fhir.fhirpath.errors import (
    EvaluationError,
    ExpressionError,
    LimitError,
    unknown,
)
from clinsuite.validators.fhir.fhirpath.functions import (
    FUNCTIONS,
    SCOPED,
    fhir,
    iteration,
    patterns,
    utility,
)
from clinsuite.validators.fhir.fhirpath.navigation import TYPE_FUNCTIONS
from clinsuite.validators.fhir.fhirpath.operators import OPERATORS, signed
from clinsuite.validators.fhir.fhirpath.parser import Term, parse
from clinsuite.validators.fhir.fhirpath.scope import CLOCK, Scope, Step
from clinsuite.validators.fhir.fhirpath.values import Items, TypeInfo, optional, truth
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.registry import NoResult

_COMPUTING_TEXT = frozenset(
    {"+", "&", "sum", "join", "replace", "replaceMatches", "substring", "upper", "lower", "trim"}
    | {"split", "toString", "encode", "decode", "escape", "unescape"}
)
_ARGUMENT_COUNTS = {
    **{name: signature[1:] for name, signature in (FUNCTIONS | SCOPED).items()},
    **dict.fromkeys(TYPE_FUNCTIONS, (1, 1)),
    "sort": (0, limits.MAX_ARGUMENTS),
}


@dataclass(frozen=True, slots=True)
class Expression:
    source: str
    names: frozenset[str]
    """Of the elements that it reads."""
    variables: frozenset[str]
    """Those that the caller must give."""
    reads_clock: bool
    """Whether its result may depend on when it is evaluated."""
    _step: Step

    def evaluate(self, node: Node, variables: Mapping[str, Items] = MappingProxyType({})) -> Items:
        if self.variables and (missing := self.variables - variables.keys()):
            raise EvaluationError(f"%{min(missing)} is not defined")
        if self.reads_clock:
            variables = {**variables, CLOCK: (datetime.now().astimezone(),)}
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
    return _Compiler(definitions, is_invariant=False).expression(source)


@lru_cache(maxsize=4096)
def compile_invariant(source: str, definitions: Definitions) -> Expression:
    """Return a guide's expression, read as HL7's validator reads it for R4.

    An unknown element selects nothing, `is` takes several items, `ofType(string)` leaves out
    `code`, a primitive has a `value`, and `extension()` finds modifier extensions too.
    """
    return _Compiler(definitions, is_invariant=True).expression(source)


class _Compiler:
    def __init__(self, definitions: Definitions, is_invariant: bool) -> None:
        self.definitions = definitions
        self.is_invariant = is_invariant
        self.names: set[str] = set()
        self.variables: set[str] = set()
        self.called: set[str] = set()
        self.defined: list[str | None] = []
        """The variables of `defineVariable` that are in scope. None has a computed name."""

    def expression(self, source: str) -> Expression:
        try:
            step = self.compile(parse(source))
        except RecursionError:
            raise ExpressionError("too long or nested too deeply") from None
        reads_clock = not self.called.isdisjoint(utility.CLOCK_FUNCTIONS)
        return Expression(
            source, frozenset(self.names), frozenset(self.variables), reads_clock, step
        )

    def compile(self, term: Term | None) -> Step:
        """Compile a whole chain of calls, at whose end the variables that it defines are gone."""
        count = len(self.defined)
        step = self._link(term)
        if len(self.defined) == count:
            return step
        del self.defined[count:]

        def scoped(scope: Scope) -> Items:
            own = scope.inner()
            own.this = scope.this
            return step(own)

        return scoped

    def _link(self, term: Term | None) -> Step:
        if term is None:
            return variables.OF_SCOPE["$this"]
        if term.kind == "literal":
            items = optional(term.value)
            return lambda scope: items
        if term.kind == "variable":
            return self._variable(term.name)
        if test := self._direct_test(term):
            return logic.as_step(test)
        if term.kind == "sign":
            operand = self.compile(term.arguments[0])
            return lambda scope: signed(term.name, operand(scope))
        if term.kind == "operator":
            apply, (left, right) = OPERATORS[term.name], map(self.compile, term.arguments)
            return _metered(term.name, lambda scope: apply(left(scope), right(scope)))
        if term.kind == "call":
            return _metered(term.name, self._call(term))
        return self._member(term)

    def _member(self, term: Term) -> Step:
        name, definitions = term.name, self.definitions
        if term.target is None and name[:1].isupper():
            if not self.is_invariant:
                navigation.type_name(term, definitions)
            return navigation.of_type(self._link(None), name)
        target = self._link(term.target) if term.target else None
        is_of_type = "type" in self.called and name in TypeInfo._fields
        # A misspelt name would quietly select nothing.
        if not (name in definitions.element_names or is_of_type or self.is_invariant):
            raise unknown("element", name, definitions.element_names)
        self.names.add(name)
        if name == "value" and self.is_invariant:
            return navigation.value_member(target or self._link(None))
        return navigation.member(target, name, is_plain=name not in definitions.choice_names)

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
        if _defines_variable(term):  # A test ends its chain, and with it the variable.
            return None
        if name == "not":
            return logic.negation(self._test(term.target))
        target, if_empty = self.compile(term.target), name == "empty"
        return lambda scope: (not target(scope)) is if_empty

    def _variable(self, name: str) -> Step:
        if name in variables.OF_SCOPE:
            return variables.OF_SCOPE[name]
        if name.startswith("$"):
            raise unknown("variable", name, variables.OF_SCOPE)
        if url := variables.constant(name):
            return lambda scope: scope.variables.get(name, (url,))
        if name not in self.defined and None not in self.defined:
            self.variables.add(name)

        def step(scope: Scope) -> Items:
            if name not in scope.variables:
                raise EvaluationError(f"%{name} is not defined")
            return scope.variables[name]

        return step

    def _call(self, term: Term) -> Step:
        name, target = term.name, self._link(term.target)
        _check_arguments(term)
        self.called.add(name)
        if name in TYPE_FUNCTIONS:
            return self._type_function(term, target)
        if name == "sort":
            keys = [self._sort_key(key) for key in term.arguments or [None]]
            return lambda scope: iteration.sort(scope, target(scope), keys)
        function = (SCOPED.get(name) or FUNCTIONS[name])[0]
        steps = [self.compile(argument) for argument in term.arguments]
        if name == "defineVariable":
            self._define(term.arguments[0].value)
        if name == "extension" and self.is_invariant:
            function = partial(fhir.extension, names=("extension", "modifierExtension"))
        if name in SCOPED:
            return lambda scope: function(scope, target(scope), *steps)
        if not steps:
            return lambda scope: function(target(scope))
        return lambda scope: function(target(scope), *[step(scope) for step in steps])

    def _type_function(self, term: Term, target: Step) -> Step:
        namespace, name = navigation.type_name(term.arguments[0], self.definitions)
        if term.name != "is":
            is_exact = self.is_invariant and self.definitions.is_primitive(name)
            return navigation.of_type(target, name, is_exact)
        of_several = None if not self.is_invariant else (False,) if term.is_infix else ()
        return navigation.type_test(target, namespace, name, of_several)

    def _sort_key(self, term: Term | None) -> tuple[Step, bool]:
        """Return the key and whether it descends. Here a minus stands before text and dates too."""
        if term and (term.kind, term.name) == ("sign", "-"):
            key, descends = self._sort_key(term.arguments[0])
            return key, not descends
        return self.compile(term), False

    def _define(self, name: object) -> None:
        if isinstance(name, str) and (name in self.defined or variables.is_built_in(name)):
            raise ExpressionError(f"%{name} is already defined")
        self.defined.append(name if isinstance(name, str) else None)


def _defines_variable(term: Term | None) -> bool:
    while term and term.name != "defineVariable":
        term = term.target
    return term is not None


def _check_arguments(call: Term) -> None:
    if call.name not in _ARGUMENT_COUNTS:
        raise unknown("function", call.name, _ARGUMENT_COUNTS)
    least, most = _ARGUMENT_COUNTS[call.name]
    if not least <= (count := len(call.arguments)) <= most:
        wanted = least if least == most else f"{least} to {most}"
        raise ExpressionError(f"`{call.name}` takes {wanted} argument(s), not {count}")
    if call.name in patterns.FUNCTIONS and isinstance(pattern := call.arguments[0].value, str):
        try:
            with suppress(LimitError):  # Like every limit, it is reported by the evaluation.
                patterns.compiled(pattern)
        except ValueError as error:
            raise ExpressionError(f"{error} in {pattern}") from None


def _metered(name: str, step: Step) -> Step:
    """Return the step, which counts the text that it computes against the evaluation's limit."""

    def counting(scope: Scope) -> Items:
        items = step(scope)
        if items and type(items[0]) is str:
            scope.characters[0] += sum(map(len, items))
            limits.check_characters(scope.characters[0])
        return items

    return counting if name in _COMPUTING_TEXT else step
