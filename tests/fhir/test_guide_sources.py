"""Guides load from files, folders, archives, the standard cache and a registry."""

import io
import itertools
import json
import pickle
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from clinsuite import InputError, Validator
from clinsuite.settings import load_settings
from clinsuite.validators.fhir import guides, validate
from clinsuite.validators.fhir.guides import FhirSetup, load_guides
from clinsuite.validators.fhir.packages import PackageError, files, layering, resources
from clinsuite.validators.fhir.packages.standard_cache import install
from clinsuite.validators.fhir.packages.versions import best_version
from support.cli import suite
from support.fhir import CORE, bundle, concept, observation, patient, resource, xml
from support.packages import OWN, Registry, archive, claiming, home, package, profile  # noqa: F401

pytestmark = pytest.mark.usefixtures("home")

AS_XML = xml(
    "StructureDefinition",
    f"""\n<url value="{OWN}a"/><type value="Patient"/><baseDefinition value="{CORE}Patient"/>
    <derivation value="constraint"/><differential><element><path value="Patient.birthDate"/>
    <min value="1"/></element></differential>""",
)


@pytest.fixture
def registry():
    with Registry() as server:
        yield server


def write(name, value):
    (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(value, indent=1) if isinstance(value, dict) else value
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return name


def fetch(registry, *sources):
    guides._remembered.clear()
    return load_guides(sources, FhirSetup(registry.url))


def lacks(loaded, name="a"):
    return sorted(issue.element[8:] for issue in validate(claiming(name), loaded).errors)


def test_each_form_of_a_source_gives_the_same_rules_and_digest():
    write("loose/deep/er/A.XML", "\ufeff" + AS_XML.replace("\n", "\r\n"))
    write("loose/patient.json", patient())
    write("loose/tsconfig.json", "{ // no JSON")
    write("loose/examples/a.json", profile("a", "gender"))
    write("unpacked/package/package.json", {"name": "p", "version": "1.0.0"})
    write("unpacked/package/a.json", profile("a"))
    write("archives/P.TGZ", package("p#1.0.0", profile("a")))
    forms = [
        write("a.json", "\ufeff" + json.dumps(profile("a"))),
        write("all.json", bundle("collection", patient(), profile("a"))),
        *("loose", "loose/deep/er/A.XML", "unpacked", "unpacked/package"),
        *("archives", "archives/P.TGZ"),
    ]
    loaded = [load_guides([form]) for form in forms]
    assert all(lacks(each) == ["birthDate"] and each.notes == () for each in loaded)
    assert len({each.digest for each in loaded}) == 1


def test_the_order_of_the_sources_plays_no_part():
    sources = [
        write("z.tgz", package("z#1.0.0", profile("z", "gender"), profile("a", "photo"))),
        write("b.tgz", package("b#1.0.0", profile("a", base=OWN + "z"), needs=["z#1.0.x"])),
        write("c.json", profile("c", "name", base=OWN + "d")),
        write("d.json", profile("d", "active", base=OWN + "a")),
    ]
    for order in itertools.permutations(sources):
        guides._remembered.clear()
        assert lacks(load_guides(order), "c") == ["active", "birthDate", "gender", "name"]


def test_several_versions_of_a_loose_profile_stay_apart():
    write("g/new.json", profile("a", "gender", version="1.10.0"))
    write("g/old.json", profile("a", "name", version="1.9.0"))
    loaded = load_guides(["g"])
    assert [lacks(loaded, name) for name in ("a", "a|1.9.0")] == [["gender"], ["name"]]
    write("g/copy.json", profile("a", "birthDate", version="1.9.0"))
    assert [note.key for note in load_guides(["g"]).notes] == ["guides.doubled"]


def test_a_changed_file_is_noticed_and_an_unchanged_one_is_not_read_again(monkeypatch):
    first = load_guides([write("g/a.json", profile("a", "active"))])
    second = load_guides([write("g/a.json", profile("a", "gender"))])
    assert (lacks(first), lacks(second)) == (["active"], ["gender"])
    assert first.digest != second.digest
    monkeypatch.setattr(guides, "_CLOCK_TICK_NS", 0)
    assert load_guides(["g"]) is load_guides(["g"])
    write("g/b.json", profile("b"))
    assert lacks(load_guides(["g"]), "b") == ["birthDate"]


def test_compiled_guides_are_kept_and_a_bad_cache_does_no_harm(home, monkeypatch):  # noqa: F811
    source = write("p.tgz", package("p#1.0.0", profile("a")))

    def load():
        guides._remembered.clear()
        return lacks(load_guides([source]))

    load()
    with monkeypatch.context() as patched:
        patched.delattr(layering, "compile_package")
        patched.delattr(resources, "read_files")
        assert load() == ["birthDate"]
    for entry in (home / "clinsuite/guides").iterdir():
        entry.write_bytes(entry.read_bytes().replace(b"birthDate", b"gender"))
    assert load() == ["birthDate"]
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path(source).absolute()))
    assert load() == ["birthDate"]


