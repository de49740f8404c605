"""Finds the matches that may be named outside their own channels."""

from sqlalchemy import ColumnElement, Connection, exists, select

from bot.model.activity import Destination
from bot.model.matches import MatchKind, Status
from bot.storage.characters.characters import HIDDEN
from bot.storage.tables import characters, matches, seats


def seats_nobody_hidden(*, but_for: int | None = None) -> ColumnElement[bool]:
    hidden = exists().where(
        seats.c.match_id == matches.c.id, characters.c.id == seats.c.character_id, HIDDEN
    )
    return ~(hidden.where(characters.c.id != but_for) if but_for else hidden)


def open_challenges(conn: Connection, guild_id: int) -> dict[int, Destination]:
    vacant = exists().where(seats.c.match_id == matches.c.id, seats.c.user_id.is_(None))
    offered = (matches.c.status == Status.OFFERED) & (matches.c.kind == MatchKind.CHALLENGE)
    return _places(conn, guild_id, offered & vacant)


def live(conn: Connection, guild_id: int) -> dict[int, Destination]:
    """Leaves out practice matches, which nobody comes to watch."""
    watched = (matches.c.status == Status.LIVE) & (matches.c.kind != MatchKind.PRACTICE)
    return _places(conn, guild_id, watched)


def _places(conn: Connection, guild_id: int, which: ColumnElement[bool]) -> dict[int, Destination]:
    """Returns where each match is held, by its id, with the newest first."""
    query = (
        select(matches.c.id, matches.c.channel_id, matches.c.parent_id)
        .where(matches.c.guild_id == guild_id, which, seats_nobody_hidden())
        .order_by(matches.c.id.desc())
    )
    return {
        match_id: Destination(guild_id=guild_id, channel_id=channel_id, parent_id=parent_id)
        for match_id, channel_id, parent_id in conn.execute(query)
    }
