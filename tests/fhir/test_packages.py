"""Packages are compiled and layered over R4, and a validation knows only what it is given."""

import io
import json
import tarfile

import pytest

from clinsuite.validators import fhir
from clinsuite.validators.fhir import base_r4, validate
from clinsuite.validators.fhir.definitions import layers
from clinsuite.validators.fhir.fhirpath import ExpressionError, compile_expression
from clinsuite.validators.fhir.packages import PackageError, compile_package, files, read_package
from clinsuite.validators.fhir.validation import read_document
from support.fhir import CORE, concept, observation, patient, resource, xml
from support.shared import shared

OWN = "http://example.org/"


def definition(name, type, base, *elements, **more):
    fixed = {"url": OWN + name, "type": type, "baseDefinition": base, "abstract": False}
    fixed |= {"kind": "complex-type", "derivation": "constraint"}
    return resource("StructureDefinition", differential={"element": list(elements)}, **fixed | more)


def element(path, least=0, most="1", type="string", **more):
    return {"path": path, "min": least, "max": most, "type": [{"code": type}], **more}


def bound(value_set):
    return {"binding": {"strength": "required", "valueSet": f"{OWN}{value_set}|1.0"}}


def value_set(name, **compose):
    return resource("ValueSet", url=OWN + name, compose=compose)


def invariant(key, expression):
    return {"key": key, "severity": "error", "expression": expression}


WARD = definition(
    "Ward",
    "Ward",
    CORE + "DomainResource",
    {"path": "Ward", "constraint": [invariant("w-1", "bed.isDistinct()"), invariant("w-2", "a()")]},
    element("Ward.bed", 2, "3"),
    element("Ward.colour", type="code", **bound("warm")),
    element("Ward.paint", type="code", **bound("not-red")),
    kind="resource",
    derivation="specialization",
)
COLOURS = resource(
    "CodeSystem",
    url=OWN + "colours",
    content="complete",
    caseSensitive=False,
    concept=[{"code": "warm", "concept": [{"code": "red"}]}, {"code": "blue"}],
)
IS_WARM = {"property": "concept", "op": "is-a", "value": "warm"}
PACKAGE = [
    WARD,
    COLOURS,
    value_set("warm", include=[{"system": OWN + "colours", "filter": [IS_WARM]}]),
    value_set("not-red", include=[{"valueSet": [OWN + "warm"]}]),
    definition(
        "tint",
        "Extension",
        CORE + "Extension",
        {"path": "Extension", "max": "2"},
        element("Extension.valueCode", 1, type="code", **bound("warm")),
        context=[{"type": "element", "expression": "Patient"}],
    ),
    definition("one-tint", "Extension", OWN + "tint", {"path": "Extension", "max": "1"}),
    definition(
        "shade",
        "Extension",
        CORE + "Extension",
        {"path": "Extension.value[x]", "type": [{"code": "boolean"}, {"code": "code"}]}
        | bound("warm"),
    ),
    definition("orphan", "Extension", OWN + "not-loaded"),
    definition(
        "pair",
        "Extension",
        CORE + "Extension",
        {"path": "Extension.extension", "sliceName": "half", "min": 2, "max": "2"},
        {"path": "Extension.extension.url", "fixedUri": "half"},
        {"path": "Extension.value[x]", "max": "0"},
    ),
    definition("named", "Patient", CORE + "Patient", {"path": "Patient.name", "min": 1}),
    definition("model", OWN + "model", CORE + "Element", kind="logical"),
]


@pytest.fixture(scope="module")
def layered():
    table = compile_package(PACKAGE, base_r4())
    return base_r4().with_package(json.loads(json.dumps(table)))


def extended(name, count, **content):
    return patient(extension=[{"url": OWN + name, **content}] * count)


def halves(count):
    return extended("pair", 1, extension=[{"url": "half", "valueString": "a"}] * count)


def test_cardinalities_are_numbers(layered):
    fields = {**base_r4().structure("Observation").fields, **layered.structure("Ward").fields}
    found = [(fields[name].min, fields[name].max) for name in ("status", "note", "issued", "bed")]
    assert found == [(1, 1), (0, None), (0, 1), (2, 3)]


