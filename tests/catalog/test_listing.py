import pytest

from clinsuite.authoring.checking import lint_catalog
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.locking import lock_catalog
from support.catalogs import SOUND, put, put_case


@pytest.fixture
def root(tmp_path):
    put_case(tmp_path / "cases")
    return tmp_path / "cases"


@pytest.mark.parametrize("name", ["series-1/B.txt", "series-1/B.TXT", "series-2/B.v2.txt"])
def test_a_prompt_without_its_yaml_is_a_fault_beside_others(root, name):
    prompt = put(root / name, "Prompt")
    with pytest.raises(InputError, match=f"{prompt.name}: there is no {prompt.stem}.yaml"):
        load_catalog(root)
    put(root / "series-1/A.txt", "Changed")
    found = lint_catalog(root)
    assert prompt.name in found[str(prompt)][0] and "does not match" in found["A"][0]


def test_other_texts_are_no_prompts(root):
    fields = "attachments: [./note.txt]\nsystem: {de: {file: de.txt}, en: {file: en.txt}}"
    put_case(root, fields + SOUND, id="B")
    put(root / "series-1/series.yaml", "criteria: {unused: {file: criterion.txt}}")
    put(root / "series-1/_Aside.yaml", SOUND)
    names = ["note", "de", "en", "criterion", "Aside", "README", "readme_de", "_x", ".x", "~$A"]
    for name in [*names, "../notes", "files/spare"]:
        put(root / "series-1" / f"{name}.txt", "Text")
    assert list(load_catalog(root).cases) == ["A", "B"]


def test_a_linked_series_is_read_once_with_its_files(root, tmp_path):
    far = put_case(tmp_path / "far", "attachments: [note.txt]" + SOUND, id="B", series=5).parent
    put(far / "note.txt", "Note")
    for link, target in {"latest": far, "series-2": far, "old": "series-1", "up": ".."}.items():
        (root / link).symlink_to(target)
    (far / "back").symlink_to(root)
    (far / "again").symlink_to(far)
    cases = load_catalog(root).cases
    assert [(case.id, case.series) for case in cases.values()] == [("A", 1), ("B", 2)]
    assert cases["B"].attachments[0].text == "Note"
    put(far / "C.txt", "Prompt")
    assert "no C.yaml" in lint_catalog(root)[str(root / "series-2/C.txt")][0]


def test_a_linked_series_opens_no_way_to_other_files(root, tmp_path):
    put(tmp_path / "far/secret.txt", "Secret")
    far = put_case(tmp_path / "far", "system: {file: ../secret.txt}" + SOUND, id="B").parent
    (root / "series-2").symlink_to(far)
    with pytest.raises(InputError, match="outside the catalogue"):
        load_catalog(root)


def test_a_case_of_linked_files_is_read_and_locked_in_place(root, tmp_path):
    far = put_case(tmp_path / "far", id="B")
    for path in (far, put(far.with_suffix(".txt"), "Changed")):
        (root / "series-1" / path.name).symlink_to(path)
    assert lock_catalog(root) == ["B"]
    assert load_catalog(root).case("B").prompt == "Changed"
    assert (root / "series-1/B.yaml").is_symlink()


@pytest.mark.parametrize(
    ("name", "target"), [("series-2", "gone"), ("series-2", "series-2"), ("series-1/B.yaml", "x")]
)
def test_a_broken_link_is_a_fault(root, name, target):
    (root / name).symlink_to(target)
    with pytest.raises(InputError, match=f"{name}: the link leads to {target}"):
        load_catalog(root)
    assert lint_catalog(root)[str(root / name)]
