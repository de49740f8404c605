"""These queries load, find and save matches and their seats."""

from collections.abc import Collection
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Row,
    Select,
    bindparam,
    case,
    exists,
    func,
    literal_column,
    null,
    select,
)
from sqlalchemy.exc import IntegrityError

from bot.model.match_view import MatchView
from bot.model.matches import ChallengeCard, LogProgress, MatchKind, Seat, Status, StoredMatch, Vote
from bot.storage import activities, rows
from bot.storage.campaigns import campaigns
from bot.storage.columns import Json
from bot.storage.fights.tables import matches, seats
from bot.storage.prose.tables import drafts
from bot.storage.scenes.tables import scenes
from bot.storage.shards import Shards
from rules.errors import Refusal


def _once(column: Column[Any]) -> ColumnElement[Any]:
    """A join repeats a match for each seat, and its JSON is worth parsing only for the first."""
    if not isinstance(column.type, Json):
        return column
    return (
        case((seats.c.number > literal_column("0"), null()), else_=column)
        .cast(column.type)
        .label(column.name)
    )


_UNFINISHED = matches.c.status.in_([Status.OFFERED, Status.LIVE])
_OLDEST_UNFINISHED = (
    select(func.min(matches.c.id)).filter_by(ended_at=None).correlate(None).scalar_subquery()
)
# A turn's statements are built once, and read a match with its seats in one trip.
_SEAT_COLUMNS = [column for column in seats.c if column.name != "match_id"]
_WHOLE = (
    select(
        *map(_once, matches.c),
        exists().where(drafts.c.match_id == matches.c.id).label("has_drafts"),
        *_SEAT_COLUMNS,
    )
    .select_from(matches.outerjoin(seats))
    .order_by(seats.c.number)
)
_BY_ID = _WHOLE.where(matches.c.id == bindparam("match_id"))
_BY_CHANNEL = _WHOLE.where(matches.c.live_in == bindparam("channel_id"))
_BUSY = select(matches.c.live_in).filter_by(guild_id=bindparam("guild_id"), status=Status.LIVE)
_SEATS = select(seats).filter_by(match_id=bindparam("match_id")).order_by(seats.c.number)
_SAVE = matches.update().filter_by(id=bindparam("match_id"))
_BEGUN = select(matches.c.id).where(matches.c.step >= 0).order_by(matches.c.id.desc())
_OWN_LATEST = (
    select(seats.c.match_id)
    .distinct()
    .filter_by(user_id=bindparam("user_id"))
    .join(matches)
    # + 0 keeps the planner on the person's seats, which are fewer than the server's matches.
    .where(matches.c.step >= 0, matches.c.guild_id + 0 == bindparam("guild_id"))
    .order_by(seats.c.match_id.desc())
    .correlate(None)
)
_RECENT = (
    select(seats.c.match_id, seats.c.number, seats.c.side, seats.c.name)
    .where(
        seats.c.match_id.in_(
            _BEGUN.where(matches.c.channel_id == bindparam("channel_id")).limit(10)
        )
        | seats.c.match_id.in_(_OWN_LATEST.limit(15))
    )
    .order_by(seats.c.match_id.desc(), seats.c.number)
)


def get(conn: Connection, match_id: int) -> StoredMatch | None:
    return _one(conn, _BY_ID, match_id=match_id)


def live_in(conn: Connection, channel_id: int) -> StoredMatch | None:
    return _one(conn, _BY_CHANNEL, channel_id=channel_id)


def offered_in(conn: Connection, guild_id: int, channel_id: int) -> list[StoredMatch]:
    """Returns the open challenges, with the newest first."""
    query = select(matches).filter_by(
        guild_id=guild_id, status=Status.OFFERED, channel_id=channel_id
    )
    return _load(conn, query.order_by(matches.c.id.desc()))


def unfinished_under(conn: Connection, guild_id: int, channel_id: int) -> list[StoredMatch]:
    """Returns the unfinished matches in a channel and all of its threads."""
    query = select(matches).filter_by(guild_id=guild_id).where(_UNFINISHED, _under(channel_id))
    return _load(conn, query.order_by(matches.c.id))


def unfinished_in_chapters(conn: Connection, guild_id: int, campaign_id: int) -> list[StoredMatch]:
    """Returns the lobbies and live fights of a campaign's chapters."""
    places = select(scenes.c.channel_id).filter_by(campaign_id=campaign_id)
    query = select(matches).filter_by(guild_id=guild_id)
    found = _load(conn, query.where(_UNFINISHED, matches.c.channel_id.in_(places)))
    return [each for each in found if each.terms.campaign_id == campaign_id]