@pytest.mark.parametrize(
    ("document", "errors", "not_checked"),
    [
        (resource("Ward", bed=["a", "b"], colour="RED"), "", "invariant-unsupported"),
        (xml("Ward", '<bed value="a"/>'), "too-few", "invariant-unsupported"),
        (resource("Ward", bed=list("abcd")), "too-many", "invariant-unsupported"),
        (resource("Ward", bed=["a", "a"]), "w-1", "invariant-unsupported"),
        (resource("Ward", bed=["a", "b"], colour="blue"), "binding", "invariant-unsupported"),
        (resource("Ward", bed=["a", "b"], paint="x"), "binding", "invariant-unsupported"),
        (observation(code=concept(OWN + "colours", "green")), "unknown-code", ""),
        (extended("tint", 2, valueCode="red"), "", ""),
        (extended("tint", 3, valueCode="red"), "extension-too-many", ""),
        (extended("tint", 1, valueCode="blue"), "binding", ""),
        (extended("one-tint", 2, valueCode="red"), "extension-repeated", ""),
        (extended("one-tint", 1, valueString="red"), "extension-type", ""),
        (extended("orphan", 1, valueString="red"), "", "extension-not-checked"),
        (extended("shade", 1, valueBoolean=True), "", ""),
        (extended("shade", 1, valueCode="blue"), "binding", ""),
        (halves(1), "too-few", ""),
        (halves(2), "", ""),
        (halves(3), "extension-too-many", ""),
        (patient(meta={"profile": [OWN + "named"]}), "required", ""),
    ],
)
def test_a_validation_uses_the_definitions_that_it_is_given(
    monkeypatch, layered, document, errors, not_checked
):
    monkeypatch.setattr(fhir, "base_r4", None)
    monkeypatch.setattr(layers, "base_r4", None)
    result = validate(document, layered)
    assert [issue.rule for issue in result.errors] == errors.split()
    assert [issue.rule for issue in result.not_checked] == not_checked.split()
    assert all(issue.message(lang) for issue in result.issues for lang in ("de", "en", "zh"))


def test_the_layer_below_does_not_change(layered):
    assert not validate(resource("Ward", bed=["a", "b"])).valid
    assert validate(extended("tint", 3, valueCode="blue")).valid
    assert layered.structure("Patient") is base_r4().structure("Patient")


def test_fhirpath_knows_the_package_s_names(layered):
    root = read_document(resource("Ward", bed=["a", "b"]), layered).root
    source = "Ward.bed.count() = 2 and $this is DomainResource"
    assert list(compile_expression(source, layered).evaluate(root)) == [True]
    with pytest.raises(ExpressionError, match="unknown"):
        compile_expression(source, base_r4())


def archive(path, contents):
    with tarfile.open(path, "w:gz") as packed:
        for name, content in contents.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            packed.addfile(member, io.BytesIO(content))
    return path


def test_an_archive_and_a_folder_give_the_same_resources(tmp_path):
    content = b"\xef\xbb\xbf" + json.dumps(COLOURS).encode()
    others = {
        "package/package.json": b"{}",
        "package/example/a.json": content,
        "package/._a.json": b"",
    }
    (tmp_path / "package").mkdir()
    (tmp_path / "package" / "a.json").write_bytes(content)
    packed = archive(tmp_path / "p.tgz", {"package/a.json": content, **others})
    assert read_package(packed) == read_package(tmp_path) == [COLOURS]


def test_a_bad_package_is_refused_with_its_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 10_000)
    (tmp_path / "text.tgz").write_text("no archive")
    for path, cause in [
        (tmp_path / "none.tgz", "none.tgz"),
        (tmp_path / "text.tgz", "not a package archive"),
        (archive(tmp_path / "a.tgz", {"package/package.json": b"{\n,"}), "json:2: not JSON"),
        (archive(tmp_path / "b.tgz", {"package/a.txt": b" " * 20_000}), "larger than the limit"),
    ]:
        with pytest.raises(PackageError, match=cause):
            read_package(path)


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (COLOURS | {"concept": [{}]}, "colours: 'code' is missing"),
        (WARD | {"baseDefinition": OWN + "gone"}, "gone is not loaded"),
        (WARD | {"baseDefinition": OWN + "Ward"}, "derives from itself"),
        (WARD | {"differential": {"element": [element("Ward.a", type="Bed")]}}, "Bed in Ward"),
        (WARD | {"differential": {"element": [element("Ward.a", most="n")]}}, "max is 'n'"),
    ],
)
def test_a_definition_that_cannot_be_compiled_is_named(broken, cause):
    with pytest.raises(PackageError, match=cause):
        compile_package([broken], base_r4())


def test_german_guides_without_snapshots_compile_and_their_examples_stay_valid():
    definitions, examples = base_r4(), []
    for path in sorted(shared("fhir/guides").glob("*.tgz")):
        definitions = definitions.with_package(compile_package(read_package(path), definitions))
        with tarfile.open(path) as packed:
            files_in = (m for m in packed if m.isfile() and "/example/" in m.name)
            examples += [packed.extractfile(member).read() for member in files_in]
    assert len(examples) > 60
    for example in examples:
        assert bool(validate(example, definitions).errors) == bool(validate(example).errors)
    gender = {"url": "http://fhir.de/StructureDefinition/gender-amtlich-de", "valueString": "D"}
    wrong = patient(gender="other", _gender={"extension": [gender]})
    assert [issue.rule for issue in validate(wrong, definitions).errors] == ["extension-type"]
