"""What `/privacy` shows and hands over."""

from collections.abc import Iterator, Mapping
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic_core import to_json

from bot.text.language import _
from bot.ui import sheets
from bot.ui.ids import Act
from bot.ui.message import Message, Upload

# Discord takes files of 10 MiB.
_ROOM = 9 * 2**20
_SAFE_INTEGER = 2**53


def export(stored: Mapping[str, list[dict[str, Any]]]) -> Message:
    pictures = [(f"portrait-{row['id']}.png", row.pop("image")) for row in stored["portraits"]]
    tables = {name: [_exact(row) for row in rows] for name, rows in stored.items()}
    data = to_json({"format": "riposte-person", "version": 1, **tables}, indent=2)
    uploads = [Upload("riposte-data.json", data)] if len(data) <= _ROOM else []
    rest = pictures if uploads else [("riposte-data.json", data), *pictures]
    uploads += [Upload(f"riposte-files-{n}.zip", each) for n, each in enumerate(_zips(rest), 1)]
    return Message(
        _("This is everything that I store about you, from every server."), uploads=uploads
    )


def ask_delete() -> Message:
    question = _(
        "Delete all your characters, posts and settings, in **every** server? You yield your live "
        "matches, and stay in other people's records as Anon. Messages already in Discord stay "
        "there, and I can no longer edit or delete them for you. This can't be undone: "
        "`/privacy export` gives you a copy first."
    )
    return sheets.confirmation(question, _("Delete everything"), Act.ERASE.id())


def _exact(row: Mapping[str, Any]) -> dict[str, Any]:
    """JavaScript would round Discord's ids."""
    return {
        key: str(value) if isinstance(value, int) and value > _SAFE_INTEGER else value
        for key, value in row.items()
    }


def _zips(files: list[tuple[str, bytes]]) -> Iterator[bytes]:
    while files:
        packed = BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            while files and packed.tell() < _ROOM:
                archive.writestr(*files.pop(0))
        yield packed.getvalue()
