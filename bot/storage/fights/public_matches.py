"""Finds the matches that may be named outside their own channels."""

from sqlalchemy import ColumnElement, Connection, exists, select

from bot.model.matches import MatchKind, Status
from bot.model.visible_places import VisiblePlaces
from bot.storage.characters.characters import HIDDEN
from bot.storage.characters.tables import characters
from bot.storage.fights.tables import matches, seats
from bot.storage.places import visible


def seats_nobody_hidden(*, but_for: int | None = None) -> ColumnElement[bool]:
    hidden = exists().where(
        seats.c.match_id == matches.c.id, characters.c.id == seats.c.character_id, HIDDEN
    )
    return ~(hidden.where(characters.c.id != but_for) if but_for else hidden)


def open_challenges(conn: Connection, places: VisiblePlaces) -> list[int]:
    vacant = exists().where(seats.c.match_id == matches.c.id, seats.c.user_id.is_(None))
    offered = (matches.c.status == Status.OFFERED) & (matches.c.kind == MatchKind.CHALLENGE)
    return _newest_first(conn, places, offered & vacant)


def live(conn: Connection, places: VisiblePlaces) -> list[int]:
    """Leaves out practice matches, which nobody comes to watch."""
    watched = (matches.c.status == Status.LIVE) & (matches.c.kind != MatchKind.PRACTICE)
    return _newest_first(conn, places, watched)


def _newest_first(conn: Connection, places: VisiblePlaces, which: ColumnElement[bool]) -> list[int]:
    query = select(matches.c.id).where(visible(matches, places), which, seats_nobody_hidden())
    return list(conn.scalars(query.order_by(matches.c.id.desc())))
