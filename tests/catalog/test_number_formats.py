import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinsuite.catalog.grids import Formatted, Unreadable
from clinsuite.catalog.number_formats import shown

DAY = 46083  # Monday, 2 March 2026
MORNING = 8.5 / 24


@pytest.mark.parametrize(
    ("value", "format", "text"),
    [
        (0.1 + 0.2, 0, "0.3"),
        (1 / 3, "General", "0.333333333"),
        (100, 0, "100"),
        (0, 0, "0"),
        (0.00001, 0, "0.00001"),
        (1.2345678e-7, 0, "1.23457E-07"),
        (4006381333931, 0, "4006381333931"),
        (1.2345678e17, 0, "1.23457E+17"),
        (0.55, 9, "55%"),
        (0.0725, "0.0%", "7.3%"),
        (55, '0" %"', "55 %"),
        (1234567, "00000000", "01234567"),
        (12345678, "000-00-0000", "012-34-5678"),
        (1234567.891, 4, "1,234,567.89"),
        (1234567, '0.0,," Mio."', "1.2 Mio."),
        (1.005, 2, "1.01"),
        (2.5, 1, "3"),
        (-0.004, 2, "0.00"),
        (2.5, "0.0#", "2.5"),
        (15, '0.0\\ "mg/dl"', "15.0 mg/dl"),
        (2.5, 'General" mmol/l; nüchtern"', "2.5 mmol/l; nüchtern"),
        (-3, "#,##0;[Red](#,##0)", "(3)"),
        (3, "+0.0;-0.0;0", "+3.0"),
        (0, '0;-0;"keine"', "keine"),
        (0, '[=1]"ja";[=0]"nein";General', "nein"),
        (0.25, "[<1]0.00;0", "0.25"),
        (5, '_-* #,##0.00\\ [$€-407]_-;\\-* #,##0.00;_-* "-"??_-;_-@_-', "5.00 €"),
        (1.5, 12, "1 1/2"),
        (0.5, 12, "1/2"),
        (2, 13, "2"),
        (1.5, "?/4", "6/4"),
        (12345, 11, "1.23E+04"),
        (0.000099999, 11, "1.00E-04"),
        (12345, 48, "12.3E+3"),
        (7, 49, "7"),
        ("5", '@" mg"', "5 mg"),
        (True, 0, "TRUE"),
        (DAY, "dd\\.mm\\.yyyy", "02.03.2026"),
        (DAY, "m/d/yy", "3/2/26"),
        (DAY, "dddd, mmmm d", "Monday, March 2"),
        (DAY, "[$-407]d\\.\\ mmmm\\ yyyy;@", "2. März 2026"),
        (DAY, "[$-804]aaaa", "星期一"),
        (DAY, 31, "2026年3月2日"),
        (DAY + MORNING, "yyyy-mm-dd h:mm:ss", "2026-03-02 8:30:00"),
        (DAY + 0.999999999, "yyyy-mm-dd hh:mm", "2026-03-03 00:00"),
        (60, "yyyy-mm-dd", "1900-02-29"),
        (0.5, 18, "12:00 PM"),
        (1.0625, 46, "25:30:00"),
        (90.25 / 86400, "mm:ss.00", "01:30.25"),
        (0.0625, '[mm]" min"', "90 min"),
    ],
)
def test_a_value_reads_as_excel_shows_it(value, format, text):
    assert shown(Formatted(value, format), None).text == text


@pytest.mark.parametrize(
    ("value", "format", "de", "en", "zh"),
    [
        (1234.5, 4, "1.234,50", "1,234.50", "1,234.50"),
        (2.5, 0, "2,5", "2.5", "2.5"),
        (False, 0, "FALSCH", "FALSE", "FALSE"),
        (DAY, 14, "02.03.2026", "2026-03-02", "2026/3/2"),
        (DAY + MORNING, 22, "02.03.2026 08:30", "2026-03-02 08:30", "2026/3/2 8:30"),
        (MORNING, 20, "08:30", "8:30", "8:30"),
        (DAY, "dd/mm/yy;@", "02.03.26", "02/03/26", "02/03/26"),
        (DAY, "dd\\/mm", "02/03", "02/03", "02/03"),
        (DAY, "[$-F800]dddd\\,\\ mmmm", "Montag, 2. März 2026", "2026-03-02", "2026年3月2日"),
    ],
)
def test_the_language_decides_what_excel_takes_from_the_system(value, format, de, en, zh):
    for language, text in {
        "de": de,
        "DE-at": de,
        "Deutsch": de,
        "en": en,
        None: en,
        "zh": zh,
    }.items():
        assert shown(Formatted(value, format), language).text == text


def test_a_workbook_may_count_from_1904():
    assert shown(Formatted(DAY - 1462, 14, date1904=True), None).text == "2026-03-02"
    assert shown(Formatted(-0.0625, "[h]:mm", date1904=True), None).text == "-1:30"


@pytest.mark.parametrize(
    ("value", "format", "cause"),
    [
        (-1, 14, "#####"),
        (1e9, 14, "#####"),
        (5, ";;;", "hides"),
        (5, "0 mmol", "without quotes"),
        (DAY, '[DBNum1][$-804]m"月"', "numerals"),
        (DAY, "[$-40C]mmmm", "language"),
    ],
)
def test_what_has_no_text_is_not_guessed(value, format, cause):
    assert cause in shown(Formatted(value, format), None).cause


PIECES = [*'0#?.,%/;@"\\_* 18²hmsdy-[]', "E+", "[h]", "[<1]", "[$-407]", "AM/PM", "General", "aaa"]


@settings(max_examples=500, derandomize=True, deadline=None)
@given(
    st.floats(allow_nan=False, allow_infinity=False) | st.floats(0, 50_000),
    st.lists(st.sampled_from(PIECES), max_size=8).map("".join),
)
def test_any_code_gives_text_or_a_cause(value, format):
    result = shown(Formatted(value, format), "de")
    assert result.cause if isinstance(result, Unreadable) else result.text
