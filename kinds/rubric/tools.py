"""Defines the tools that a rubric case offers, whose results are fixed."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from clinsuite.catalog.base import Model, Text
from clinsuite.kinds.rubric.tool_schemas import as_text, parameters_schema
from clinsuite.validators.tool_calls import fits

MAX_TOOLS = 128
NO_RESULT = '{"error": "Nothing was found for these arguments."}'

_Result = Annotated[
    Text, BeforeValidator(as_text, json_schema_input_type=str | dict[str, Any] | list[Any])
]


class FixedResult(Model):
    arguments: dict[str, Any]
    """A call gets this result if it has all these arguments, in any letter case."""
    result: _Result


class Tool(Model):
    name: str = Field(pattern=r"^[A-Za-z_][A-Za-z0-9_-]{0,63}$")
    """The name by which the model calls the tool."""
    description: Text = ""
    """What the model is told of the tool."""
    parameters: Annotated[
        dict[str, Any],
        BeforeValidator(parameters_schema, json_schema_input_type=dict[str, Any] | str),
    ] = {"type": "object", "properties": {}}
    """A JSON Schema, in YAML or as a text with JSON."""
    results: tuple[FixedResult, ...] = ()
    """The first one that fits a call is given."""
    result: _Result = NO_RESULT
    """What every other call gets."""

    @model_validator(mode="after")
    def _has_results(self) -> Self:
        if not (self.results or "result" in self.model_fields_set):
            raise ValueError(f"the tool {self.name} needs a `result`, or `results`")
        for fixed in self.results:
            self.require_parameters(fixed.arguments)
        return self

    def require_parameters(self, arguments: object) -> None:
        """Raise ValueError for an argument that the tool lacks, which no call would ever match."""
        known = self.parameters["properties"]
        is_open = not known or self.parameters.get("additionalProperties")
        for name in arguments if isinstance(arguments, dict) and not is_open else ():
            if name not in known:
                raise ValueError(f"the tool {self.name} has no parameter `{name}`")

    @property
    def definition(self) -> dict[str, Any]:
        """Return the tool in OpenAI's form."""
        described = {"description": self.description} if self.description else {}
        function = {"name": self.name, **described, "parameters": self.parameters}
        return {"type": "function", "function": function}

    def result_for(self, arguments: dict[str, Any]) -> str:
        fitting = (own for own in self.results if fits(arguments, own.arguments, ignore_case=True))
        return next((own.result for own in fitting), self.result)


class StatedCall(Model):
    """A call in the reference or an example. Each stands for a reply of its own."""

    name: str
    arguments: dict[str, Any] = {}


def named_calls(specs: Sequence[Any]) -> Iterator[tuple[Any, Any]]:
    """Yield each tool's name that these checks mention, with the arguments that they name."""
    for name, given in (item for spec in specs if isinstance(spec, dict) for item in spec.items()):
        if name in ("all", "any", "not"):
            yield from named_calls(given if isinstance(given, list) else [given])
        elif name in ("tool.called", "tool.not_called", "tool.order"):
            listed = given.get("calls", given) if isinstance(given, dict) else given
            for call in listed if isinstance(listed, list) else [listed]:
                if not isinstance(call, dict):
                    yield call, {}
                elif "name" in call:
                    yield from ((call["name"], call.get(key)) for key in ("arguments", "where"))
