from io import BytesIO

import pytest
from PIL import Image

from bot.play.text_files import MAX_BYTES, decode
from rules.errors import Refusal


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(encoding, end):
    assert decode(f"Cabeça{end}Pé…{end}".encode(encoding)) == "Cabeça\nPé…\n"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_wide_text_with_few_latin_letters_reads(encoding):
    text = "Name: 桜井\nSpeed 2\nDescription: " + "桜井は剣を抜いて、静かに敵を見つめた。" * 9
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("✨Star: F4, H2, R2, A0, PdF0\n", "utf-8"),
        ("DATABASE_URL=postgresql://me:Ωmega@127.0.0.1/db\n", "utf-8"),
        ("ÉÈÊ: speed 2", "utf-8-sig"),
        ("桜井：Ｆ４", "utf-8"),
        ("桜井：Ｆ４", "utf-16"),
        ("name,speed\nAna™,2\n", "cp1252"),
        ("ÉÈÊ: speed 2", "cp1252"),
        ("speed 2, name: José", "cp1252"),
        ("Ωmega: speed 2", "utf-16-le"),
        ("", "utf-8"),
    ],
)
def test_short_text_that_is_unlike_prose_reads(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_the_end_mark_of_old_windows_tools_is_dropped(encoding):
    assert decode("João: speed 2\r\n\x1a".encode(encoding)) == "João: speed 2\n"


def picture(kind):
    file = BytesIO()
    Image.linear_gradient("L").save(file, kind)
    return file.getvalue()


@pytest.mark.parametrize("padding", [b"", b" "])
@pytest.mark.parametrize(
    "data",
    [
        *map(picture, ["png", "jpeg", "gif", "webp", "pdf"]),
        b"\x89PNG\r\n\x1a\n\0\0",
        b"PK\3\4\x14\0",
        b"%PDF-1.7",
        b"\xef\xbb\xbfJo\xe3o: speed 2",
        b"{\\rtf1 Ana: speed 2}",
    ],
    ids=lambda data: repr(data[:4]),
)
def test_binary_files_are_refused(data, padding):
    with pytest.raises(Refusal, match="text-file-binary"):
        decode(data + padding)


def test_an_oversized_file_is_refused():
    with pytest.raises(Refusal, match="text-file-large"):
        decode(b"a" * (MAX_BYTES + 1))
