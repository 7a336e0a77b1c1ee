"""Builds the JSON Schema with which editors complete and check a case file."""

import ast
import inspect
from itertools import pairwise
from typing import Any, get_args

from pydantic.json_schema import models_json_schema

from clinsuite.catalog.base import Language, Model
from clinsuite.catalog.kind_registry import PACKAGES, part_of
from clinsuite.validators.facts.expected import DETAILS
from clinsuite.validators.facts.words import word
from clinsuite.validators.registry import all_checks, parameters_of

Schema = dict[str, Any]

_CHECK = {"$ref": "#/$defs/Check"}
_CHECKS = {"type": "array", "items": _CHECK}
_TEXT = {"$ref": "#/$defs/Text"}
_LANGUAGES = {"type": "object", "propertyNames": {"enum": list(get_args(Language))}}
_OF_FILES = {
    "extends": "A YAML file whose fields this case starts from.",
    "rows": "A CSV, xlsx or JSON Lines file. Each row gives a case, and fills {{column}}.",
    "rows_encoding": "The encoding of the rows, such as cp1252, if it is not UTF-8.",
    "rows_sha256": "`suite lock` writes this hash of the rows.",
}


def case_schema() -> Schema:
    """Return the schema of a case as written: with `extends`, `use`, `{file: …}` and `{de: …}`."""
    models = {kind: part_of(kind, "case", "CASE") for kind in PACKAGES}
    _, schema = models_json_schema([(model, "validation") for model in models.values()])
    definitions: Schema = schema["$defs"]
    kinds = {kind: model.__name__ for kind, model in models.items()}
    for name in [*kinds.values(), "Criterion", "Example"]:
        # Any field may come from a shared file.
        definitions[name].pop("required", None)
    descriptions = field_descriptions(Model)
    for name, model in definitions.items():
        model["properties"] = {
            key: {"description": descriptions[name].get(key, ""), **_as_written(field)}
            for key, field in model["properties"].items()
            if key != "prompt" or name not in kinds.values()
        }
    for name in kinds.values():
        for key, description in _OF_FILES.items():
            text = {"type": "string"}
            written = _per_language(text) if key == "rows" else text
            definitions[name]["properties"][key] = {**written, "description": description}
    for key in ("checks", "unless", "requires"):
        definitions["Criterion"]["properties"][key] |= _per_language(_CHECKS)
    facts = {"type": "array", "items": _per_language({"$ref": "#/$defs/Fact"})}
    definitions[kinds["rubric"]]["properties"]["facts"] |= _per_language(facts)
    for name, section in (("Criterion", "criteria"), ("Example", "examples")):
        definitions[name]["properties"]["use"] = {
            "type": "string",
            "description": f"Starts from this entry of `{section}` in series.yaml.",
        }
    for name, short in (("Criterion", _TEXT), ("Attachment", {"type": "string"})):
        definitions[name] = {"anyOf": [short, definitions[name]]}
    file = _object({"file": {"type": ["string", "array", "object"]}}) | {"required": ["file"]}
    # Editors read `no` and `010` as other types; the loader keeps them as text.
    definitions["Text"] = {"anyOf": [{"type": ["string", "number", "boolean"]}, file]}
    definitions["Check"] = _check()
    definitions["Fact"] = _fact()
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A clinsuite case",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in kinds.values()],
        "$defs": definitions,
    }


def field_descriptions(base: type[Model]) -> dict[str, dict[str, str]]:
    """Return the docstring under each field, by model. Pydantic would read them at every start."""
    found: dict[str, dict[str, str]] = {}
    for model in base.__subclasses__():
        if model.__module__.startswith(("clinsuite.catalog.", *PACKAGES.values())):
            body = ast.parse(inspect.getsource(model)).body[0]
            own = {
                ast.unparse(field.target): inspect.cleandoc(ast.literal_eval(text.value))
                for field, text in pairwise(ast.iter_child_nodes(body))
                if isinstance(field, ast.AnnAssign) and isinstance(text, ast.Expr)
            }
            found[model.__name__] = own
            found |= {name: own | more for name, more in field_descriptions(model).items()}
    return found


def _as_written(field: Schema) -> Schema:
    if "anyOf" in field:
        return {"anyOf": [_as_written(option) for option in field["anyOf"]]}
    if field.get("type") == "array" and "items" in field:
        return _per_language({"type": "array", "items": _as_written(field["items"])})
    if field.get("enum") == list(get_args(Language)):
        return {"anyOf": [{"enum": field["enum"]}, {"type": "string", "pattern": r"^\{\{.*\}\}$"}]}
    if field.get("type") == "string" and not field.keys() & {"enum", "const"}:
        return _per_language(_TEXT)
    if "$ref" in field:
        return _per_language({"$ref": field["$ref"]})
    return {key: value for key, value in field.items() if key not in {"title", "default"}}


def _per_language(schema: Schema) -> Schema:
    return {"anyOf": [schema, _object(dict.fromkeys(get_args(Language), schema))]}


def _object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _fact() -> Schema:
    """Return a fact's schema, which offers the usual words. The loader knows further ones."""
    keys = {
        "kind": DETAILS,
        "detail": [*(detail for own in DETAILS.values() for detail in own), "resource"],
        "mark": ("harmful", "optional", "absent"),
    }
    value = _per_language(_TEXT)
    words = {
        word(table, key, language): value
        for table, own in keys.items()
        for key in own
        for language in get_args(Language)
    }
    fields = {"properties": words, "additionalProperties": value, "minProperties": 1}
    return {"anyOf": [{"type": "string"}, {"type": "object", **fields}]}


def _check() -> Schema:
    """Return a check's schema, which offers the built-in ones and allows a user's own."""
    named: Schema = {name: {"anyOf": [_CHECK, _CHECKS]} for name in ("all", "any", "not")}
    for name, function in all_checks().items():
        parameters = _object({key: {} for key in parameters_of(function)})
        shorthand = [{"not": {"type": "object"}}, _TEXT, _LANGUAGES]
        named[name] = {"description": inspect.getdoc(function), "anyOf": [parameters, *shorthand]}
    return {
        "anyOf": [
            {"enum": [*all_checks(), "judge"]},
            {"type": "string"},
            {"type": "object", "properties": named, "minProperties": 1, "maxProperties": 1},
            _object(dict.fromkeys(get_args(Language), _CHECK)),
        ]
    }