def last_ended_in(conn: Connection, guild_id: int, channel_id: int) -> StoredMatch | None:
    query = _last_ended(_over_in(guild_id, matches.c.channel_id == channel_id), 1)
    return next(iter(_load(conn, query)), None)


def lately_ended_under(
    conn: Connection, guild_id: int, channel_id: int, limit: int
) -> list[StoredMatch]:
    """Returns the last matches to end in a channel or any of its threads, the very last first."""
    # The channel and its threads are asked apart, since each has an index in this order.
    here, below = (
        matches.c.id.in_(
            _last_ended(_over_in(guild_id, place == channel_id), limit)
            .with_only_columns(matches.c.id)
            .correlate(None)
        )
        for place in (matches.c.channel_id, matches.c.parent_id)
    )
    return _load(conn, _last_ended(here | below, limit))


def among(
    conn: Connection, guild_id: int, status: Status, user_ids: Collection[int], but_for: int
) -> list[StoredMatch]:
    """Returns the matches that seat at least two of these people, except `but_for`."""
    seated = select(func.count(seats.c.user_id.distinct())).where(
        seats.c.match_id == matches.c.id, seats.c.user_id.in_(user_ids)
    )
    query = select(matches).filter_by(guild_id=guild_id, status=status)
    return _load(conn, query.where(matches.c.id != but_for, seated.scalar_subquery() > 1))


def recent(
    conn: Connection, guild_id: int, channel_id: int | None, user_id: int
) -> list[tuple[int, list[Seat]]]:
    """Returns the ids and seats of a channel's latest matches and a person's, without states."""
    found: dict[int, list[Seat]] = {}
    wanted = {"guild_id": guild_id, "channel_id": channel_id, "user_id": user_id}
    for match_id, number, side, name in conn.execute(_RECENT, wanted):
        found.setdefault(match_id, []).append(Seat(number=number, side=side, name=name))
    return list(found.items())


def live_of(conn: Connection, guild_id: int) -> list[StoredMatch]:
    return _load(conn, select(matches).filter_by(guild_id=guild_id, status=Status.LIVE))


def live_channels(conn: Connection, shards: Shards) -> set[int]:
    live = matches.c.live_in.is_not(None) & shards.owning(matches.c.guild_id)
    return set(conn.scalars(select(matches.c.live_in).where(live)))


def busy_channels(conn: Connection, guild_id: int) -> set[int]:
    """Returns the ids of the server's channels and threads that hold a live match."""
    return set(filter(None, conn.scalars(_BUSY, {"guild_id": guild_id})))


def lately_over(conn: Connection, guild_id: int, limit: int) -> list[StoredMatch]:
    query = select(matches).filter_by(guild_id=guild_id, status=Status.OVER)
    return _load(conn, query.order_by(matches.c.id.desc()).limit(limit))


def offered_of(conn: Connection, guild_id: int) -> list[StoredMatch]:
    """Returns the open challenges, with the newest first."""
    query = select(matches).filter_by(guild_id=guild_id, status=Status.OFFERED)
    return _load(conn, query.order_by(matches.c.id.desc()))


def unfinished_of(conn: Connection, user_id: int, *, hosted_too: bool = False) -> list[StoredMatch]:
    return _load(conn, _unfinished(hosted_too), user_id=user_id)


@cache
def _unfinished(hosted_too: bool) -> Select[Any]:
    # The person's seats from before the oldest unfinished match are never read.
    seated = select(seats.c.match_id).filter_by(user_id=bindparam("user_id"))
    theirs: ColumnElement[bool] = matches.c.id.in_(
        seated.where(seats.c.match_id >= _OLDEST_UNFINISHED)
    )
    if hosted_too:
        theirs |= (matches.c.host_id == bindparam("user_id")) & matches.c.ended_at.is_(None)
    return select(matches).where(theirs, _UNFINISHED).with_for_update().order_by(matches.c.id)


def has_practised(conn: Connection, user_id: int) -> bool:
    """Says whether the person has played a practice match by hand, in any server."""
    practice = _BEGUN.filter_by(host_id=user_id, kind=MatchKind.PRACTICE, automatic=False)
    return conn.scalar(practice.order_by(None).limit(1)) is not None


def postpone_live(conn: Connection, shards: Shards, by: timedelta) -> None:
    live = matches.c.live_in.is_not(None) & shards.owning(matches.c.guild_id)
    rows.postpone(conn, matches, live, by)


