import string
import tomllib
from pathlib import Path

import pytest

import clinsuite.validators
from clinsuite.validators.answer import Answer
from clinsuite.validators.registry import CheckError, compile_checks

YES, NO = {"contains": "a"}, {"contains": "b"}


@pytest.mark.parametrize(
    ("specs", "holds"),
    [
        ([YES, YES], True),
        ([YES, NO], False),
        ([YES, "judge"], None),
        ([NO, "judge"], False),
        ([{"any": [NO, YES]}], True),
        ([{"any": [YES, "judge"]}], True),
        ([{"any": [NO, "judge"]}], None),
        ([{"not": NO}], True),
        ([{"not": [YES, NO]}], True),
        ([{"not": "judge"}], None),
    ],
)
def test_checks_combine_with_three_values(specs, holds):
    assert compile_checks(specs)(Answer("a")).holds is holds


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("xml.onyl", "Did you mean `xml.only`"),
        ("xml.root", "needs the parameter `name`"),
        ({"xml.only": "yes"}, "takes no parameters"),
        ({"xml.root": {"nmae": "a"}}, "no parameter `nmae`"),
        ({"fhir.value_attributes": "half"}, "parameter `text_share`"),
        ({"bundle.entries": []}, "parameter `types`"),
        ({"bundle.reference": {"source": "subject", "target": "Patient"}}, "parameter `source`"),
        ({"any": []}, "at least one check"),
        ("not", "at least one check"),
        ({"contains": "a", "ignore_case": "true"}, "expected a check's name"),
    ],
)
def test_a_wrong_mention_names_the_cause(spec, message):
    with pytest.raises(CheckError, match=message):
        compile_checks([spec])


@pytest.mark.parametrize("name", ["xml", "bundle", "hfir", "rubric"])
def test_messages_have_the_same_fields_in_three_languages(name):
    path = Path(clinsuite.validators.__file__).parent / "messages" / f"{name}.toml"
    for key, texts in tomllib.loads(path.read_text("utf-8")).items():
        assert set(texts) == {"de", "en", "zh"}, key
        fields = [{p[1] for p in string.Formatter().parse(t)} - {None} for t in texts.values()]
        assert fields[0] == fields[1] == fields[2], key
