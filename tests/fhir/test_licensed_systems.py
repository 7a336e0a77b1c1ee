"""ClaML and LOINC's table, in small files of the publishers' layout."""

import zipfile

import pytest

from clinsuite.validators.fhir.definitions.value_sets import Code
from clinsuite.validators.fhir.packages import PackageError
from clinsuite.validators.fhir.terminology import files, read_code_system
from clinsuite.validators.fhir.terminology.claml import ICD_10, ICD_10_GM, OPS
from clinsuite.validators.fhir.terminology.lookup import is_member
from support.terminology import (
    LOINC,
    NOT_CHECKED,
    OWN,
    coded,
    findings,
    loaded,
    named_set,
    selecting,
)


def entry(tag, code, label, inner="", more='kind="category"'):
    rubric = f'<Rubric kind="preferred"><Label xml:lang="de">{label}</Label></Rubric>'
    return f'<{tag} code="{code}" {more}>{inner}{rubric}</{tag}>\n'


def claml(name, version, *entries):
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE ClaML SYSTEM "ClaML.dtd">\n'
        f'<ClaML version="2.0.0"><Title name="{name}" version="{version}">Auszug</Title>\n'
        f"{''.join(entries)}</ClaML>"
    )


def ending(modifier, code, label, inner=""):
    return entry("ModifierClass", code, label, inner, f'modifier="{modifier}"')


NOT_IN_COMA = '<Meta name="excludeOnPrecedingModifier" value="S4 .0"/>'
CITING = 'Neuropathie<Reference class="in brackets" usage="dagger">E10-E14</Reference>'
ICD = (
    ending("S4", ".0", "Mit Koma"),
    ending("S4", ".9", "Ohne Komplikationen"),
    ending("S5", "0", "Nicht entgleist", NOT_IN_COMA),
    ending("S5", "1", "Entgleist"),
    entry("Class", "E10-E14", "Diabetes", '<SubClass code="E11"/>', 'kind="block"'),
    entry("Class", "E11", "Diabetes, Typ 2", '<ModifiedBy code="S4"/><ModifiedBy code="S5"/>'),
    entry("Class", "M10", "Gicht", '<ModifiedBy code="S5"/>'),
    entry("Class", "M10.0", "Bleigicht", '<SuperClass code="M10"/>'),
    entry("Class", "M10.1", "Andere", '<SuperClass code="M10"/><ExcludeModifier code="S5"/>'),
    entry("Class", "G63.2", CITING, more='kind="category" usage="aster"'),
)
TABLE = (
    '"LOINC_NUM","COMPONENT","CLASS","STATUS","SHORTNAME","LONG_COMMON_NAME"\n'
    '"2951-2","Sodium","CHEM","ACTIVE","Sodium SerPl-sCnc","Sodium in Serum, or Plasma"\n'
    '"718-7","Hemoglobin","HEM/BC","ACTIVE","Hgb Bld-mCnc","Hemoglobin in Blood"\n'
)
VARIANT = '"LOINC_NUM","COMPONENT","LinguisticVariantDisplayName"\n"2951-2","Natrium",""\n'


@pytest.fixture
def read(tmp_path):
    def read(content, name="file"):
        if isinstance(content, dict):
            with zipfile.ZipFile(tmp_path / name, "w") as archive:
                for member, text in content.items():
                    archive.writestr(member, text)
        else:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_code_system(tmp_path / name)

    return read


def codes(system):
    return " ".join(concept["code"] for concept in system["concept"])


def test_modifiers_make_the_terminal_codes(read):
    system = read(claml("ICD-10-GM", "2025", *ICD))
    assert (system["url"], system["version"]) == (ICD_10_GM, "2025")
    assert codes(system) == (
        "E10-E14 E11 E11.0 E11.9 E11.01 E11.90 E11.91 M10 M10.0 M10.00 M10.01 M10.1 G63.2"
    )
    definitions = loaded(system, named_set("v", selecting(ICD_10_GM, "concept", "is-a", "E10-E14")))
    found = [is_member(Code(ICD_10_GM, c), OWN + "v", definitions) for c in ("E11.90", "M10.0")]
    assert found == [True, False]


def test_ops_takes_only_the_valid_endings_and_no_side(read):
    use = '<ModifiedBy code="S" all="false"><ValidModifierClass code="x"/></ModifiedBy>'
    entries = (ending("S", "0", "Offen"), ending("S", "x", "Sonstige"))
    system = read(claml("OPS", "2025", *entries, entry("Class", "5-870.2", "Exzision", use)))
    assert codes(system) == "5-870.2 5-870.2x"
    assert findings(coded(OPS, "5-870.2x:L"), loaded(system)) == "error:code-with-mark"


