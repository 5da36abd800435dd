import datetime
import io

import xlsxwriter

from tests.formats.samples import as_zip, assert_same, edges_of, load, node, noted, refusal

EDGES = [("from", "to"), ("A", "B")]


def workbook(sheets, finish=lambda book: None):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"default_date_format": "dd/mm/yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at + 1, 1, row)
        finish(book)
    return data.getvalue()


def test_sheets_are_read_as_a_folder_is():
    stations = [
        ("Our map",),
        ("ID", "Name", "Code", "Opened", "Step Free"),
        (1, "Alder", "007", datetime.date(2019, 3, 4), True),
        (2, 7, "012", None, False),
    ]
    sheets = {
        "Stations": stations,
        "Links": [("From", "To", "km"), (1, 2, 0.1 + 0.2)],
        "Old": EDGES,
    }
    content = workbook(sheets | {"Sheet4": []}, lambda book: book.worksheets()[2].hide())
    graph = load({"Map.XLSX": content})
    assert edges_of(graph) == [("7", "Alder", None, "--")]
    assert list(node(graph, "Alder").values())[3:] == ["007", "2019-03-04", True]
    assert graph.edges["km"].to_list() == [0.3]
    assert noted(graph, "skipped the hidden sheet 'Old'")
    assert_same(load({"upload": content}), graph)


def test_a_cell_merged_downwards_fills_its_rows():
    rows = [("line", "seq", "stop"), (None, 1, "A"), (None, 2, "B")]
    content = workbook({"a": rows}, lambda book: book.worksheets()[0].merge_range("B3:B4", "Red"))
    assert edges_of(load({"upload": as_zip({"map.xlsx": content})})) == [("A", "B", "Red", "--")]


def test_one_sheet_may_be_chosen():
    content = workbook({"2019": EDGES, "2020": [("from", "to"), ("C", "D")]})
    assert edges_of(load({"map.xlsx": content}, document=2)) == [("C", "D", None, "--")]


def test_a_far_cell_cannot_fill_the_memory():
    content = workbook({"a": EDGES}, lambda book: book.worksheets()[0].write("XFD6000", 1))
    assert "unpacks past the limit" in refusal({"map.xlsx": content})
    assert "unpacks to more than" in refusal({"map.xlsx": content}, max_unpacked_bytes=1000)
