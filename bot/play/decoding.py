"""Turns a person's text file into text, whichever program saved it."""

import codecs
import re

from rules.errors import Refusal

MAX_BYTES = 1 << 20

_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("text-file-large", limit=MAX_BYTES >> 20)


def decode(data: bytes) -> str:
    check_size(len(data))
    try:
        # Old Windows tools end a file with Ctrl-Z.
        text = _text(data).lstrip("\ufeff").rstrip("\x1a")
    except UnicodeDecodeError:
        raise Refusal("text-file-binary") from None
    if _CONTROL.search(text) or text.startswith(("%PDF-", "{\\rtf")):
        raise Refusal("text-file-binary")
    return _LINE_END.sub("\n", text)


def _text(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    # Unmarked UTF-16 shows in the zero halves of its Latin letters, all on the same side.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > max(len(data) // 8, 4 * min(even, odd)):
        return data.decode("utf-16-be" if even > odd else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if data.startswith(codecs.BOM_UTF8):
            raise
        return data.decode("cp1252")
