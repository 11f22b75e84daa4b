"""Write CSV that pandas, DuckDB and spreadsheets all read with the right types."""

import csv
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from io import TextIOWrapper
from typing import BinaryIO

# Quotes do not stop any of those readers from taking such text for something else.
_MISREAD = re.compile(
    r"""
    \s*[-+=@\uff0d\uff0b\uff1d\uff20].*     # a formula, also as a Japanese keyboard types it
    | '.*                                   # so that taking off one apostrophe always restores the text
    | \W*\d[\W\d]*((?i:[et])[\W\d]+Z?)?     # a number, a date or a time
    | \s*0(?i:x[\da-f]+|b[01]+)\s*
    | \s*(?i:true|false|t|f|yes|no|inf|infinity|nan|null|epoch)\s*
    | None | NA | N/A | n/a | <NA> | \#.* | 1\.\#.*  # pandas's missing values, and a spreadsheet's errors
    """,
    re.VERBOSE | re.DOTALL,
)
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class CsvTable:
    def __init__(self, file: BinaryIO, columns: Sequence[str]) -> None:
        # Without the byte-order mark, Excel reads the file in a local encoding.
        self._file = TextIOWrapper(file, "utf-8-sig", newline="", write_through=True)
        # DuckDB decides from the first lines whether a file has quotes, so the header has them. The rows have as few
        # as possible, since DuckDB can take an apostrophe between quotes for an escape character.
        csv.writer(self._file, quoting=csv.QUOTE_ALL).writerow(columns)
        self._writer = csv.writer(self._file)
        self.rows = 0

    def write(self, rows: Iterable[Iterable[object]]) -> None:
        for row in rows:
            self._writer.writerow(map(_cell, row))
            self.rows += 1


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        return value.replace(tzinfo=None).isoformat(" ", "milliseconds")
    return _as_text(value) if isinstance(value, str) else value


@lru_cache(1024)
def _as_text(text: str) -> str:
    text = _NOT_TEXT.sub("\ufffd", text)
    return f"'{text}" if _MISREAD.fullmatch(text) else text
