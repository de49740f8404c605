"""Turns a person's text file into text, whichever program saved it."""

import math
import re

from charset_normalizer import CharsetMatch, from_bytes

from rules import reading
from rules.errors import Refusal

MAX_BYTES = 1 << 20
# For characters in JSON: as much as Discord lets anyone upload.
MAX_IMPORT_BYTES = 10 << 20

# Left to choose among all encodings, the library misreads short files in Windows-1252.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
# Nearly any bytes pass for unmarked UTF-16, but then without a single character of ASCII.
_ASCII = re.compile("[\t-~]")
# The last is the mark of UTF-8, on a file that turned out to be something else.
_NOT_PLAIN = ("%PDF-", "{\\rtf", "ï»¿")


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
    """None if it is not plain text."""
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    # The library ranks by likeness to prose, so its best for "✨Star" in UTF-8 is "âœ¨Star".
    best = min(filter(_is_plain, matches), key=lambda each: each.encoding != "utf_8", default=None)
    return None if best is None else _trimmed(best)


def _trimmed(match: CharsetMatch) -> str:
    # Old Windows tools end a file with Ctrl-Z.
    return str(match).lstrip("\ufeff").rstrip("\x1a")


def _is_plain(match: CharsetMatch) -> bool:
    text = _trimmed(match)
    if match.encoding.startswith("utf_16_") and not _ASCII.search(text):
        return False
    # A search keeps every other thread waiting. Longer text is JSON, whose parser refuses these.
    return not (_CONTROL.search(text, 0, MAX_BYTES) or text.startswith(_NOT_PLAIN))
