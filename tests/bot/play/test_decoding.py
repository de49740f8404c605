import pytest

from bot.play.decoding import MAX_BYTES, decode
from rules.errors import Refusal


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(encoding, end):
    assert decode(f"Cabeça{end}Pé…{end}".encode(encoding)) == "Cabeça\nPé…\n"


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\0\0", b"PK\3\4\x14\0", b"%PDF-1.7", b"a" * (MAX_BYTES + 1)],
    ids=len,
)
def test_binary_and_oversized_files_are_refused(data):
    with pytest.raises(Refusal):
        decode(data)