def test_a_faulty_definition_in_a_package_leaves_the_others_usable():
    cut = json.dumps(profile("cut")).encode()[:-5]
    faulty = profile("b", elements=[{"min": 1}])
    loaded = load_guides([write("p.tgz", package("p#1.0.0", profile("a"), faulty, cut))])
    assert lacks(loaded) == ["birthDate"]
    first, second = (note.message("en") for note in loaded.notes)
    assert "p.tgz: 2.json:1: not JSON" in first and "'path' is missing" in second
    result = validate(claiming("b"), loaded)
    assert result.valid is None and "'path' is missing" in result.issues[0].message()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", '{\n"resourceType",', "a.json:2: not JSON"),
        ("a.json", json.dumps(profile("a")).encode("utf-16"), "a.json:1: not UTF-8"),
        ("a.json", patient(), "but a resource of type Patient"),
        ("a.json", resource("ValueSet"), "has no url"),
        ("a.json", profile("a", elements=[{}]), "a.json: StructureDefinition .*'path'"),
        ("a.json", profile("a", type="patient"), "no type is named 'patient'"),
        ("a.xml", "", "the file is empty"),
        ("a.xml", AS_XML[:-5], "a.xml:4: "),
        ("a.xml", AS_XML.replace('<min value="1"/>', "<min>1</min>"), "a.xml:4: "),
        ("a.csv", "a,b\n", "neither a classification"),
        ("a.tgz", "text", "not a package archive"),
        ("a.tgz", package("p#1.0.0", profile("a"))[:-40], "not a package archive"),
        ("a.tgz", archive({"a.txt": b""}), "holds neither"),
        ("a.tgz", package("p#1.0.0", fhirVersions=["5.0.0"]), "is for FHIR 5.0.0"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_source_that_cannot_be_used_is_named_with_its_cause(name, content, cause):
    with pytest.raises(InputError, match=cause):
        Validator(ig=write(name, content))


def test_a_source_that_is_absent_or_empty_is_refused():
    Path("empty").mkdir()
    for source, cause in [("empty", "holds no"), ("hl7.fhir.uv.ips", "NAME#VERSION")]:
        with pytest.raises(InputError, match=cause):
            Validator(ig=source)


def special(kind):
    member = tarfile.TarInfo("package/link.json")
    member.type, member.linkname = kind, "package.json"
    return member


@pytest.mark.parametrize(
    ("more", "members", "cause"),
    [
        *(({n: b""}, [], "leaves") for n in ("../a", "package/../../a", "a\\..\\..\\a", "C:a")),
        *(({}, [special(kind)], "no link") for kind in (tarfile.SYMTYPE, tarfile.LNKTYPE)),
        ({"package/big": b" " * 60_000}, [], "larger than"),
        ({"package/" + "n" * 60_000: b""}, [], "larger than"),
        ({f"package/{n}": b"" for n in range(11)}, [], "10 files"),
    ],
)
def test_an_archive_past_the_rules_is_refused_and_leaves_nothing(
    more, members, cause, registry, monkeypatch
):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 50_000)
    monkeypatch.setattr(files, "MAX_FILES", 10)
    content = archive({"package/package.json": {"name": "p"}, **more}, *members)
    registry.publish("p#1.0.0", content=content)
    for attempt in (lambda: fetch(registry, "p#1.0.0"), lambda: install("p#1.0.0", content)):
        with pytest.raises(PackageError, match=cause):
            attempt()
    assert [path for path in Path().rglob("*") if path.is_file()] == []


def test_a_package_is_fetched_once_with_its_dependencies(registry, home):  # noqa: F811
    registry.publish("p#1.0.0", profile("a", base=OWN + "b"), needs=["q#1.5.x", "gone#1.0.0"])
    for version, needs in [("1.5.9", "name"), ("1.5.10", "gender"), ("1.6.0", "photo")]:
        registry.publish(f"q#{version}", profile("b", needs), needs=["p#1.0.0", "gone#1.0.0"])
    loaded = fetch(registry, "p#1.0.0")
    assert (lacks(loaded), loaded.missing) == (["birthDate", "gender"], ("gone#1.0.0",))
    assert registry.requests == ["/p", "/p/-/1.0.0.tgz", "/gone", "/q", "/q/-/1.5.10.tgz"]
    cache = home / ".fhir/packages"
    assert sorted(path.name for path in cache.iterdir()) == ["p#1.0.0", "q#1.5.10"]
    (row,) = json.loads((cache / "p#1.0.0/package/.index.json").read_bytes())["files"]
    assert (row["filename"], row["url"]) == ("0.json", OWN + "a")
    assert fetch(registry, "p#1.0.0").digest == loaded.digest
    assert registry.requests[5:] == ["/gone"]


def test_a_local_package_asks_no_registry_but_uses_the_cache(registry):
    registry.publish("q#1.0.0", profile("b", "gender"))
    source = write("p.tgz", package("p#1.0.0", profile("a", base=OWN + "b"), needs=["q#1.0.0"]))
    write("a.json", claiming("a"))
    options = ("--ig", source, "--registry", registry.url)
    result = suite("validate", "a.json", "a.json", *options, cwd=".", expect=3)
    assert result.stderr.count("q#1.0.0") == 1 and "q#1.0.0" in result.stdout
    assert fetch(registry, source).missing == ("q#1.0.0",) and registry.requests == []
    install("q#1.0.0", registry.bodies["/q/-/1.0.0.tgz"])
    assert lacks(load_guides([source], FhirSetup(registry.url))) == ["birthDate", "gender"]