@pytest.mark.parametrize(
    ("code", "more", "found"),
    [
        ("E11.90", {"display": "Diabetes, Typ 2 : Ohne Komplikationen : Nicht entgleist"}, ""),
        ("E11.90", {"display": "Gicht"}, "error:display"),
        ("G63.2", {"display": "Neuropathie"}, ""),
        ("G63.2", {"display": "Neuropathie (E10-E14†)"}, ""),
        ("G63.2*", {}, "error:code-with-mark"),
        ("E11.00", {}, "error:unknown-code"),
        ("U07.1", {}, ""),
        ("U07.1", {"version": "2024"}, ""),
        ("U07.1", {"version": "2025"}, "error:unknown-code"),
        ("U07.1", {"version": "2019"}, NOT_CHECKED),
    ],
)
def test_codes_of_several_years(read, code, more, found):
    old = read(claml("ICD-10-GM", "2024", entry("Class", "U07.1", "COVID-19")))
    new = read(claml("ICD-10-GM", "2025", *ICD))
    for definitions in (loaded(old, new), loaded(old, below=loaded(new))):
        assert findings(coded(ICD_10_GM, code, **more), definitions) == found


def test_the_zip_and_its_file_names_tell_the_edition(read):
    text = claml("ICD-10", "2025", *ICD)
    members = {"Klassifikationsdateien/icd10gm2025syst_claml.xml": text, "liesmich.xml": "<a/>"}
    assert read(members, "download.ZIP")["url"] == ICD_10_GM
    assert read(text, "icd10who2019syst_claml.xml")["url"] == ICD_10


@pytest.mark.parametrize(
    ("code", "language", "display", "found"),
    [
        ("2951-2", None, "sodium serpl-scnc", ""),
        ("2951-2", None, "Hemoglobin in Blood", "error:display"),
        ("2951-2", "de", "Natrium", ""),
        ("2951-2", "de", "Kalium", "error:display"),
        ("718-7", "de", "Hämoglobin", "information:display-not-checked"),
        ("718-7", None, "Natrium", "warning:display-doubtful"),
        ("2823-3", None, "Potassium", "error:unknown-code"),
        ("2951-3", None, "Sodium", "error:loinc-check-digit"),
        ("LA33-6", None, "Yes", NOT_CHECKED),
    ],
)
def test_loinc_with_a_linguistic_variant(read, code, language, display, found):
    name = "deDE15LinguisticVariant.csv"
    release = {"LoincTable/Loinc.csv": TABLE, "A/B/Loinc.csv": "", f"A/{name}": VARIANT}
    for systems in ([read(TABLE), read(VARIANT, name)], [read(release, "Loinc.zip")]):
        assert findings(coded(LOINC, code, language, display=display), loaded(*systems)) == found


def test_loinc_s_columns_are_properties(read):
    sets = [
        named_set(value, selecting(LOINC, "CLASS", "=", value)) for value in ("CHEM", "LP7786-9")
    ]
    definitions = loaded(read(TABLE), *sets)
    pairs = [("2951-2", "CHEM"), ("718-7", "CHEM"), ("718-7", "LP7786-9")]
    assert [is_member(Code(LOINC, c), OWN + v, definitions) for c, v in pairs] == [
        True,
        False,
        None,
    ]


def test_a_table_as_a_spreadsheet_saves_it(read):
    saved = "\ufeffLOINC 2.80\n\n" + TABLE.replace('","', '";"') + ";;;;;\n"
    assert read(saved.replace("\n", "\r\n")) == read(TABLE)


@pytest.mark.parametrize(
    "content", ["", "a,b\n1,2", "<Patient/>", '{"a":\n"LOINC_NUM"}', b"\x1f\x8b"]
)
def test_other_files_are_left_to_other_readers(read, content):
    assert read(content) is None


ENTITY = '<!DOCTYPE ClaML [<!ENTITY e SYSTEM "note.txt">]>\n<ClaML><Title>&e;</Title></ClaML>'


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (TABLE.replace("718-7", "Jul 18"), "file:3: “Jul 18” is not a LOINC code"),
        (TABLE[:-10], "file:3: not CSV"),
        (TABLE + "1-8,a\n", "file:4: has 2 cells"),
        (TABLE.replace("Hemo", "Hämo").encode("cp1252"), "file:3: not UTF-8"),
        (TABLE.encode("utf-16"), "file:1: not UTF-8"),
        (VARIANT, "its own file name"),
        (claml("OPS", "2025", *ICD)[:-20], r"file:\d+: not well-formed"),
        (claml("OPS", "2025", *ICD[4:]), "file:5: no ModifierClass is of S4"),
        (claml("OPS", "", entry("Class", "1", "a", '<SuperClass code="1"/>')), "1 is below itself"),
        (claml("Haus", "1", *ICD), "no system URL"),
        (ENTITY, "file:2: entities"),
    ],
)
def test_a_damaged_file_is_refused_with_its_place(read, content, message):
    with pytest.raises(PackageError, match=message):
        read(content)


def test_a_broken_or_oversized_zip_is_refused(read, monkeypatch):
    with pytest.raises(PackageError, match="cannot be unpacked"):
        read("PK", "a.zip")
    monkeypatch.setattr(files, "MAX_BYTES", 100)
    with pytest.raises(PackageError, match="larger than the limit"):
        read({"Loinc.csv": TABLE}, "a.zip")
