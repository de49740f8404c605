"""Turns a person's text file into text, whichever program saved it."""

import re

from rules import reading
from rules.errors import Refusal

MAX_BYTES = 1 << 20
# An import of characters in JSON may be as large as any file that Discord lets people upload.
MAX_IMPORT_BYTES = 10 << 20

# Left to choose among all encodings, chardet misreads some short files in Windows-1252.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Old Windows tools end a file with Ctrl-Z.
_END_MARK = "\x1a"
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
# These begin an RTF document, and a file that is marked as UTF-8 but is something else.
_NOT_PLAIN = ("{\\rtf", "ï»¿")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("text-file-large", limit=MAX_BYTES >> 20)


def decode(data: bytes) -> str:
    check_size(len(data))
    text = text_of(data)
    if text is None:
        raise Refusal("text-file-binary")
    return _LINE_END.sub("\n", text)


def check_import_size(size: int) -> None:
    if size > MAX_IMPORT_BYTES:
        raise Refusal("import-file-large", limit=MAX_IMPORT_BYTES >> 20)


def decode_import(data: bytes) -> str:
    """JSON may be larger than other text, and its strings keep their line ends as they are."""
    check_import_size(len(data))
    text = text_of(data)
    return text if text and reading.json_in(text) else decode(data)


def text_of(data: bytes) -> str | None:
    """Returns the file's text, or None if the file is not plain text."""
    import chardet

    encoding = chardet.detect(
        data.rstrip(_END_MARK.encode()), include_encodings=_ENCODINGS, max_bytes=len(data) + 1
    )["encoding"]
    if encoding is None:
        return None
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip(_END_MARK)
    except UnicodeDecodeError:
        return None
    # The search is bounded, since it keeps every other thread waiting. Longer text can only be
    # JSON, whose parser refuses control characters itself.
    return None if text.startswith(_NOT_PLAIN) or _CONTROL.search(text, 0, MAX_BYTES) else text
