import tomllib
from string import Formatter

import pytest

from clinsuite.catalog.kind_registry import PACKAGES
from clinsuite.reports.wording import MESSAGES, Words, message_file


@pytest.mark.parametrize(
    "name", [*sorted(path.stem for path in MESSAGES.glob("*.toml")), *PACKAGES]
)
def test_every_message_has_three_languages_with_the_same_fields(name):
    for key, texts in tomllib.loads(message_file(name).read_text("utf-8")).items():
        assert {"de", "en", "zh"} <= texts.keys() <= {"de", "en", "zh", "de_one", "en_one"}, key
        fields = {
            name: {part[1] for part in Formatter().parse(text) if part[1]}
            for name, text in texts.items()
        }
        assert fields["de"] == fields["en"] == fields["zh"], key
        assert all(own <= fields["de"] for own in fields.values()), key


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("de", ["38,3 %", "1.234,5", "72,2–100,0 %", "−12,5", "0,00042 USD", "unbekannt"]),
        ("en", ["38.3%", "1,234.5", "72.2–100.0%", "−12.5", "0.00042 USD", "unknown"]),
        ("zh", ["38.3%", "1,234.5", "72.2–100.0%", "−12.5", "0.00042 美元", "未知"]),
    ],
)
def test_numbers_follow_the_language(language, expected):
    words = Words(language)
    figures = [words.percent(2.3 / 6), words.decimal(1234.5, 1), words.span((0.72246, 1))]
    assert [*figures, words.points(-0.125), words.money(0.00042), words.money(None)] == expected


def test_rounding():
    words = Words("de")
    assert [words.percent(share) for share in (1 / 16, 0.9999, 1)] == ["6,3 %", "99,9 %", "100,0 %"]
    assert words.points(-0.0001) == words.points(0.0001) == "0,0"
