"""Defines the type of a case's field that lists facts. Their reader loads when one is read."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

MAX_FACTS = 1000


def _fields_of_fact(written: Any) -> Any:
    from clinsuite.validators.facts.expected import fields_of

    return fields_of(written) if isinstance(written, str) else written


def _readable_fact(fields: dict[str, str]) -> dict[str, str]:
    from clinsuite.validators.facts.expected import parse_fact

    parse_fact(fields)
    return fields


FactFields = Annotated[
    dict[str, str],
    BeforeValidator(_fields_of_fact, json_schema_input_type=dict[str, str] | str),
    AfterValidator(_readable_fact),
]
