import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json
from support.catalogs import put


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        ("\ufeff \r\n", "the file is empty"),
        ("```json\n[]\n```", "line 1, .*code fence"),
        ('[{"a": 1}', "ends too early"),
        ("[{'a': 1}]", "Python's notation"),
        ('{"a": 1}\n{"a": 2}', "line 2, .*named .jsonl"),
        ("// mine\n[]", "a comment"),
        ("[1,\n]", "comma"),
        ('{"a" 1}', "Expecting ':'"),
    ],
)
def test_a_file_that_is_not_json_has_its_cause_named(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read_json(put(tmp_path / "a.json", text))
