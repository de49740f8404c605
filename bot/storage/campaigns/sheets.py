"""Stores a campaign's own sheets, the changes to them that wait, and its members' XP."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, bindparam, func, select

from bot.model.campaign_sheets import CampaignSheet, SheetRequest
from bot.storage import rows
from bot.storage.campaigns.sheet_tables import campaign_sheet_requests as requests
from bot.storage.campaigns.sheet_tables import campaign_sheets as sheets
from bot.storage.campaigns.sheet_tables import campaign_xp
from bot.storage.campaigns.tables import campaigns, game_masters, members
from bot.storage.scenes.tables import roles, scenes

_NEWEST_OPEN = (
    select(campaigns.c.id)
    .where(campaigns.c.guild_id == bindparam("guild_id"), ~campaigns.c.closed, ~members.c.left)
    .group_by(campaigns.c.id)
    .order_by(campaigns.c.id.desc())
    .limit(bindparam("limit"))
)
_REQUESTS = (
    _NEWEST_OPEN.add_columns(func.count().label("waiting"))
    .select_from(requests.join(sheets).join(members).join(campaigns).join(game_masters))
    .where(game_masters.c.user_id == bindparam("user_id"))
)
_WITH_XP = _NEWEST_OPEN.select_from(campaign_xp.join(members).join(campaigns)).where(
    members.c.user_id == bindparam("user_id"), campaign_xp.c.xp > 0
)


def get(conn: Connection, sheet_id: int) -> tuple[int, CampaignSheet] | None:
    """Returns a sheet, after the id of its campaign."""
    query = select(sheets, members.c.campaign_id).join(members).where(sheets.c.id == sheet_id)
    result = conn.execute(query)
    make = rows.maker(CampaignSheet, result.keys())
    return (row.campaign_id, make(row)) if (row := result.first()) else None


def of_members(conn: Connection, member_ids: Collection[int]) -> list[CampaignSheet]:
    query = select(sheets).where(sheets.c.member_id.in_(member_ids)).order_by(sheets.c.id)
    return rows.fetch(conn, CampaignSheet, query) if member_ids else []


def campaigns_lacking(conn: Connection, character_id: int, systems: Collection[str]) -> list[int]:
    """Returns the ids of the character's open campaigns that lack a sheet in one of the systems."""
    theirs = (sheets.c.member_id == members.c.id) & sheets.c.system.in_(systems)
    held = select(func.count()).where(theirs).scalar_subquery()
    query = select(campaigns.c.id).join(members).filter_by(character_id=character_id, left=False)
    query = query.where(~campaigns.c.closed, held < len(systems))
    return list(conn.scalars(query.order_by(campaigns.c.id)))


def by_character(conn: Connection, campaign_id: int) -> dict[int, list[CampaignSheet]]:
    """Returns the party's sheets, by the id of each member's character."""
    query = select(sheets, members.c.character_id).join(members).order_by(sheets.c.id)
    result = conn.execute(query.where(members.c.campaign_id == campaign_id, ~members.c.left))
    make = rows.maker(CampaignSheet, result.keys())
    found: dict[int, list[CampaignSheet]] = {}
    for row in result.all():
        if row.character_id:
            found.setdefault(row.character_id, []).append(make(row))
    return found


def campaign_playing_in(conn: Connection, channel_id: int) -> int | None:
    """Returns the id of the campaign that has an open chapter in the channel."""
    return conn.scalar(select(scenes.c.campaign_id).filter_by(live_in=channel_id))


def latest_role(conn: Connection, campaign_id: int, member_id: int) -> tuple[int, int] | None:
    """Returns the scene's id and role's number in the member's open chapter, or else their last."""
    query = select(roles.c.scene_id, roles.c.number).join(scenes)
    query = query.where(scenes.c.campaign_id == campaign_id, roles.c.member_id == member_id)
    is_away = roles.c.left | scenes.c.live_in.is_(None)
    row = conn.execute(query.order_by(is_away, scenes.c.id.desc()).limit(1)).first()
    return (row.scene_id, row.number) if row else None


def save(conn: Connection, sheet: CampaignSheet) -> None:
    sheet.id = rows.put(conn, sheets, sheet.id, rows.values(sheets, sheet))


def find_request(conn: Connection, **key: int) -> SheetRequest | None:
    return rows.first(conn, SheetRequest, select(requests).filter_by(**key))


def with_requests(conn: Connection, sheet_ids: Collection[int]) -> set[int]:
    """Returns the ids of those among the sheets that have a change waiting."""
    return set(conn.scalars(select(requests.c.sheet_id).where(requests.c.sheet_id.in_(sheet_ids))))


def count_requests(conn: Connection, guild_id: int, user_id: int, limit: int) -> dict[int, int]:
    """Counts the changes that wait for a game master, by the id of each open campaign."""
    found = conn.execute(_REQUESTS, {"guild_id": guild_id, "user_id": user_id, "limit": limit})
    return {row.id: row.waiting for row in found}


def add_request(conn: Connection, request: SheetRequest) -> None:
    """Stores a request under a new id, in place of any that its sheet has."""
    drop_request(conn, request.sheet_id)
    request.id = rows.add(conn, requests, rows.values(requests, request))


def drop_request(conn: Connection, sheet_id: int) -> None:
    conn.execute(requests.delete().filter_by(sheet_id=sheet_id))


def xp_of(conn: Connection, member_ids: Collection[int]) -> dict[int, int]:
    """Returns the XP of each of these members, by id."""
    query = select(campaign_xp).where(campaign_xp.c.member_id.in_(member_ids))
    return dict.fromkeys(member_ids, 0) | {row.member_id: row.xp for row in conn.execute(query)}


def campaigns_with_xp(conn: Connection, guild_id: int, user_id: int, limit: int) -> list[int]:
    """Returns the ids of the newest open campaigns in which a person's characters have XP."""
    return list(conn.scalars(_WITH_XP, {"guild_id": guild_id, "user_id": user_id, "limit": limit}))


def set_xp(conn: Connection, xp: Mapping[int, int]) -> None:
    conn.execute(campaign_xp.delete().where(campaign_xp.c.member_id.in_(xp)))
    conn.execute(campaign_xp.insert(), [{"member_id": key, "xp": n} for key, n in xp.items()])
