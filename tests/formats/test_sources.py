import io
import sys
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from game.formats.share_code import encode
from game.formats.sources import LIMIT, read_file, read_source
from tests.formats.forms import FORMS, rows_of
from tests.formats.samples import LATIN, SUDOKU, read, refusal_of

TEXT = "Números – día 3\r\nmarrón . é\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings(tmp_path, encoding):
    (tmp_path / "grid").write_bytes(TEXT.encode(encoding))
    assert read_file(tmp_path / "grid") == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_grid_of_punctuation_is_not_taken_for_another_encoding(tmp_path, encoding):
    for form in FORMS.values():
        text = form(rows_of(LATIN)) + "\n"
        (tmp_path / "grid").write_bytes(text.encode(encoding))
        assert read_file(tmp_path / "grid") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("words", ["ñ", "Mágico", "números: 1–9", "¿Año 3º?", "«marrón» × ½", "·"])
def test_a_few_spanish_letters_above_a_grid(tmp_path, encoding, words):
    for text in (f"{words}\n8 . 6\n. 5 .\n. . .", f"{words}\r\n8;;6\r\n;5;\r\n;;\r\n"):
        (tmp_path / "grid").write_bytes(text.encode(encoding))
        assert read_file(tmp_path / "grid") == text


def zipped(name):
    with ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(name, "<xml/>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"%PDF-1.4\n1 0 obj\n", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"\xff\xd8\xff\xe0", "a picture"),
        (b"\0\0\0\x18ftypheic", "a picture"),
        (zipped("word/document.xml"), "word processor"),
        (b"{\\rtf1 8 1 6}", "word processor"),
        (zipped("xl/workbook.xml"), "a spreadsheet"),
        (zipped("other"), "not a text file"),
        ("1 2\n2 1".encode("utf-16-le"), "UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_sort_of_file_is_named(tmp_path, data, name):
    (tmp_path / "homework").write_bytes(data)
    sentence = refusal_of(read_file, tmp_path / "homework")
    assert name in sentence
    assert ("CSV" in sentence) == (name == "a spreadsheet")


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode("utf-16"))))
    assert read_source("-") == TEXT


def test_an_endless_stream_stops_at_the_limit(monkeypatch):
    endless = SimpleNamespace(read=lambda count: b"1" * count)
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=endless))
    assert "16 MB" in refusal_of(read_source, "-")


def test_the_limit_is_exact(tmp_path):
    (tmp_path / "grid").write_bytes(b" " * (LIMIT + 1))
    assert "16 MB" in refusal_of(read_source, str(tmp_path / "grid"))
    assert len(read_source(str(tmp_path / "grid"), LIMIT + 1)) == LIMIT + 1
    assert "16 MB" in refusal_of(read, " " * (LIMIT + 1))


def test_a_code_is_a_source_unless_a_file_has_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = encode(SUDOKU)
    assert read(read_source(code.lower().replace("-", " "))) == [SUDOKU]
    assert "mistyped" in refusal_of(read_source, code[:-2])
    (tmp_path / code).write_text("from the file")
    assert read_source(code) == "from the file"


def test_what_is_not_a_text_file(tmp_path):
    (tmp_path / "book.xlsx").write_bytes(b"PK\x03\x04\x14\x00\x06\x00" + bytes(range(256)))
    assert "not a text file" in refusal_of(read_file, tmp_path / "book.xlsx")
    (tmp_path / "cut.txt").write_bytes(b"Home\0work\n1 2\n2 1\n")
    assert "not a text file" in refusal_of(read_file, tmp_path / "cut.txt")
    assert "is a folder" in refusal_of(read_source, str(tmp_path))
    for name in (str(tmp_path / "lost.txt"), "", "a\0b"):
        assert "no file called" in refusal_of(read_source, name)


def test_only_a_source_is_said_to_be_no_code(tmp_path):
    assert "not a share code" in refusal_of(read_source, str(tmp_path / "lost.txt"))
    assert "share code" not in refusal_of(read_file, tmp_path / "lost.txt")
    assert "…" in refusal_of(read_source, "n" * 5000)
