import pytest

from support.checking import finding, holds

MULTIPLES = {
    "2e2": ["2 hundred", "2 Hundert", "2百"],
    "2e3": ["2 Tsd. Einheiten", "2 thousand", "2千", "2k", "2 × 10³", "2*10^3", "2x10**3"],
    "2e5": ["2 hundred thousand", "2十万", "$2 \\times 10^{5}$", "2·10⁵", "2 x 10<sup>5</sup>"],
    "2e6": ["2 Mio. IE", "2 Millionen", "2百万", "2 millions"],
    "2e9": ["2 Mrd.", "2 Milliarden", "2 billion", "2 bn"],
    "2e-3": ["2 × 10⁻³", "2 × 10^-3", "2 × 10^(−3)"],
    "24": ["2 dozen", "2 Dutzend"],
    "2.5": ["2½", "2 ½ Tabletten", "2 1/2", "2 and a half", "$2\\frac{1}{2}$", "2 einhalb"],
    "-2": ["minus 2", "Minus 2 ml", "negative 2", "负2", "零下2度", "− 2", "Bilanz: - 2 ml"],
    "-2.0": ["a negative balance of 2 l", "2 Grad unter null", "平衡为负2升", "—2", "Minus: 2"],
}


@pytest.mark.parametrize(("value", "texts"), MULTIPLES.items())
def test_signs_fractions_and_multiples_belong_to_the_number(value, texts):
    assert [text for text in texts if not holds({"number": value}, text)] == []
    assert [text for text in texts if finding({"number": "2"}, text).holds is not False] == []


@pytest.mark.parametrize(
    ("parameters", "right", "wrong"),
    [
        (
            "2",
            [
                "2千克",
                "2千卡",
                "2 kg",
                "2 K",
                "2 milligrams",
                "负荷量2",
                "Gram-negative 2",
                "2 Minuten",
            ],
            ["2千5", "2片半", "2 thirds", "2 Tausendstel", "2^3", "2⅓", "2多", "2万分之一"],
        ),
        (
            "20",
            ["20 kg/m^2", "20 kg/m²", "$20\\,kg/m^{2}$", "20 kg·m^-2", "20 ml/min/1,73 m²"],
            ["2 kg/m^20", "20^2", "20 × 10^2", "20 or 25 kg/m^2"],
        ),
        ("1000", ["10^3", "10³"], ["110^3", "10^4"]),
        ("0.5", ["½", "½ Tablette"], ["1½", "¼", "-½"]),
        ("-2.5", ["-2½", "minus 2½"], ["2½"]),
        ("4.5", ["4.5 × 10^9/L", "4,5x10⁹/l", "4.5 x 10*9/L"], ["4.5 × 10^9"]),
        ("4.5e9", ["4.5 × 10^9/L"], ["4.5 × 10^6/L"]),
        ({"value": "4.5", "unit": "10^9/L"}, ["4.5 × 10⁹/L"], ["4.5 × 10^6/L"]),
        ({"value": "20", "unit": "kg/m²"}, ["20 kg/m^2", "20 kg/m2"], ["20 kg/m^3", "20 kg"]),
        ({"value": "2", "unit": "m"}, ["2 m"], ["2 m²", "2 Mio. m"]),
        ({"value": "2", "unit": "Mio. IE"}, ["2 Mio. IE"], ["2 IE", "2 Mrd. IE"]),
        ({"value": "2e6", "unit": "IE"}, ["2 Mio. IE"], ["2 Mio. mg", "über 2 Mio. IE"]),
        ({"value": "2", "unit": "片"}, ["2片"], ["2片半"]),
        ({"value": "1e12", "decimal_mark": ","}, ["1 Billion"], ["1 Mrd."]),
    ],
)
def test_number(parameters, right, wrong):
    assert [text for text in right + wrong if holds({"number": parameters}, text)] == right


def test_a_doubt_far_into_a_long_answer_counts():
    text = "It is 5 mg. " * 5000
    assert holds({"number": "5"}, text)
    assert not holds({"number": "5"}, text + "It is not 5 mg.")
    assert not holds({"number": "5"}, "9" * 2_000_000 + " Mio.")


def test_an_endless_list_is_unclear():
    assert finding({"number": "5"}, "5 " * 100_001).holds is None
