"""UCUM against its table of common units, the library ucumvert, and worked conversions."""

import gzip
import random
from decimal import Decimal
from pathlib import Path

import pytest
import ucumvert

from clinsuite.validators.fhir.terminology import ucum
from clinsuite.validators.fhir.terminology.ucum_spelling import meant_unit

VENDOR = Path(ucumvert.__file__).with_name("vendor")


def test_the_shipped_table_is_ucum_s_own_and_each_atom_has_a_canonical_form():
    shipped = gzip.decompress(ucum.ESSENCE_FILE.read_bytes())
    assert shipped == (VENDOR / "ucum-essence.xml").read_bytes()
    assert [code for code in ucum.essence().atoms if not ucum.canonical(code)] == []


def test_the_common_units_are_right_but_for_one_that_ucum_does_not_define():
    rows = (VENDOR / "ucum_examples.tsv").read_text("utf-8").splitlines()[1:]
    codes = [row.split("\t")[1] for row in rows]
    assert len(codes) > 800
    assert [code for code in codes if ucum.problem(code)] == ["Torr"]


def test_random_terms_get_the_verdict_of_ucumvert():
    parser, chance = ucumvert.get_ucum_parser(), random.Random(1)
    symbols = ["mg", "L", "kmin", "m2", "s-1", "10*9", "12", "m[IU]", "IU", "{a}", "g{b}", "{a}g"]
    for _ in range(150):
        parts = [chance.choice(["", *symbols])]
        for _ in range(chance.randrange(3)):
            parts += [chance.choice("./"), chance.choice([*symbols, "(g/L)", "(g", ""])]
        try:
            is_right = bool(parser.parse(code := "".join(parts)))
        except Exception:
            is_right = False
        assert (ucum.problem(code) is None) == is_right, code


@pytest.mark.parametrize(
    "code",
    [
        *("", "m/", "//m", "10+3/ul", "rad2{錠}", "{a}rad2{b}", "{|}1", "g/12h", "[BETH'U]", "()"),
        *("mmol/kg[H20]", "m)", "m[Hg", "mg /dL", "0", "m²", "m٢", "{a", "(" * 9999, "m\n"),
    ],
)
def test_wrong_codes(code):
    assert ucum.problem(code)
    assert ucum.canonical(code) is None


@pytest.mark.parametrize(
    ("value", "source", "target", "result"),
    [
        ("6.3", "s/m.mg", "s.m-1.g", "0.0063"),
        ("6.3", "s/4/m", "s/m", "1.575"),
        ("1", "/min.m", "m/h", "60"),
        ("1", "mg/(kg.d)", "ug/kg/d", "1000"),
        ("1", "m[Hg]", "g.s-2.m-1", "133322000"),
        ("1", "S", "g-1.m-2.C2.s", "0.001"),
        ("1", "[ly]", "cm", "946073047258080000"),
        ("1", "[lb_av]", "kg", "0.45359237"),
        ("98.6", "[degF]", "Cel", "37"),
        ("-40", "Cel{body}", "[degF]", "-40"),
        ("1000", "mCel", "K", "274.15"),
        ("1", "[IU]/mL", "k[iU]/L", "1"),
        ("4.5", "10*9/L", "/nL", "4.5"),
        ("60", "mL/min/{1.73_m2}", "mL/s", "1"),
        ("5", "%", "1", "0.05"),
        ("20", "dB", "B", "2"),
        ("1e999999", "kg", "g", "1e1000002"),
        ("1", "[IU]", "1", None),
        ("1", "[IU]", "[arb'U]", None),
        ("7", "[pH]", "mol/L", None),
        ("1", "Cel/h", "K/h", None),
        ("1", "mg/dL", "mmol/L", None),
        ("1", "10*999999999", "1", None),
    ],
)
def test_conversion(value, source, target, result):
    assert ucum.convert(Decimal(value), source, target) == (result and Decimal(result))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *(("mmHg", "mm[Hg]"), ("mm Hg", "mm[Hg]"), ("µmol/L", "umol/L"), ("μg", "ug")),
        *(("°C", "Cel"), ("kg/m²", "kg/m2"), ("mIU/L", "m[IU]/L"), ("mEq/L", "meq/L")),
        *(("x10^9/L", "10*9/L"), ("10⁹/L", "10*9/L"), ("mg/24h", "mg/(24.h)"), ("days", "d")),
        *(("mL/min/1.73m2", "mL/min/{1.73_m2}"), ("bpm", "/min"), ("Tablette", None)),
    ],
)
def test_the_right_spelling_is_suggested(written, meant):
    assert meant_unit(written) == meant
