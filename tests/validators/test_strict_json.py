import json

import pytest

from clinsuite.validators import strict_json
from clinsuite.validators.cleaning import storable_json


@pytest.mark.parametrize("text", ["NaN", "[-Infinity]", '{"a": 1e999}', '"a\nb"', "1 2", b"\xff"])
def test_what_is_not_json_is_refused(text):
    with pytest.raises(ValueError):
        strict_json.loads(text)


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}")])
def test_depth_is_limited(opening, closing):
    deepest = opening * 100 + "1" + closing * 100
    assert strict_json.loads(deepest) == json.loads(deepest)
    for depth in (101, 100_000):
        with pytest.raises(strict_json.TooDeepError):
            strict_json.loads(opening * depth + "1" + closing * depth)


def test_repeated_keys_are_marked_and_reported():
    seen = []
    value = strict_json.loads('[{"a": 1, "b": 2, "a": 3}, {"a": 1}]', seen.append)
    assert value == [{"a": 3, "b": 2}, {"a": 1}]
    assert seen == value[0].repeated == ["a"]
    assert not isinstance(value[1], strict_json.AmbiguousObject)


def test_a_decoder_can_keep_numbers_as_written_and_allow_line_breaks():
    decoder = strict_json.decoder(number=str, control_characters=True)
    assert decoder.raw_decode('[1.50, 2, NaN, "a\nb"] and')[0] == ["1.50", "2", "NaN", "a\nb"]


def test_a_whole_value_is_made_storable():
    value = {"k\udc00": ["a\0", ("\ud800😀", 1.5, None, True)]}
    assert storable_json(value) == {"k\ufffd": ["a\ufffd", ["\ufffd😀", 1.5, None, True]]}
