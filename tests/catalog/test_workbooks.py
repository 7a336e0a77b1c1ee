import tracemalloc
import zipfile
from datetime import date, time, timedelta

import openpyxl
import pytest
from openpyxl.styles import Font
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.tables import NoHeader, read_table


def book(*rows):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    return workbook


@pytest.fixture
def read(tmp_path):
    def saved_and_read(workbook, replace=None, **options):
        """`replace` changes the saved XML, for what openpyxl does not write."""
        workbook.save(path := tmp_path / "t.xlsx")
        with zipfile.ZipFile(path) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        with zipfile.ZipFile(path, "w") as archive:
            for name, data in parts.items():
                for old, new in (replace or {}).items():
                    data = data.replace(old.encode(), new.encode())
                archive.writestr(name, data)
        return read_table(path, ["a"], {"Sprache": "language"}, **options)

    return saved_and_read


@pytest.mark.parametrize("saving", [{}, {"iso_dates": True}, {"epoch": CALENDAR_MAC_1904}])
def test_typed_cells_read_as_shown_and_numbers_keep_their_value(read, saving):
    workbook = book([*"abcde"], [date(2026, 3, 2), time(8, 30), timedelta(hours=26), 0.55, True])
    workbook.active["D2"].number_format = "0%"
    for name, value in saving.items():
        setattr(workbook, name, value)
    [row] = read(workbook)
    assert list(row.cells.values()) == ["2026-03-02", "8:30:00", "26:00:00", "55%", "TRUE"]
    assert row.numbers == {"d": 0.55}


def test_a_rows_own_language_comes_first(read):
    workbook = book(["a", "Sprache"], [2.5, "de"], [2.5, "en"], [2.5])
    assert [row.cells["a"] for row in read(workbook, language="de")] == ["2,5", "2.5", "2,5"]
    assert [row.cells["a"] for row in read(workbook)] == ["2,5", "2.5", "2.5"]


@pytest.mark.parametrize(
    ("stored", "text"),
    [
        ("<t>a_x000D_\nb_x000d_c_x0009_d</t>", "a\nb\nc\td"),
        ("<t>_x005F_x000D_ x005F_</t>", "_x000D_ x005F_"),
        ("<t>_xD83D__xDE00_ _xD83D_</t>", "😀 \ufffd"),
        ("<r><t>主</t></r><r><rPr><b/></rPr><t>诉</t></r><rPh><t>zhu</t></rPh>", "主诉"),
    ],
)
def test_escapes_and_runs_of_text(read, stored, text):
    assert read(book(["a"], ["X"]), {"<t>X</t>": stored})[0].cells == {"a": text}


def test_a_formula_reads_as_its_stored_value(read):
    workbook = book([*"abc"], ["X", "X", "X"])
    cells = '<c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v></v></c><c t="str"><v>#N/A</v></c>'
    [row] = read(
        workbook, {'<row r="2">': f"<row>{cells}</row><!--", "</sheetData>": "--></sheetData>"}
    )
    assert (row.cells, row.unreadable) == ({"a": "2", "b": "", "c": "#N/A"}, {})


@pytest.mark.parametrize(("value", "cause"), [("=1+1", "no stored value"), ("#N/A", "error #N/A")])
def test_an_unreadable_cell_is_neither_empty_nor_text(read, value, cause):
    workbook = book(["a", "Notes"], ["x", value])
    [row] = read(workbook, keep_unreadable=True)
    assert row.cells["notes"] == "" and cause in row.unreadable["notes"]
    for optional in (None, ["notes"]):
        with pytest.raises(InputError, match=f"row 2: the column Notes holds .*{cause}"):
            read(workbook, optional=optional)
    assert read(workbook, optional=())[0].cells["a"] == "x"
    with pytest.raises(InputError, match="row 3: the column a holds"):
        read(book(["a"], ["x"], [value]), optional=())


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_not_read(read, state):
    workbook = book(["a"], ["old"])
    workbook.active.sheet_state = state
    workbook.active = workbook.create_sheet("Cases")
    with pytest.raises(NoHeader, match="Hidden sheets are not read: 'Sheet'"):
        read(workbook)
    workbook.active["A1"], workbook.active["A2"] = "a", "new"
    [row] = read(workbook)
    assert row.cells == {"a": "new"} and row.place.endswith("t.xlsx, row 2")


def test_a_place_names_a_sheet_that_is_not_the_first(read):
    workbook = book(["Read me"])
    sheet = workbook.create_sheet("Cases")
    sheet["B3"], sheet["B7"] = "a", "x"
    assert read(workbook)[0].place.endswith("t.xlsx, row 7 of the sheet 'Cases'")


def test_rows_and_columns_that_are_hidden_are_read(read):
    workbook = book(["a", "b"], ["1", "x"], ["2", "y"])
    workbook.active.row_dimensions[2].hidden = workbook.active.column_dimensions["B"].hidden = True
    assert [(row.cells["b"], row.hidden) for row in read(workbook)] == [("x", True), ("y", False)]


def test_merged_cells(read):
    workbook = book(
        *(["a", "b", "c", None], [], ["Cardiology"]),
        *(["1", "x", "c1", "c2"], [None, "y", None, "c3"], ["2", "wide"], ["3", "tall"]),
    )
    for area in ("A1:A2", "B1:B2", "C1:D2", "A3:D3", "A4:A5", "B6:C6", "A7:A9", "B7:B9"):
        workbook.active.merge_cells(area)
    assert [tuple(row.cells.values()) for row in read(workbook)] == [
        *(("1", "x", "c1\nc2"), ("1", "y", "c3")),
        *(("2", "wide", ""), ("3", "tall", "")),
    ]


def test_a_formatted_empty_cell_far_away_takes_no_memory(read):
    workbook = book(["a"], ["x"])
    workbook.active["Z100000"].font = Font(bold=True)
    read(workbook)
    tracemalloc.start()
    rows = read(workbook, {"</sheetData>": '</sheetData><mergeCell ref="B3:XFD1048576"/>'})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(rows) == 1 and peak < 5 * 2**20


def test_only_filled_rows_count_towards_the_limit(read):
    workbook = book(["Title"], ["a"], [1], [2])
    for number in range(5, 50):
        workbook.active.cell(number, 1).font = Font(bold=True)
    assert len(read(workbook, max_rows=2)) == 2
    with pytest.raises(InputError, match="limit of 1 rows"):
        read(workbook, max_rows=1)


@pytest.mark.parametrize(
    "damage", [{"</sheetData>": ""}, {"<v>7</v>": "<v>x</v>"}, {'r="A2"': 'r="?"'}, {"sheet1": "x"}]
)
def test_a_damaged_workbook_is_refused(read, damage):
    with pytest.raises(InputError, match="not a readable xlsx"):
        read(book(["a"], [7]), damage)


@pytest.mark.parametrize(("name", "remedy"), [("t.xlsx", "password"), ("t.xls", "as xlsx or CSV")])
def test_other_workbooks_name_the_remedy(tmp_path, name, remedy):
    (tmp_path / name).write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
    with pytest.raises(InputError, match=remedy):
        read_table(tmp_path / name, ["a"])
