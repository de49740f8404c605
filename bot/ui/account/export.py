"""Lays out `/privacy export` in parts, each of which is one message and opens by itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from pydantic_core import to_json

from bot.model.prose import PostOptions, Quote
from bot.text.language import _
from bot.ui import controls
from bot.ui.account import export_packing
from bot.ui.control_ids import Controls
from bot.ui.message import Message, Upload

# A part holds this many bytes before it is zipped. Prose zips to less than half its size, so a
# part's JSON seldom has to be cut up.
ROOM = 2 * export_packing.FILE
# A part holds at most this many pictures outside its archives, so that with its other files it
# stays within Discord's limit of ten.
_MOST_LOOSE = 4
_SAFE_INTEGER = 2**53

_Row = Mapping[str, Any]
_ARCHIVED: Mapping[str, Callable[[_Row], str]] = {
    "portrait-files": lambda row: f"portrait-{row['id']}.png",
    "illustration-files": lambda row: f"post-{row['prose_id']}-{row['number']}.webp",
}


@dataclass(frozen=True)
class ExportPage:
    """Some rows of one table, or some pictures."""

    table: str = ""
    # The rows are written as a JSON array without its brackets, so that pages can be joined.
    rows: bytes = b""
    archived: Sequence[Upload] = ()
    loose: Sequence[Upload] = ()

    @property
    def size(self) -> int:
        return len(self.rows) + sum(len(each.data) for each in (*self.archived, *self.loose))


def page(section: str, rows: Sequence[_Row]) -> ExportPage:
    if name := _ARCHIVED.get(section):
        return ExportPage(
            archived=[Upload(name(row), row["image"]) for row in rows if row["image"]]
        )
    if section == "picture-files":
        return ExportPage(
            loose=[Upload(f"picture-{e['prose_id']}-{e['name']}", e["data"]) for e in rows]
        )
    written = to_json([_exact(row) for row in rows], indent=2)
    return ExportPage(section, written.replace(b"\n", b"\n  ")[1:-1].rstrip())


@dataclass
class ExportPart:
    number: int
    # The part's JSON lists each of these tables, even if the part has none of that table's rows.
    tables: Sequence[str]
    _pages: list[ExportPage] = field(default_factory=list)
    _size: int = 0
    _loose: int = 0

    def has_room_for(self, page: ExportPage) -> bool:
        fits = self._size + page.size <= ROOM and self._loose + len(page.loose) <= _MOST_LOOSE
        return fits or not (self._size and page.size)

    def add(self, page: ExportPage) -> None:
        self._pages.append(page)
        self._size += page.size
        self._loose += len(page.loose)

    def message(self, *, last: bool) -> Message:
        loose = [each for page in self._pages for each in page.loose]
        if self.number == 1 or any(page.rows for page in self._pages):
            suffix = f"-{self.number}" if self.number > 1 else ""
            loose.insert(0, Upload(f"riposte-data{suffix}.json", self._json()))
        files = [each for file in loose for each in export_packing.fitting(file)]
        archived = [each for page in self._pages for each in page.archived]
        stem = "riposte-files" + ("" if last and self.number == 1 else f"-{self.number}")
        heading = _("This is everything that I store about you, from every server.")
        if self.number > 1 or not last:
            heading += " " + export_packing.label(self.number, last=last)
        return Message(heading, uploads=[*files, *export_packing.archives(stem, archived)])

    def _json(self) -> bytes:
        pieces = [b'{\n  "format": "riposte-person",\n  "version": 1']
        for table in self.tables:
            rows = b",".join(page.rows for page in self._pages if page.table == table and page.rows)
            pieces += [b",\n  ", to_json(table), b": [", rows, b"\n  ]" if rows else b"]"]
        return b"".join([*pieces, b"\n}"])


def ask_for_rest(sent: int, section: str, after: int) -> Message:
    button = controls.button(_("Send the rest"), Controls.EXPORT_REST.id(sent, section, after))
    return Message(_("There is more than I can send at once."), view=controls.rows([button]))


def _exact(value: Any) -> Any:
    """Prepares a value for JSON. Discord's ids become strings, as JavaScript would round them."""
    if isinstance(value, int):
        return str(value) if value > _SAFE_INTEGER else value
    if isinstance(value, Quote):
        value = {"message_id": value.message_id, "name": value.name, "text": value.text}
    if isinstance(value, PostOptions):
        value = asdict(value)
    if isinstance(value, dict):
        return {key: _exact(each) for key, each in value.items()}
    return [_exact(each) for each in value] if isinstance(value, tuple) else value
