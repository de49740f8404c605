"""Reads all that is stored about a person for their data export, a short page at a time."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.play.context import Context
from bot.storage.account import personal_data
from bot.storage.account.personal_data import Row, Section


class ExportPosition(NamedTuple):
    """The place where a page begins. It stays valid whatever is added or deleted meanwhile."""

    section: str = ""
    after: int = 0


@dataclass(frozen=True)
class Contents:
    tables: list[Section]
    files: list[Section]

    def starting_at(self, place: ExportPosition) -> list[Section]:
        """Returns the sections from `place` on, or an empty list if there is no such place."""
        sections = [*self.tables, *self.files]
        names = [each.name for each in sections]
        return sections[names.index(place.section) :] if place.section in names else []


def contents(ctx: Context, user_id: int) -> Contents:
    return Contents(personal_data.sections(ctx.conn, user_id), personal_data.files(user_id))


def page(ctx: Context, user_id: int, section: Section, after: int) -> tuple[list[Row], int | None]:
    """Returns a page of a section's rows, and the key after which any next page begins.

    Version 1 of the export format has a character's first sheet in the character's own row, and
    lists careers by character, so those fields are filled in here.
    """
    rows, last = personal_data.page(ctx.conn, user_id, section, after)
    if section.name == "characters":
        ids = [row["id"] for row in rows]
        sheets = personal_data.sheets_among(ctx.conn, "character_id", ids, user_id)
        first = {sheet["character_id"]: sheet for sheet in reversed(sheets)}
        for row in rows:
            sheet = first.get(row["id"], {})
            row.update({key: sheet.get(key) for key in ("system", "stats", "approval", "remark")})
    elif section.name in ("results", "standings", "corrections"):
        sheets = personal_data.sheets_among(
            ctx.conn, "id", [row["sheet_id"] for row in rows], user_id
        )
        owners = {sheet["id"]: sheet["character_id"] for sheet in sheets}
        for row in rows:
            row["character_id"] = owners.get(row["sheet_id"])
    elif section.name == "log_entries":
        rows = [personal_data.as_log_entry(row) for row in rows]
    return rows, last
