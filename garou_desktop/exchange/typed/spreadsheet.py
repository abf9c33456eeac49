"""Turns the text of a spreadsheet into lines that read as a typed sheet's do."""

import csv
import re

_FEWEST_COLUMNS = 9  # of a sheet that is all in one row: the Attributes alone take so many


def _delimiter(lines: list[str]) -> str | None:
    """On most lines of a CSV file, a comma or a semicolon has no space after it."""
    filled = [line for line in lines if line.strip()]
    rows = {mark: sum(bool(re.search(rf"{mark}(?! )", line)) for line in filled) for mark in ";,"}
    mark = max(rows, key=lambda each: rows[each])
    is_not_wrapped_text = any(re.search(rf"{mark}\S", line) for line in filled)
    return mark if 2 * rows[mark] > len(filled) and is_not_wrapped_text else None


def as_typed(lines: list[str]) -> list[str]:
    """Tabs part the cells, and one row under its labels is a line for each. Other text stays as it is."""
    if delimiter := _delimiter(lines):
        rows = list(csv.reader((f"{line}\n" for line in lines), delimiter=delimiter))
        lines = "\n".join("\t".join(row).rstrip() for row in rows).splitlines()
    else:
        rows = [line.split("\t") for line in lines]
    match [row for row in rows if any(row)]:
        case [labels, values] if len(labels) == len(values) >= _FEWEST_COLUMNS and _has_no_numbers(labels):
            pairs = zip(labels, values, strict=True)
            return "\n".join(f"{label}: {value}" for label, value in pairs if value).splitlines()
    return lines


def _has_no_numbers(cells: list[str]) -> bool:
    return not any(cell.strip().isdigit() for cell in cells)