def set_wake(conn: Connection, match_id: int, when: datetime) -> None:
    conn.execute(_SAVE, {"match_id": match_id, "wake_at": when})


def next_wake(conn: Connection, shards: Shards) -> datetime | None:
    query = select(matches.c.wake_at).where(
        matches.c.wake_at.is_not(None), shards.owning(matches.c.guild_id)
    )
    return conn.scalar(query.order_by(matches.c.wake_at).limit(1))


def due(conn: Connection, shards: Shards, now: datetime, limit: int) -> list[int]:
    query = select(matches.c.id).where(matches.c.wake_at <= now, shards.owning(matches.c.guild_id))
    return list(conn.scalars(query.order_by(matches.c.wake_at).limit(limit)))


def add(conn: Connection, stored_match: StoredMatch) -> None:
    stored_match.id = rows.add(conn, matches, _row(stored_match))
    save_seats(conn, stored_match)


def save(conn: Connection, stored_match: StoredMatch) -> None:
    try:
        conn.execute(_SAVE, _row(stored_match) | {"match_id": stored_match.id})
    except IntegrityError as error:
        raise Refusal("channel-busy") from error


def save_seats(conn: Connection, stored_match: StoredMatch) -> None:
    rows.replace(conn, seats, stored_match.seats, match_id=stored_match.id)


def _row(stored_match: StoredMatch) -> dict[str, Any]:
    assert not isinstance(stored_match, MatchView), "a view would erase the foes' numbers"
    holds = stored_match.status == Status.LIVE and not stored_match.awaiting_thread
    return rows.values(
        matches,
        stored_match,
        **activities.columns(stored_match),
        card_id=stored_match.card.message_id,
        revision=stored_match.card.revision,
        house=stored_match.card.house,
        step=stored_match.log.step,
        seals=stored_match.log.seals,
        run=stored_match.log.run,
        proposal=stored_match.vote.proposal,
        proposal_id=stored_match.vote.message_id,
        live_in=stored_match.channel_id if holds else None,
    )


def _from_row(row: Row[Any]) -> StoredMatch:
    """Builds a match that has no seats yet."""
    stored_match = rows.maker(StoredMatch, row._fields)(row)
    activities.read_into(stored_match, row)
    stored_match.card = ChallengeCard(
        message_id=row.card_id, revision=row.revision, house=row.house
    )
    stored_match.log = LogProgress(step=row.step, seals=row.seals, run=row.run)
    stored_match.vote = Vote(proposal=row.proposal, message_id=row.proposal_id)
    return stored_match


def _over_in(guild_id: int, place: ColumnElement[bool]) -> ColumnElement[bool]:
    is_over = (matches.c.status == Status.OVER) & matches.c.ended_at.is_not(None)
    return (matches.c.guild_id == guild_id) & place & is_over


def _last_ended(which: ColumnElement[bool], limit: int) -> Select[Any]:
    query = select(matches).where(which)
    return query.order_by(matches.c.ended_at.desc(), matches.c.id.desc()).limit(limit)


def _under(channel_id: int) -> ColumnElement[bool]:
    return (matches.c.channel_id == channel_id) | (matches.c.parent_id == channel_id)


def _one(conn: Connection, query: Select[Any], **parameters: int) -> StoredMatch | None:
    if conn.dialect.name != "sqlite":
        # /away and /privacy reach into the matches of other processes. Locking comes first, since
        # a join that had to wait for the lock would pair the new match with its old seats.
        assert query.whereclause is not None
        conn.execute(select(matches.c.id).where(query.whereclause).with_for_update(), parameters)
    result = conn.execute(query, parameters)
    keys, found = result.keys(), result.all()
    if not found:
        return None
    stored_match = _from_row(found[0])
    stored_match.seats = [
        seat for seat in map(rows.maker(Seat, keys), found) if seat.name is not None
    ]
    stored_match.campaign_masters = campaigns.game_masters_of(conn, stored_match.terms.campaign_id)
    return stored_match


def _load(conn: Connection, query: Select[Any], **parameters: int) -> list[StoredMatch]:
    stored_matches = [_from_row(row) for row in conn.execute(query, parameters)]
    for stored_match in stored_matches:
        stored_match.seats = rows.fetch(conn, Seat, _SEATS, match_id=stored_match.id)
        campaign_id = stored_match.terms.campaign_id
        stored_match.campaign_masters = campaigns.game_masters_of(conn, campaign_id)
    return stored_matches
