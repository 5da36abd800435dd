"""A program: a workbook on standard input, and its sheets as CSV, in JSON, on standard output.

calamine lays each sheet out in full, so a small file with one far cell can ask for gigabytes, and
Rust aborts when it cannot have them. In a process of its own, that costs only the one file.
"""

import csv
import datetime
import io
import json
import sys

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum


def main(most_memory: int) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (most_memory, most_memory))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = {
        sheet.name: _as_csv(workbook.get_sheet_by_name(sheet.name))
        if sheet.visible == SheetVisibleEnum.Visible
        else None
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet
    }
    json.dump(sheets, sys.stdout)


def _as_csv(sheet: CalamineSheet) -> str:
    rows = [list(map(_as_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    # A line's name may be merged down all of its stops. A title, merged across, stays one cell.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        if top < len(rows) and left < len(rows[top]):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]
    margin = sheet.start[1] if sheet.start else 0
    text = io.StringIO()
    csv.writer(text).writerows(row[margin:] for row in rows)
    return text.getvalue()


def _as_text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"  # As many digits as a spreadsheet shows, and 7 for 7.0.
    return cell.isoformat() if isinstance(cell, datetime.date) else str(cell)


if __name__ == "__main__":
    main(int(sys.argv[1]))
