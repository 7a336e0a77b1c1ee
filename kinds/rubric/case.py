"""Defines a rubric case, which is graded against must-criteria and failure criteria."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import Field, model_validator

from clinsuite.catalog.base import Label, Model, Text
from clinsuite.catalog.guided import GuidedCase
from clinsuite.catalog.hashing import digest
from clinsuite.kinds.rubric.criterion import Criterion
from clinsuite.kinds.rubric.tool_schemas import typed_value
from clinsuite.kinds.rubric.tools import MAX_TOOLS, StatedCall, Tool, named_calls
from clinsuite.validators.facts.field import MAX_FACTS, FactFields

MEETS_PROFILE = {
    "de": "Die Antwort ist valides FHIR und erfüllt das verlangte Profil.",
    "en": "The answer is valid FHIR and meets the required profile.",
    "zh": "回答是有效的 FHIR，且符合所要求的规范。",
}


if TYPE_CHECKING:
    from clinsuite.validators.facts.expected import Expected


class JudgeBrief(Model):
    instruction: Text = ""
    """What the judge should do."""
    hint: Text = ""
    """What the judge should know, such as a wording that is fine."""


class Edit(Model):
    old: str
    """Text that occurs in the reference answer. Its first occurrence is replaced."""
    new: str = ""
    """What takes its place. By default, the text is deleted."""
    all: bool = False
    """Replace every occurrence."""


class Example(Model):
    """An answer with the result that it must get."""

    name: str
    """What `suite lint` calls the example."""
    answer: str | None = None
    """The whole answer. By default, it is the reference."""
    calls: tuple[StatedCall, ...] | None = None
    """The tool calls before the answer. By default, they are the `reference_calls`."""
    edits: tuple[Edit, ...] = ()
    """Applied to the reference answer, or to `answer` where there is one."""
    ceiling: Label
    """The best label that the validators leave open."""
    violates: tuple[str, ...] = ()
    """Exactly the musts that the validators find missed and the failure criteria that apply.

    `facts` stands for the must-criteria of all facts.
    """
    label: Label | None = None
    """The label that a good judge gives, for `suite calibrate`."""


class RubricCase(GuidedCase):
    kind: Literal["rubric"] = "rubric"
    expected: Text = ""
    """The correct result, in words."""
    expectation: Text = ""
    """A literal value that is expected, where there is one."""
    judge: JudgeBrief | None = None
    """`{}` asks for a judge. Leave it out for a case that the checks decide alone."""
    valid_fhir: bool = False
    """An answer that is not valid FHIR R4 is at best `mostly_correct`."""
    facts: tuple[FactFields, ...] = Field(default=(), max_length=MAX_FACTS)
    """The clinical facts that a FHIR answer must hold, such as `{drug: L04AX03, dose: 15 mg}`."""
    tools: tuple[Tool, ...] = Field(default=(), max_length=MAX_TOOLS)
    """The functions that the model may call, with their fixed results."""
    max_steps: int = Field(default=30, ge=1, le=1000)
    """A run that still calls tools after so many replies is `wrong`."""
    must: tuple[Criterion, ...] = ()
    """What is true of a right answer."""
    fail: tuple[Criterion, ...] = ()
    """What is true of a faulty answer."""
    reference: Text = ""
    """An answer that meets every criterion."""
    reference_calls: tuple[StatedCall, ...] = ()
    """The tool calls that precede the reference answer."""
    examples: tuple[Example, ...] = ()
    """Answers with the result that they must get. `suite lint` tries them."""

    @model_validator(mode="before")
    @classmethod
    def _with_implied_must(cls, fields: Any) -> Any:
        # The cap for invalid FHIR alone would give a refusal 80 %.
        if (
            isinstance(fields, dict)
            and fields.get("profile")
            and not (fields.get("must") or fields.get("facts"))
        ):
            return {**fields, "must": [_implied_must(str(fields.get("language", "de")))]}
        return fields

    @model_validator(mode="after")
    def _can_be_graded(self) -> Self:
        written = self.must + self.fail
        if not (written or self.facts):
            raise ValueError(
                "a case needs `facts`, or at least one criterion under `must` or `fail`"
            )
        if len({criterion.id for criterion in written}) < len(written):
            raise ValueError("two criteria have the same id")
        for criterion in written:
            if self.judge is None and not criterion.has_checks:
                raise ValueError(
                    f"{criterion.id} has no checks, so the case needs a `judge`, "
                    "at least the line `judge: {}`"
                )
        if any(criterion.fatal for criterion in self.must):
            raise ValueError("only a criterion under `fail` can be `fatal`")
        return self

    @model_validator(mode="after")
    def _names_its_tools(self) -> Self:
        tools = {tool.name: tool for tool in self.tools}
        if len(tools) < len(self.tools):
            raise ValueError("two tools have the same name")
        stated = [*self.reference_calls, *(c for own in self.examples for c in own.calls or ())]
        specs = [s for c in self.must + self.fail for s in (*c.checks, *c.unless, *c.requires)]
        for name, arguments in [*((c.name, c.arguments) for c in stated), *named_calls(specs)]:
            if str(name) not in tools:
                raise ValueError(f"there is no tool {name!r} under `tools`")
            tools[name].require_parameters(arguments)
        return self

    @cached_property
    def tool_definitions(self) -> list[dict[str, Any]]:
        return [tool.definition for tool in self.tools]

    @property
    def tool_context(self) -> list[object]:
        """Return all about the tools that the model may get to see, or nothing without tools."""
        return [
            [tool.definition, [[own.arguments, own.result] for own in tool.results], tool.result]
            for tool in self.tools
        ]

    @cached_property
    def request_hash(self) -> str:
        return digest(self.messages, *([self.tool_context, self.max_steps] if self.tools else []))

    @cached_property
    def criteria(self) -> tuple[Criterion, ...]:
        return self.musts + self.failures

    @cached_property
    def musts(self) -> tuple[Criterion, ...]:
        """Return the criteria under `must`, and one for each required fact."""
        return (*self.must, *self._of_facts[0])

    @cached_property
    def failures(self) -> tuple[Criterion, ...]:
        """Return the criteria under `fail`, and those that facts bring with them."""
        return (*self.fail, *self._of_facts[1])

    @cached_property
    def expected_facts(self) -> list["Expected"]:
        from clinsuite.validators.facts.expected import parse_fact

        return [parse_fact(fields) for fields in self.facts]

    @cached_property
    def _of_facts(self) -> tuple[list[Criterion], list[Criterion]]:
        if not self.facts:
            return [], []
        # Imported here, so that a case without facts loads no FHIR.
        from clinsuite.kinds.rubric.facts import fact_criteria

        return fact_criteria(self)

    @property
    def has_implied_must(self) -> bool:
        return self.must == (_implied_must(self.language),)

    def answer_of(self, example: Example) -> str:
        """Return the example's answer with its edits, or raise ValueError if one does not fit."""
        answer = self.reference if example.answer is None else example.answer
        for edit in example.edits:
            if edit.old not in answer:
                raise ValueError(f"example {example.name!r}: {edit.old!r} is not in the answer")
            answer = answer.replace(edit.old, edit.new, -1 if edit.all else 1)
        return self._after(self.reference_calls if example.calls is None else example.calls, answer)

    @property
    def whole_reference(self) -> str:
        return self._after(self.reference_calls, self.reference)

    def _after(self, calls: tuple[StatedCall, ...], answer: str) -> str:
        """Return the answer after these calls and their results, as a judge reads a run."""
        if not calls:
            return answer
        from clinsuite.runners.text_protocol import call_block, result_block

        tools, blocks = {tool.name: tool for tool in self.tools}, []
        for call in calls:
            arguments = typed_value(call.arguments, (tool := tools[call.name]).parameters)
            blocks += [call_block(call.name, arguments), result_block(tool.result_for(arguments))]
        return "\n".join([*blocks, answer])


def _implied_must(language: str) -> Criterion:
    return Criterion(id="must-1", text=MEETS_PROFILE.get(language, ""), checks=("fhir.valid",))


CASE = RubricCase
