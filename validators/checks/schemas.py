"""Checks an answer against the case's own XML Schema or JSON Schema. Nothing is fetched."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator

from clinsuite.validators.answer import Answer
from clinsuite.validators.checks.json_document import read_json
from clinsuite.validators.cleaning import storable
from clinsuite.validators.evidence import Evidence, Finding, evidence, unreadable
from clinsuite.validators.fences import XML
from clinsuite.validators.fhir.primitives import is_well_formed
from clinsuite.validators.registry import check

if TYPE_CHECKING:
    from jsonschema.protocols import Validator
    from xmlschema import XMLSchema11

MAX_EVIDENCE = 20
# Other formats would be checked or not, by which libraries happen to be installed.
_FORMATS = ("date", "email", "ipv4", "ipv6", "uuid")


@lru_cache(maxsize=64)
def _xml_schema(text: str) -> "XMLSchema11":
    from clinsuite.validators.xsd import load_schema

    return load_schema(text)


@lru_cache(maxsize=64)
def _json_schema(text: str) -> "Validator":
    import jsonschema
    from referencing import Registry

    from clinsuite.validators.json_schema_keywords import linear_dialect
    from clinsuite.validators.patterns.dialects import ecma_pattern

    patterns = jsonschema.FormatChecker(())
    patterns.checks("regex", ValueError)(
        lambda value: not isinstance(value, str) or bool(ecma_pattern(value))
    )
    try:
        schema = json.loads(text)
        if not isinstance(schema, dict):
            raise ValueError("not a JSON Schema: it must be an object")
        dialect = jsonschema.validators.validator_for(schema, jsonschema.Draft202012Validator)
        dialect.check_schema(schema, format_checker=patterns)  # type: ignore[call-arg]
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON: {error}") from None
    except jsonschema.SchemaError as error:
        raise ValueError(f"not a JSON Schema: {error.message} at {error.json_path}") from None
    if dangling := next(_dangling_references(schema), None):
        raise ValueError(f"`$ref` must point into the schema itself, unlike `{dangling}`")
    formats = jsonschema.FormatChecker(_FORMATS)
    formats.checks("date-time")(
        lambda value: not isinstance(value, str) or is_well_formed("instant", value.upper())
    )
    _forget_dialect(schema)
    # Without a registry of its own, the library downloads what a reference names.
    extended = linear_dialect(dialect, schema)
    validator: Validator = extended(schema, registry=Registry(), format_checker=formats)
    return validator


def _forget_dialect(schema: dict[str, Any]) -> None:
    """Remove each mention of the root's `$schema`, at which the library resumes its own class."""
    from referencing import Resource
    from referencing.jsonschema import DRAFT202012

    dialect = schema.get("$schema", "https://json-schema.org/draft/2020-12/schema").rstrip("#")
    pending = [Resource.from_contents(schema, default_specification=DRAFT202012)]
    while pending:
        part = pending.pop()
        pending += part.subresources()
        if (
            isinstance(part.contents, dict)
            and part.contents.get("$schema", "").rstrip("#") == dialect
        ):
            del part.contents["$schema"]


def _dangling_references(schema: dict[str, Any]) -> Iterator[str]:
    from referencing import Registry, Resource
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    root = Resource.from_contents(schema, default_specification=DRAFT202012)
    pending = [(root, Registry[Any]().resolver_with_root(root))]
    while pending:
        part, resolver = pending.pop()
        pending += [(inner, resolver.in_subresource(inner)) for inner in part.subresources()]
        if isinstance(part.contents, dict) and (reference := part.contents.get("$ref")):
            try:
                resolver.lookup(reference)
            except Unresolvable:
                yield reference


def _usable_xml_schema(text: str) -> str:
    _xml_schema(text)
    return text


def _usable_json_schema(text: str) -> str:
    _json_schema(text)
    return text


@check("xml.schema")
def xml_schema(
    answer: Answer, schema: Annotated[str, AfterValidator(_usable_xml_schema)]
) -> Finding:
    """The answer holds XML that is valid under the XML Schema (1.0 or 1.1), which stands alone.

    Patterns are bounded in time as those of `regex` are. An element may have 1,000 attributes and
    100 namespace declarations in scope; beyond that the answer is unreadable.
    """
    from clinsuite.validators.xsd import schema_faults

    faults = schema_faults(_xml_schema(schema), *answer.document(XML), MAX_EVIDENCE)
    if faults and faults[0].key not in ("schema.root", "schema.xsd"):
        return unreadable(*faults)
    return Finding(not faults, tuple(faults) or (evidence("schema.valid"),))


@check("json.schema")
def json_schema(
    answer: Answer, schema: Annotated[str, AfterValidator(_usable_json_schema)]
) -> Finding:
    r"""The answer holds JSON that is valid under the JSON Schema.

    Patterns mean what they do in JavaScript, as the standard demands: `\d` and `\w` are ASCII,
    and `\p{L}` is any letter. They are bounded in time as those of `regex` are.

    The draft is 2020-12 unless `$schema` names another, and `$ref` must point into the schema. Of
    the formats, `date`, `date-time`, `email`, `ipv4`, `ipv6` and `uuid` are checked.
    """
    from clinsuite.validators.json_schema_keywords import first_errors

    document = answer.derived(read_json)
    if isinstance(document, Evidence):
        problem = document.args.get("problem")
        syntax = evidence("fhir.json-syntax", line=document.line, detail=problem)
        return unreadable(syntax if problem else document)
    if document.ambiguity:
        return unreadable(document.ambiguity)
    errors = first_errors(_json_schema(schema), document.value, MAX_EVIDENCE)
    faults = tuple(
        evidence("schema.json", path=storable(error.json_path), detail=storable(error.message))
        for error in errors
    )
    return Finding(not faults, faults or (evidence("schema.valid"),))
