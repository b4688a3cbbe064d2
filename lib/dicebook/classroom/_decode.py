"""Turn a file into text, or say why it is not a table."""

import codecs
import re

from dicebook.classroom._errors import ResultsError
from dicebook.classroom._records import LINE_END

_MOST_BYTES = 5_000_000

_INSTEAD = "Copy the cells in your spreadsheet and paste them here, or save the sheet as CSV."
# .xlsx, .ods and .numbers are zip archives; .xls is an OLE file.
_WORKBOOKS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_DOCUMENT = re.compile(r"\s*(?:%PDF-|\{\\rtf|<(?:\?xml|!doctype|html|table))", re.IGNORECASE)


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or a Western Windows or Mac encoding.

    >>> decode("Zoë;20;13".encode("utf-16-le"))
    'Zoë;20;13'
    """
    _check_size(len(data))
    if data.startswith(_WORKBOOKS):
        raise ResultsError(
            f"This looks like a workbook (.xlsx, .xls, .ods or .numbers), not text. {_INSTEAD}"
        )
    try:
        return plain_text(data.decode(_encoding(data)))
    except UnicodeDecodeError:
        raise ResultsError(f"This file is damaged, or is not text. {_INSTEAD}") from None


def plain_text(text: str) -> str:
    """Check text that is already decoded, and strip the marks that a file carries at its ends."""
    _check_size(len(text))
    text = text.removeprefix("ï»¿").lstrip("\ufeff").rstrip("\x1a")
    if _DOCUMENT.match(text):
        raise ResultsError(f"This is a formatted document, not a plain table. {_INSTEAD}")
    if control := _CONTROL.search(text):
        line = len(LINE_END.findall(text, 0, control.start())) + 1
        raise ResultsError(
            f"This is not plain text: line {line} holds a control character. {_INSTEAD}"
        )
    return text


def _check_size(size: int) -> None:
    if size > _MOST_BYTES:
        raise ResultsError(
            f"This is larger than the limit of {_MOST_BYTES // 10**6} MB. "
            "Keep only the rows and columns that hold results."
        )


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Digits and separators have a zero high byte in UTF-16, and its place gives the byte order.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 10:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return max(("cp1252", "mac-roman"), key=lambda encoding: _likeness(data, encoding))
    return "utf-8"


def _likeness(data: bytes, encoding: str) -> int:
    """How well an old encoding fits: in the right one, most accents are on small letters."""
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return -1
    # Only Excel's "CSV (Macintosh)" uses Mac Roman, and it ends lines with a lone return.
    if encoding == "mac-roman" and "\n" in text:
        return 0
    return sum(map(str.islower, text))
