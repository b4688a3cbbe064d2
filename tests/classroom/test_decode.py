import pytest

from dicebook.classroom import ResultsError
from dicebook.classroom._decode import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("group,score\n骰子,3", "utf-16-be"),
        ("group,score\r\nZoë’s,–3", "cp1252"),
        ("group,score\rRenée,3\rMüller,4", "mac-roman"),
        ("group,score\n🎲,3", "utf-8-sig"),
    ],
)
def test_encodings(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\x00", "workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "workbook"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not plain text"),
        (b"%PDF-1.7", "document"),
        (b"<?xml version='1.0'?><Workbook>", "document"),
        ("group,score".encode("utf-16")[:-1], "damaged"),
    ],
)
def test_other_files_are_told_what_to_do(data, cause):
    with pytest.raises(ResultsError, match=f"{cause}.* as CSV"):
        decode(data)
