"""Queries about posts that are written after a match's end."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam, func, select

from bot.model.prose import Prose
from bot.storage import rows
from bot.storage.fights.tables import matches
from bot.storage.prose.tables import prose
from bot.storage.scenes.tables import scenes

# Challenges need not be accepted in order, so the last to begin is only among the newest.
_NEWEST = (
    select(matches.c.id, matches.c.ended_at)
    .filter_by(channel_id=bindparam("channel_id"))
    .where(matches.c.step >= 0, ~matches.c.awaiting_thread)
    .order_by(matches.c.id.desc())
    .limit(10)
    .subquery()
)
_LAST = select(_NEWEST).order_by(_NEWEST.c.ended_at.desc().nulls_first(), _NEWEST.c.id.desc())


@dataclass(frozen=True)
class LastMatch:
    id: int
    # This is None while the match is being played.
    ended_at: datetime | None


def last_match(conn: Connection, channel_id: int) -> LastMatch | None:
    return rows.first(conn, LastMatch, _LAST, channel_id=channel_id)


def count(conn: Connection, match_id: int, user_id: int, step: int) -> int:
    """Counts a person's posts that come directly before that step."""
    theirs = select(func.count()).select_from(prose).filter_by(match_id=match_id, user_id=user_id)
    return conn.scalar(theirs.where(prose.c.step == step)) or 0


def scene_began(conn: Connection, prose_id: int) -> datetime | None:
    """Returns when the scene that the post belongs to began, or None if it belongs to none."""
    taker = select(scenes.c.created_at).join(prose, prose.c.scene_id == scenes.c.id)
    return conn.scalar(taker.where(prose.c.id == prose_id))


def give_to_match(
    conn: Connection, written: Prose, match_id: int, seat: int | None, step: int
) -> None:
    unclaimed = prose.update().filter_by(id=written.id, match_id=None)
    conn.execute(unclaimed.values(match_id=match_id, seat=seat, step=step))
