"""The replaced keywords give the library's results, also where it would take too long."""

import json
import random

import jsonschema
import pytest

from support.checking import finding, holds


def check(schema):
    return {"json.schema": json.dumps(schema)}


@pytest.mark.parametrize(
    ("items", "unique"),
    [
        ("[1, 1.0]", False),
        ("[0, -0.0]", False),
        ('[1, true, "1", 0, false, null, "None", [], {}]', True),
        ('[{"a": 1, "b": [2]}, {"b": [2.0], "a": 1}]', False),
        ("[[1], [true], [1]]", False),
        ("[[1, 2], [2, 1]]", True),
        ("[9007199254740993, 9007199254740992.0]", True),
    ],
)
def test_unique_items(items, unique):
    assert holds(check({"uniqueItems": True}), items) is unique


def test_many_objects_are_told_apart():
    items = [{"id": number} for number in range(30_000)]
    assert holds(check({"uniqueItems": True}), json.dumps(items))
    fault = finding(check({"uniqueItems": True}), json.dumps([*items, {"id": 7}])).evidence[0]
    assert "has non-unique elements" in fault.text("en")


@pytest.mark.parametrize("keyword", ["anyOf", "oneOf"])
def test_a_deep_tree_of_alternatives_is_validated_once(keyword):
    options = [{"properties": {"of": {"$ref": "#"}, "op": {"const": op}}} for op in ("and", "or")]
    spec = check({keyword: options, "unevaluatedProperties": False})
    assert holds(spec, '{"op": "or", "of": ' * 40 + '{"op": "or"}' + "}" * 40)
    assert not holds(spec, '{"op": "or", "of": ' * 40 + '{"op": "or", "x": 1}' + "}" * 40)


def test_the_deepest_answer_gets_a_result():
    tree = {"type": "array", "items": {"$ref": "#"}, "unevaluatedItems": False}
    assert holds(check({"anyOf": [{"type": "number"}, tree]}), "[" * 100 + "1" + "]" * 100)


def random_schema(chance, depth=0, references=True):
    if depth > 2 or (depth and chance.random() < 0.3):
        return chance.choice([True, True, False, {"type": "integer"}, {"required": ["a"]}])

    def inner():
        return random_schema(chance, depth + 1, references)

    makers = {
        **dict.fromkeys(["allOf", "anyOf", "oneOf", "prefixItems"], lambda: [inner(), inner()]),
        **dict.fromkeys(["if", "then", "else", "not", "items", "contains"], inner),
        **dict.fromkeys(["additionalProperties", "unevaluatedProperties"], inner),
        **dict.fromkeys(["properties", "dependentSchemas"], lambda: {chance.choice("ab"): inner()}),
        "patternProperties": lambda: {"^[bc]": inner()},
        "unevaluatedItems": inner,
        **({"$ref": lambda: "#/$defs/shared"} if references else {}),
    }
    return {name: makers[name]() for name in chance.sample(list(makers), 3)}


def test_the_keywords_agree_with_the_library():
    chance, results = random.Random(2), []
    values = [{}, {"a": 1}, {"b": "x"}, {"a": [1], "b": 1, "c": 2}, [], [1], ["x", 1, {"a": 1}], 1]
    for _ in range(150):
        schema = random_schema(chance) | {"$defs": {"shared": random_schema(chance, 1, False)}}
        schema |= {"unevaluatedProperties": False, "unevaluatedItems": False}
        for value in values:
            results.append(jsonschema.Draft202012Validator(schema).is_valid(value))
            assert holds(check(schema), json.dumps(value)) is results[-1], (schema, value)
    assert 100 < sum(results) < len(results) - 100
