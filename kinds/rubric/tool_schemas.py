"""Gives the values of a JSON Schema that was written in YAML their types, as all arrive as text."""

import json
from typing import Any

from clinsuite.validators import strict_json

_NUMBERS_AND_FLAGS = {
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "minItems", "maxItems", "minContains", "maxContains"),
    *("minProperties", "maxProperties", "uniqueItems", "nullable", "deprecated"),
    *("readOnly", "writeOnly"),
}
_SCHEMAS = {
    *("items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"),
    *("additionalProperties", "unevaluatedProperties", "propertyNames"),
    *("allOf", "anyOf", "oneOf", "not", "if", "then", "else"),
}
_SCHEMAS_BY_NAME = {"properties", "patternProperties", "dependentSchemas", "$defs", "definitions"}


def parameters_schema(written: Any) -> dict[str, Any]:
    """Return the schema of a tool's parameters from YAML or a JSON text, or raise ValueError."""
    import jsonschema

    try:
        schema = strict_json.loads(written) if isinstance(written, str) else _typed(written)
    except ValueError as error:
        raise ValueError(f"not JSON: {error}") from None
    if not (isinstance(schema, dict) and schema.get("type", "object") == "object"):
        raise ValueError("expected a JSON Schema with `type: object`")
    dialect = jsonschema.validators.validator_for(schema, jsonschema.Draft202012Validator)
    try:
        dialect.check_schema(schema, format_checker=None)  # type: ignore[call-arg]
    except jsonschema.SchemaError as error:
        raise ValueError(f"not a JSON Schema: {error.message} at {error.json_path}") from None
    if schema.keys() - {"description", "title"} and not schema.keys() & {"type", "properties"}:
        raise ValueError("expected a JSON Schema, which lists the parameters under `properties`")
    return {"type": "object", "properties": {}, **schema}


def typed_value(value: Any, schema: Any) -> Any:
    """Return a value that was written in YAML with the types that its schema states."""
    schema = schema if isinstance(schema, dict) else {}
    if isinstance(value, dict):
        known = own if isinstance(own := schema.get("properties"), dict) else {}
        return {key: typed_value(item, known.get(key)) for key, item in value.items()}
    if isinstance(value, list):
        return [typed_value(item, schema.get("items")) for item in value]
    stated = schema.get("type", "string")
    types = stated if isinstance(stated, list) else [stated]
    if value == "null" and "null" in types:
        return None
    return value if "string" in types else _scalar(value)


def _typed(schema: Any) -> Any:
    if isinstance(schema, list):
        return list(map(_typed, schema))
    if not isinstance(schema, dict):
        return _scalar(schema)
    typed = {}
    for key, value in schema.items():
        if key in _NUMBERS_AND_FLAGS:
            value = _scalar(value)
        elif key in _SCHEMAS:
            value = _typed(value)
        elif key in _SCHEMAS_BY_NAME and isinstance(value, dict):
            value = {name: _typed(own) for name, own in value.items()}
        elif key in ("const", "default"):
            value = typed_value(value, schema)
        elif key in ("enum", "examples") and isinstance(value, list):
            value = [typed_value(item, schema) for item in value]
        typed[key] = value
    return typed


def _scalar(value: Any) -> Any:
    """Return the number or truth value that a text spells, or else the value itself."""
    if not isinstance(value, str):
        return value
    try:
        read = strict_json.loads(value.lower())
    except ValueError:
        return value
    return read if isinstance(read, int | float) else value


def as_text(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else value
