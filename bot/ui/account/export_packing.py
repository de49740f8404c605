"""Packs any amount of data into files and messages that Discord takes."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from more_itertools import sliced

from bot.text.language import _
from bot.ui.message import Upload

# Discord takes 10 files of 10 MiB, and 25 MiB in all. Three of this size fill a message.
FILE = 8 * 2**20
_MESSAGE = 3 * FILE
_FILES = 10
# An archive spends at most this many bytes on one file's name and headers.
_OVERHEAD = 256


def fitting(file: Upload) -> list[Upload]:
    """Returns the file itself if it is small enough, or else a zip of it, cut up if need be."""
    if len(file.data) <= FILE:
        return [file]
    name, data = f"{file.name}.zip", _archive([file], ZIP_DEFLATED)
    if len(data) <= FILE:
        return [Upload(name, data)]
    parts = enumerate(sliced(data, FILE), 1)
    return [Upload(f"{name}.{number:03}", part) for number, part in parts]


def archives(stem: str, pictures: Sequence[Upload]) -> list[Upload]:
    """Packs pictures into zip files, each of which opens by itself.

    The archives use no compression, because pictures are compressed already.
    """
    batches = enumerate(_batches(pictures, FILE, len(pictures), _OVERHEAD), 1)
    return [Upload(f"{stem}-{n}.zip", _archive(batch, ZIP_STORED)) for n, batch in batches]


def by_message(files: Iterable[Upload]) -> list[list[Upload]]:
    return list(_batches(files, _MESSAGE, _FILES))


def label(number: int, *, last: bool) -> str:
    """Returns a part's label. It gives no total, which is not known when the part is sent."""
    if last:
        return _("Part {number}, the last.", number=number)
    return _("Part {number}. More follows.", number=number)


def _batches(
    files: Iterable[Upload], room: int, most: int, overhead: int = 0
) -> Iterator[list[Upload]]:
    batch: list[Upload] = []
    used = 0
    for file in files:
        size = len(file.data) + overhead
        if batch and (used + size > room or len(batch) == most):
            yield batch
            batch, used = [], 0
        batch.append(file)
        used += size
    if batch:
        yield batch


def _archive(files: Iterable[Upload], method: int) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w", method) as archive:
        for file in files:
            archive.writestr(file.name, file.data)
    return packed.getvalue()
