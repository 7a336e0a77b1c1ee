import json

import jsonschema
import pytest
import yaml

from clinsuite.authoring.case_schema import case_schema
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.listing import BUNDLED
from clinsuite.catalog.loader import case_paths, load_catalog
from clinsuite.settings import load_settings
from support.catalogs import SOUND, invoke, put, put_case
from support.cli import json_lines, suite

NEUROLOGIE = "FHIR_HFIR_06_Neurologie"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_from_an_empty_folder_to_a_changed_case(tmp_path):
    invoke("init")
    assert invoke("list", "--json").stdout == ""
    invoke("lint")
    invoke("new", "Kalium", "--series", 7)
    invoke("lint")
    put(tmp_path / "catalog/series-7/Kalium.txt", "Anders")
    assert "`suite lock`" in invoke("lint", expect=1).stdout
    assert "Kalium" in invoke("lock").stdout
    assert json_lines(invoke("lint", "--json")) == [{"case": "Kalium", "problems": []}]
    assert "Anders" in invoke("show", "kalium").stdout
    with pytest.raises(InputError, match="is taken"):
        invoke("new", "KALIUM", "--series", 8)


def test_new_starts_a_catalogue_and_copies_a_bundled_case_of_any_kind(tmp_path):
    bundled = load_catalog()
    originals = [*{c.kind: c for c in bundled.cases.values()}.values(), bundled.case(NEUROLOGIE)]
    for number, original in enumerate(originals):
        invoke("new", f"Copy{number}", "--series", 9, "--like", original.id)
    copies = load_catalog(load_settings().catalog).cases.values()
    for copy, original in zip(copies, originals, strict=True):
        assert (
            copy.model_dump() | {"id": original.id, "series": original.series}
            == original.model_dump()
        )


def test_a_refused_new_case_leaves_the_folder_empty(tmp_path):
    for arguments in (["a/b"], ["A", "--like", "nothing"]):
        with pytest.raises(InputError):
            invoke("new", *arguments, "--series", 1)
    assert not list(tmp_path.iterdir())


def test_init_keeps_the_settings_that_exist(tmp_path):
    config = put(tmp_path / "mine/suite.toml", '\ufeff[models.a]\r\nmodel = "openai/b"\r\n')
    for _ in range(2):
        invoke("init", "mine")
    settings = load_settings(config)
    assert (settings.catalog, settings.models["a"].model) == (tmp_path / "mine/catalog", "openai/b")
    with pytest.raises(InputError, match="another catalogue"):
        invoke("init", "mine", "--catalog", "other")


def test_the_commented_settings_of_init_are_valid(tmp_path):
    invoke("init")
    lines = (tmp_path / "suite.toml").read_text("utf-8").splitlines()
    live = [line.removeprefix("# ") if " = " in line or "[" in line else line for line in lines]
    put(tmp_path / "suite.toml", "\n".join(live))
    settings = load_settings()
    assert settings.checks and settings.default_models[0] in settings.models


def test_the_schema_takes_the_bundled_cases_and_refuses_typing_errors():
    validator = jsonschema.Draft7Validator(case_schema())
    validator.check_schema(validator.schema)
    for path in list(case_paths(BUNDLED))[::7] + list((BUNDLED / "series-2").glob("[F_]*.yaml")):
        # An editor reads YAML 1.2, in which a date is text.
        read = json.dumps(yaml.load(path.read_bytes(), yaml.CSafeLoader), default=str)
        assert validator.is_valid(json.loads(read)), path
    assert validator.is_valid(yaml.safe_load(SOUND.replace("contains", "my_own")))
    for old, new in [
        ("reference", "referenz"),
        ("ceiling: wrong", "ceiling: bad"),
        ("contains: Observation", "contains: {txet: a}"),
    ]:
        assert not validator.is_valid(yaml.safe_load(SOUND.replace(old, new)))


def test_check_prints_each_file_and_fails_on_a_fault(tmp_path):
    put(tmp_path / "good.xml", "\ufeff" + load_catalog().case(NEUROLOGIE).reference)
    put(tmp_path / "bad.xml", "Leider nein.")
    assert "at best correct" in invoke("check", NEUROLOGIE, "good.xml").stdout
    good, bad = json_lines(invoke("check", NEUROLOGIE, "good.xml", "bad.xml", "--json", expect=1))
    assert (good["file"], good["ceiling"], bad["ceiling"]) == ("good.xml", "correct", "wrong")
    assert [good["criteria"][id]["applies"] for id in ("must-1", "must-9", "fail-1")] == [
        True,
        None,
        False,
    ]
    assert "Leider nein." in bad["criteria"]["fail-1"]["evidence"]


def test_show_takes_a_case_of_any_kind():
    for case in {case.kind: case for case in load_catalog().cases.values()}.values():
        assert case.prompt in invoke("show", case.id).stdout
        assert json.loads(invoke("show", case.id, "--json").stdout)["prompt"] == case.prompt


def test_narrow_terminal_encodings_and_exit_2(tmp_path):
    put_case(tmp_path / "cases", SOUND + 'title: "主诉 \\e[2J"')
    narrow = {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "PYTHONIOENCODING": "cp1252",
    }
    listed = suite("list", "--catalog", "cases", cwd=tmp_path, env=narrow).stdout
    assert "\\u4e3b" in listed and "\x1b" not in listed
    (row,) = json_lines(suite("list", "--catalog", "cases", "--json", cwd=tmp_path, env=narrow))
    case = load_catalog(tmp_path / "cases").case("A")
    assert (row["id"], row["series"], row["language"]) == ("A", 1, "de")
    assert row["prompt_sha256"] == case.prompt_sha256
    assert "Unknown case" in suite("show", "B", "--catalog", "cases", cwd=tmp_path, expect=2).stderr
