"""FHIRPath's grammar."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from clinsuite.validators.fhir.fhirpath.errors import ExpressionError
from clinsuite.validators.fhir.fhirpath.quantities import Quantity
from clinsuite.validators.fhir.fhirpath.temporal import parse_temporal

MAX_DEPTH = 200
MAX_DIGITS = 1000

_TOKEN = re.compile(
    r"""(?P<skip>\s+|//[^\n]*|/\*.*?\*/)
    |(?P<number>[0-9]+(?:\.[0-9]+)?)
    |(?P<word>\$?[A-Za-z_][A-Za-z0-9_]*)
    |(?P<string>'(?:[^'\\]|\\.)*')
    |(?P<quoted>`(?:[^`\\]|\\.)*`)
    |(?P<temporal>@(?=[\dT])(?:\d{4}(?:-\d\d){0,2})?
        (?:T(?:\d\d(?::\d\d(?::\d\d(?:\.\d+)?)?)?(?:Z|[+-]\d\d:\d\d)?)?)?)
    |(?P<unclosed>/\*.*)
    |(?P<symbol><=|>=|!=|!~|[-+*/&|<>=~.,()\[\]{}%])
    |(?P<other>.)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|['\"`\\/fnrt])")
_ESCAPED = {"f": "\f", "n": "\n", "r": "\r", "t": "\t"}
_LEVELS = (
    "implies", "or xor", "and", "in contains", "= ~ != !~", "< > <= >=", "|", "is as", "+ - &",
    "* / div mod",
)  # fmt: skip
_PRECEDENCE = {name: level for level, names in enumerate(_LEVELS) for name in names.split()}


@dataclass(frozen=True, slots=True)
class Term:
    kind: Literal["literal", "variable", "member", "call", "operator", "sign"]
    name: str = ""
    target: "Term | None" = None
    """What stands before the dot."""
    arguments: tuple["Term", ...] = ()
    value: Any = None
    is_infix: bool = False
    """Whether the call is `is` or `as`, written as an operator."""


class _Token(NamedTuple):
    kind: str
    text: str
    position: int


def parse(source: str) -> Term:
    parser = _Parser(source)
    term = parser.expression(0, 0)
    parser.expect("")
    return term


def _unquote(text: str) -> str:
    """An unknown escape keeps its backslash, so that `\\d` works in a pattern."""
    unquoted = _ESCAPE.sub(
        lambda m: chr(int(m[1][1:], 16)) if len(m[1]) > 1 else _ESCAPED.get(m[1], m[1]), text[1:-1]
    )
    # Two escapes may spell the halves of one character.
    return unquoted.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


class _Parser:
    def __init__(self, source: str) -> None:
        found = (_Token(m.lastgroup or "", m[0], m.start()) for m in _TOKEN.finditer(source))
        self.tokens = [token for token in found if token.kind != "skip"]
        self.tokens.append(_Token("end", "", len(source)))
        self.tokens.reverse()

    def take(self, text: str) -> bool:
        if found := self.tokens[-1].text == text:
            self.tokens.pop()
        return found

    def expect(self, text: str) -> None:
        if not self.take(text):
            raise self.unexpected(f"`{text}`" if text else "an operator or the end")

    def unexpected(self, wanted: str) -> ExpressionError:
        token = self.tokens[-1]
        found = f"`{token.text[:60]}`" if token.text else "the end"
        if token.kind == "unclosed":
            found = "a comment without an end"
        return ExpressionError(
            f"expected {wanted} at character {token.position + 1}, found {found}"
        )

    def expression(self, level: int, depth: int) -> Term:
        left = self.unary(depth + 1)
        while _PRECEDENCE.get(name := self.tokens[-1].text, -1) >= level:
            self.tokens.pop()
            depth += 1
            if name in ("is", "as"):
                left = Term("call", name, left, (self.type_name(),), is_infix=True)
            else:
                right = self.expression(_PRECEDENCE[name] + 1, depth)
                left = Term("operator", name, arguments=(left, right))
        return left

    def type_name(self) -> Term:
        term = Term("member", self.identifier())
        return Term("member", self.identifier(), term) if self.take(".") else term

    def unary(self, depth: int) -> Term:
        if depth > MAX_DEPTH:
            raise ExpressionError(f"nested more than {MAX_DEPTH} levels deep")
        if (sign := self.tokens[-1].text) in ("+", "-"):
            self.tokens.pop()
            return Term("sign", sign, arguments=(self.unary(depth + 1),))
        term = self.primary(depth)
        while True:
            if self.take("."):
                term = self.invocation(term, depth)
            elif self.take("["):
                term = Term("call", "[]", term, (self.expression(0, depth + 1),))
                self.expect("]")
            else:
                return term

    def primary(self, depth: int) -> Term:
        kind, text, _ = self.tokens[-1]
        if self.take("("):
            term = self.expression(0, depth + 1)
            self.expect(")")
            return term
        if self.take("{"):
            self.expect("}")
            return Term("literal")
        if self.take("%"):
            is_string = self.tokens[-1].kind == "string"
            name = _unquote(self.tokens.pop().text) if is_string else self.identifier()
            return Term("variable", name)
        if text.startswith("$"):
            return Term("variable", self.tokens.pop().text)
        if kind in ("number", "string", "temporal") or text in ("true", "false"):
            return Term("literal", value=self.literal())
        return self.invocation(None, depth)

    def literal(self) -> Any:
        kind, text, _ = self.tokens.pop()
        if kind == "string":
            return _unquote(text)
        if kind == "word":
            return text == "true"
        if kind == "temporal":
            if (moment := parse_temporal(text[1:])) and not (moment.is_time and moment.zone):
                return moment
            raise ExpressionError(f"`{text}` is not a real date or time")
        if len(text) > MAX_DIGITS:
            raise ExpressionError(f"a number has more than {MAX_DIGITS} digits")
        unit = self.tokens[-1]
        if unit.kind == "string":
            return Quantity.written(Decimal(text), _unquote(self.tokens.pop().text))
        if duration := Quantity.of_word(Decimal(text), unit.text):
            self.tokens.pop()
            return duration
        return Decimal(text) if "." in text else int(text)

    def invocation(self, target: Term | None, depth: int) -> Term:
        name = self.identifier()
        if not self.take("("):
            return Term("member", name, target)
        arguments: list[Term] = []
        while not self.take(")"):
            if arguments and not self.take(","):
                raise self.unexpected("`,` or `)`")
            arguments.append(self.expression(0, depth + 1))
            if name == "sort" and not self.take("asc") and self.take("desc"):
                arguments.append(Term("sign", "-", arguments=(arguments.pop(),)))
        return Term("call", name, target, tuple(arguments))

    def identifier(self) -> str:
        if self.tokens[-1].kind not in ("word", "quoted"):
            raise self.unexpected("a name or a value")
        kind, text, _ = self.tokens.pop()
        return _unquote(text) if kind == "quoted" else text
