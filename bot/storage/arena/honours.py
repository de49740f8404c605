"""Reads who has won belts, cups and seasons."""

from sqlalchemy import Connection, case, exists, select

from bot.model.belts import BeltEffect, Cup, Honours, SeasonWin
from bot.storage import rows
from bot.storage.arena.belt_tables import belt_events, belts
from bot.storage.arena.tables import entrants, standings, tournaments
from bot.storage.characters.characters import HIDDEN, PUBLIC_NAME
from bot.storage.characters.tables import characters, sheets
from bot.storage.shards import Shards

_FINISHED = tournaments.c.status == "finished"
_CHAMPIONS = tournaments.join(
    entrants,
    (entrants.c.tournament_id == tournaments.c.id)
    & (entrants.c.seed == tournaments.c.champion_seed)
    & _FINISHED,
)
_other = standings.alias()
_IS_OUTRANKED = exists().where(
    *(_other.c[key] == standings.c[key] for key in ("guild_id", "system", "season")),
    _other.c.name.is_not(None),
    _other.c.score >= standings.c.score,
    (_other.c.score > standings.c.score) | (_other.c.sheet_id < standings.c.sheet_id),
)
# Only the lines of an archived ladder have names.
_SEASON_WINS = (
    select(
        standings.c.season,
        standings.c.system,
        case((HIDDEN, None), else_=standings.c.name).label("name"),
    )
    .select_from(standings)
    .outerjoin(sheets, sheets.c.id == standings.c.sheet_id)
    .outerjoin(characters, characters.c.id == sheets.c.character_id)
    .where(standings.c.name.is_not(None), ~_IS_OUTRANKED)
    .order_by(standings.c.season.desc(), standings.c.system)
)


def of_character(conn: Connection, character_id: int) -> Honours:
    won = select(belt_events.c.belt_id).filter_by(holder_id=character_id, effect=BeltEffect.WON)
    query = select(belts.c.name, belts.c.holder_id).where(belts.c.id.in_(won))
    titles = conn.execute(query.order_by(belts.c.id)).all()
    cups_won = select(tournaments.c.channel_id).select_from(_CHAMPIONS)
    return Honours(
        [name for name, holder_id in titles if holder_id == character_id],
        [name for name, holder_id in titles if holder_id != character_id],
        list(conn.scalars(cups_won.where(entrants.c.character_id == character_id))),
        rows.fetch(conn, SeasonWin, _SEASON_WINS.where(sheets.c.character_id == character_id)),
    )


def season_wins(conn: Connection, guild_id: int, first: int, last: int) -> list[SeasonWin]:
    chosen = (standings.c.guild_id == guild_id) & standings.c.season.between(first, last)
    return rows.fetch(conn, SeasonWin, _SEASON_WINS.where(chosen))


def cups(conn: Connection, guild_id: int, skip: int, limit: int) -> list[Cup]:
    """Returns a page of the finished tournaments that have a champion, the latest first."""
    name = case((characters.c.id.is_(None), entrants.c.name), (HIDDEN, None), else_=PUBLIC_NAME)
    query = (
        select(tournaments.c.name.label("title"), tournaments.c.channel_id, name.label("name"))
        .select_from(_CHAMPIONS.outerjoin(characters, characters.c.id == entrants.c.character_id))
        .where(tournaments.c.guild_id == guild_id)
        .order_by(tournaments.c.id.desc())
    )
    return rows.fetch(conn, Cup, query.offset(skip).limit(limit))


def cup_without_champion(conn: Connection, shards: Shards) -> int | None:
    """Returns the id of a finished tournament whose champion has not been worked out."""
    query = select(tournaments.c.id).filter_by(champion_seed=None).where(_FINISHED)
    return conn.scalar(query.where(shards.owning(tournaments.c.guild_id)).limit(1))
