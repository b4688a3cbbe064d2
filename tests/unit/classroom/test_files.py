import pytest

from dicebook.classroom import ResultsError, read_results


@pytest.mark.parametrize(
    ("name", "end", "encoding"),
    [
        ("骰子", "\n", "utf-16-be"),
        ("Zoë’s", "\r\n", "cp1252"),
        ("Åsa", "\r\n", "cp1252"),
        ("Renée Müller", "\r", "mac-roman"),
        ("🎲", "\n", "utf-8-sig"),
        ("Red", "\r\n\x1a", "ascii"),
    ],
)
def test_encodings(name, end, encoding):
    text = f"group,score{end.rstrip(chr(26))}{name},3{end}"
    assert [row.group for row in read_results(text.encode(encoding))] == [name]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\x00", "workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "workbook"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not plain text"),
        (b"%PDF-1.7", "not plain text"),
        (b"<?xml version='1.0'?><Workbook>", "document"),
        ("group,score".encode("utf-16")[:-1], "damaged"),
    ],
)
def test_other_files_are_told_what_to_do(data, cause):
    with pytest.raises(ResultsError, match=f"{cause}.* as CSV"):
        read_results(data)
