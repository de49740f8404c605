"""Loads, finds and saves campaigns with their game masters and their members."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, bindparam, select

from bot.model.campaigns import Campaign, CampaignMember, Chapter
from bot.storage import rows
from bot.storage.campaigns.tables import campaigns, game_masters, members
from bot.storage.scenes.tables import scenes

_GAME_MASTERS = (
    select(game_masters.c.user_id, game_masters.c.player)
    .filter_by(campaign_id=bindparam("campaign_id"))
    .order_by(game_masters.c.place)
)
_MEMBERS = select(members).filter_by(campaign_id=bindparam("campaign_id")).order_by(members.c.id)
_NEWEST = (campaigns.c.closed, campaigns.c.id.desc())


def get(conn: Connection, campaign_id: int) -> Campaign | None:
    # A campaign is locked as it is read, since an erasure in another process may change it.
    query = select(campaigns).filter_by(id=campaign_id).with_for_update()
    if campaign := rows.first(conn, Campaign, query):
        named = conn.execute(_GAME_MASTERS, {"campaign_id": campaign_id})
        campaign.names_of_game_masters = {each.user_id: each.player for each in named}
        campaign.game_masters = list(campaign.names_of_game_masters)
        campaign.members = rows.fetch(conn, CampaignMember, _MEMBERS, campaign_id=campaign_id)
    return campaign


def game_masters_of(conn: Connection, campaign_id: int | None) -> tuple[int, ...]:
    if campaign_id is None:
        return ()
    return tuple(conn.scalars(_GAME_MASTERS, {"campaign_id": campaign_id}))


def known_to(
    conn: Connection, guild_id: int, user_id: int, channel_id: int, limit: int
) -> list[Campaign]:
    """Returns the campaigns that a person is in or that are held in a channel, open ones first.

    They come without their game masters and members.
    """
    wanted = _including(user_id) | _held_in(channel_id)
    query = select(campaigns).filter_by(guild_id=guild_id).where(wanted)
    return rows.fetch(conn, Campaign, query.order_by(*_NEWEST).limit(limit))


def is_held_in(conn: Connection, campaign_id: int, channel_id: int) -> bool:
    query = select(campaigns.c.id).filter_by(id=campaign_id).where(_held_in(channel_id))
    return conn.scalar(query) is not None


def with_card_under(conn: Connection, guild_id: int, channel_id: int) -> list[Campaign]:
    """Returns the campaigns whose cards are in a channel or its threads, without their people."""
    there = (campaigns.c.channel_id == channel_id) | (campaigns.c.parent_id == channel_id)
    return rows.fetch(conn, Campaign, select(campaigns).filter_by(guild_id=guild_id).where(there))


def run_by(conn: Connection, user_id: int, guild_id: int | None = None) -> list[Campaign]:
    """Returns the campaigns that a person runs, without their game masters and members."""
    query = select(campaigns).join(game_masters).where(game_masters.c.user_id == user_id)
    if guild_id:
        query = query.where(campaigns.c.guild_id == guild_id)
    return rows.fetch(conn, Campaign, query.order_by(*_NEWEST))


def played_in(conn: Connection, user_id: int) -> list[int]:
    """Returns the ids of the campaigns that have had this person in their party."""
    query = select(members.c.campaign_id).filter_by(user_id=user_id).distinct()
    return list(conn.scalars(query.order_by(members.c.campaign_id)))


def rename_character(conn: Connection, character_id: int, name: str) -> list[Campaign]:
    """Returns the campaigns in which that changed a name, without their people."""
    stale = (members.c.character_id == character_id) & (members.c.name != name)
    theirs = campaigns.c.id.in_(select(members.c.campaign_id).where(stale))
    query = select(campaigns).where(theirs).order_by(campaigns.c.id).with_for_update()
    if changed := rows.fetch(conn, Campaign, query):
        conn.execute(members.update().where(stale).values(name=name))
    return changed


def chapters(conn: Connection, campaign_id: int) -> list[Chapter]:
    """Returns a campaign's chapters, from the first to the last."""
    listed = scenes.c["id", "guild_id", "channel_id", "parent_id", "title", "status", "card_id"]
    query = select(*listed).filter_by(campaign_id=campaign_id).order_by(scenes.c.id)
    return rows.fetch(conn, Chapter, query)


def save(conn: Connection, campaign: Campaign) -> None:
    campaign.id = rows.put(conn, campaigns, campaign.id, rows.values(campaigns, campaign))


def save_game_masters(conn: Connection, campaign: Campaign) -> None:
    conn.execute(game_masters.delete().filter_by(campaign_id=campaign.id))
    for place, user_id in enumerate(campaign.game_masters):
        row = {"user_id": user_id, "player": campaign.names_of_game_masters[user_id]}
        conn.execute(game_masters.insert().values(**row, campaign_id=campaign.id, place=place))


def set_card(conn: Connection, campaign_id: int, message_id: int) -> None:
    conn.execute(campaigns.update().filter_by(id=campaign_id).values(card_id=message_id))


def save_members(conn: Connection, changed: Collection[CampaignMember]) -> None:
    for member in changed:
        member.id = rows.put(conn, members, member.id, rows.values(members, member))


def _including(user_id: int) -> ColumnElement[bool]:
    running = select(game_masters.c.campaign_id).filter_by(user_id=user_id)
    playing = select(members.c.campaign_id).filter_by(user_id=user_id, left=False)
    return campaigns.c.id.in_(running) | campaigns.c.id.in_(playing)


def _held_in(channel_id: int) -> ColumnElement[bool]:
    with_chapter = select(scenes.c.campaign_id).filter_by(channel_id=channel_id)
    return (campaigns.c.channel_id == channel_id) | campaigns.c.id.in_(with_chapter)