def test_a_dependency_for_another_fhir_version_gives_way_to_its_twin(registry):
    registry.publish("p#1.0.0", needs=["q#1.0.0", "r#1.0.0", "../s#1.0.0"])
    for name in "qr":
        registry.publish(f"{name}#1.0.0", profile("a", "name"), fhirVersions=["4.3.0"])
    registry.publish("q.r4#1.0.0", profile("a"), fhirVersions=["4.0.1"])
    loaded = fetch(registry, "p#1.0.0")
    assert (lacks(loaded), loaded.missing) == (["birthDate"], ("../s#1.0.0", "r#1.0.0"))
    assert "FHIR 4.3.0" in loaded.notes[1].message("de") and "/s" not in registry.requests


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/p", 404, "no package of this name"),
        ("/p", 503, "HTTP 503"),
        ("/p", b"<html>", "does not answer as"),
        ("/p", {"versions": {"2.0.0": {}}}, "only the versions 2.0.0"),
        ("/p", {"versions": {"1.0.0": {"dist": {"tarball": "ftp:p"}}}}, "unusable address"),
        ("/p/-/1.0.0.tgz", b"other bytes", "checksum"),
        ("/p/-/1.0.0.tgz", b" " * 60_000, "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_registry_that_fails_is_named(path, body, cause, registry, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 50_000)
    registry.publish("p#1.0.0")
    registry.bodies[path] = body
    with pytest.raises(InputError, match=cause) as caught:
        Validator(ig="p#1.0.0", registry=registry.url.replace("//", "//me:secret@"))
    assert "secret" not in str(caught.value)


def test_a_silent_registry_is_waited_for_once(monkeypatch):
    monkeypatch.setattr("clinsuite.validators.fhir.packages.registry.SILENCE_SECONDS", 0.05)
    install("p#1.0.0", package("p#1.0.0", profile("a"), needs=["q#1.0.0", "r#1.0.0"]))
    with Registry() as silent:
        silent.shutdown()
        loaded = fetch(silent, "p#1.0.0")
    assert (lacks(loaded), loaded.missing) == (["birthDate"], ("q#1.0.0", "r#1.0.0"))
    assert "does not answer (ReadTimeout)" in loaded.notes[1].message("en")


def test_the_standard_cache_may_be_unwritable_or_filled_by_several_at_once(registry, home):  # noqa: F811
    registry.publish("p#1.0.0", content=(content := package("p#1.0.0", profile("a"))))
    write(home / ".fhir", "not a folder")
    assert lacks(fetch(registry, "p#1.0.0")) == ["birthDate"]
    (home / ".fhir").unlink()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(install, ["p#1.0.0"] * 4, [content] * 4))
    assert [path.name for path in (home / ".fhir/packages").iterdir()] == ["p#1.0.0"]


def test_an_unpacked_package_may_hold_no_link():
    with tarfile.open(fileobj=io.BytesIO(package("p#1.0.0"))) as packed:
        packed.extractall("p", filter="data")
    Path("p/package/a.json").symlink_to(Path(write("a.json", profile("a"))).absolute())
    with pytest.raises(PackageError, match="no link"):
        load_guides(["p"])


@pytest.mark.parametrize(
    ("wanted", "best"),
    [
        ("1.5", "1.5.10"),
        ("1.x", "1.6.0"),
        ("latest", "1.6.0"),
        ("2.0.0-b", "2.0.0-b"),
        ("2.x", None),
    ],
)
def test_versions(wanted, best):
    assert best_version(wanted, ["1.5.9", "1.5.10", "1.6.0", "2.0.0-b", "current"]) == best


def test_the_settings_name_guides_from_their_own_folder():
    write("project/a.json", profile("a"))
    config = Path(write("project/suite.toml", '[fhir]\nguides = ["a.json"]\ntx = "off"'))
    setup = load_settings(config).fhir
    assert pickle.loads(pickle.dumps(setup)) == setup
    assert load_guides([], setup).definitions.tx == "off"
    assert Validator(config=config)(claiming("a")).valid is False
    assert Validator(config=config, base_only=True)(claiming("a")).valid
    for line, cause in [('tx = "no"', "`tx` must"), ("registy = 1", "registy")]:
        with pytest.raises(InputError, match=cause):
            Validator(config=write("bad.toml", f"[fhir]\n{line}"))


def test_a_licensed_code_system_is_a_source():
    check = Validator(ig=write("Loinc.csv", "LOINC_NUM,LONG_COMMON_NAME\n2951-2,Sodium\n"))
    codes = (concept("http://loinc.org", code) for code in ("2951-2", "2823-3"))
    assert [check(observation(code=code)).valid for code in codes] == [True, False]
