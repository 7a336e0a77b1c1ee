import openpyxl
import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json, read_json_lines, read_text
from clinsuite.catalog.tables import NoHeader, protect_cell, read_table, restore_cell

ROWS = [{"case_id": "007", "text": "a, b; 主诉"}, {"case_id": "8", "text": ""}]


def cells(path, text=None):
    if text is not None:
        path.write_bytes(text.encode())
    return [row.cells for row in read_table(path, ["case_id", "text"], {"Fall": "case_id"})]


@pytest.mark.parametrize(
    "text",
    [
        'case_id,text\n007,"a, b; 主诉"\n8,\n',
        '\ufeffCase ID;TEXT\r\n007;"a, b; 主诉"\r\n;\r\n\r\n8\r\n',
        "Fall\ttext\t\n007\ta, b; 主诉\t\n8\t\t\n",
        'Export, March, 2025\n\ncase-id;text\n007; "a, b; 主诉"\n8;',
        'sep=;\ncase_id;text\n007;"a, b; 主诉"\n8;',
    ],
)
def test_tables_as_people_save_them(tmp_path, text):
    assert cells(tmp_path / "t.csv", text) == ROWS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no header row"),
        ("case_id,txt\n1,a", "no header row with the column text"),
        ("case_id,text,Text\n1,a,b", "text occurs twice"),
        ('case_id,text\n1,"a\nb"\n2,a,b', "row 3: more cells"),
        ('case_id,text\n1,a\n2,"open\n3,b', "row 3: a quote is out of place"),
    ],
)
def test_a_broken_table_names_the_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        cells(tmp_path / "t.csv", text)


def test_a_workbook_with_a_cover_sheet_a_title_and_merged_cells(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Read me"])
    sheet = workbook.create_sheet()
    for row in (["Title"], [], ["Case ID", "Text"], [7.0, "a"], [None, "b"]):
        sheet.append(row)
    sheet.merge_cells("A4:A5")
    workbook.save(tmp_path / "t.XLSX")
    assert cells(tmp_path / "t.XLSX") == [{"case_id": "7", "text": text} for text in "ab"]
    with pytest.raises(InputError, match="not a readable xlsx"):
        cells(tmp_path / "t.xlsx", "case_id,text")


@pytest.mark.parametrize("text", ["=1+1", " @a", "-5", "'=a", "\ta", "'plain", "plain", ""])
def test_cells_are_no_formulas_and_read_back(text):
    assert not protect_cell(text).lstrip().startswith(tuple("=+-@"))
    assert restore_cell(protect_cell(text)) == text


def test_text_and_json_files_name_the_place_of_a_fault(tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_bytes('\ufeff{"a": "\u2028"}\r\n\r\n[2]\r\n'.encode())
    assert list(read_json_lines(path)) == [(1, {"a": "\u2028"}), (3, [2])]
    for content, read, message in [
        (b"1\n\n{,}", lambda: list(read_json_lines(path)), "line 3, column 2"),
        (b"[" * 100_000, lambda: read_json(path), "nested too deeply"),
        ("a".encode("utf-16"), lambda: read_text(path), "Save the file as UTF-8"),
        (b"a" * (2**20 + 1), lambda: read_text(path, 2**20), "limit of 1 MiB"),
        (b"", lambda: read_text(tmp_path), "Is a directory"),
    ]:
        path.write_bytes(content)
        with pytest.raises(InputError, match=message):
            read()


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('case_id,text\n1,"a\n\nb"\n\n2,c', [2, 4]),
        ("Title\n\ncase_id;text\n1;a", [4]),
        ("sep=;\ncase_id;text\n1;a", [2]),
    ],
)
def test_a_place_is_the_row_that_a_spreadsheet_shows(tmp_path, text, rows):
    (path := tmp_path / "t.csv").write_text(text)
    assert [row.place for row in read_table(path, ["text"])] == [f"{path}, row {n}" for n in rows]


@pytest.mark.parametrize(
    ("encoding", "text"), [("cp1252", "Größe 5 µg"), ("gbk", "主诉"), ("utf-16", "主诉 ä")]
)
def test_another_encoding_is_named_and_never_guessed(tmp_path, encoding, text):
    (path := tmp_path / "t.csv").write_bytes(f"id\ttext\r\n1\t{text}\r\n".encode(encoding))
    with pytest.raises(InputError, match=r"not UTF-8 text.*--encoding"):
        read_table(path, ["text"])
    assert read_table(path, ["text"], encoding=encoding)[0].cells["text"] == text
    path.write_bytes(f'"{text}"'.encode(encoding))
    assert read_json(path, encoding) == text
    assert list(read_json_lines(path, encoding)) == [(1, text)]


@pytest.mark.parametrize("encoding", ["klingon", "base64", "a\0"])
def test_what_is_no_encoding_is_refused(tmp_path, encoding):
    (path := tmp_path / "t.csv").write_text("text\na")
    with pytest.raises(InputError, match="is not a text encoding"):
        read_table(path, ["text"], encoding=encoding)


def test_a_function_can_tell_the_header(tmp_path):
    (path := tmp_path / "t.csv").write_text("Title\nFrage ;Muss-Kriterien\na;b")
    [row] = read_table(path, lambda names: "prompt" in names, {"frage": "prompt"})
    assert row.headings == {"prompt": "Frage", "muss_kriterien": "Muss-Kriterien"}
    with pytest.raises(NoHeader):
        read_table(path, lambda names: "prompt" in names)


def test_an_error_that_excel_saved_as_csv_is_no_text(tmp_path):
    (path := tmp_path / "t.csv").write_text("a;b;c\n#NV;#1;'#N/A")
    [row] = read_table(path, ["a"], keep_unreadable=True)
    assert (row.cells, row.unreadable) == (
        {"a": "", "b": "#1", "c": "'#N/A"},
        {"a": "the error #NV"},
    )


def test_too_many_rows_are_refused_before_the_rest_is_read(tmp_path):
    (path := tmp_path / "t.csv").write_text('a\n1\n\n2\n3\n"open')
    with pytest.raises(InputError, match="limit of 2 rows"):
        read_table(path, ["a"], max_rows=2)
    path.write_text("a\n1\n\n2\n")
    assert len(read_table(path, ["a"], max_rows=2)) == 2
