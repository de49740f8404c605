"""Says which rows of campaigns are a person's, where no `user_id` column does."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, Select, Table, exists, select

from bot.storage.account.tables import letters
from bot.storage.campaigns.bestiary_tables import monster_group_members, monster_groups, monsters
from bot.storage.campaigns.item_tables import fight_items, holdings, items, transfers
from bot.storage.campaigns.screen_tables import notes, whispers
from bot.storage.campaigns.sheet_tables import campaign_sheet_requests, campaign_sheets, campaign_xp
from bot.storage.campaigns.tables import campaigns, game_masters, members

Rows = tuple[Table, ColumnElement[bool]]


def exported(user_id: int) -> Iterator[Rows]:
    """Yields what a person's characters have, and all of the screen in the campaigns they run."""
    own, run = _members_of(user_id), _run_by(user_id)
    played = select(members.c.campaign_id).filter_by(user_id=user_id)
    sheets = select(campaign_sheets.c.id).where(campaign_sheets.c.member_id.in_(own))
    held = select(holdings.c.item_id).where(holdings.c.holder.in_(own))
    groups = select(monster_groups.c.id).where(monster_groups.c.campaign_id.in_(run))
    yield campaigns, campaigns.c.id.in_(run) | campaigns.c.id.in_(played)
    yield campaign_sheets, campaign_sheets.c.member_id.in_(own)
    yield campaign_sheet_requests, campaign_sheet_requests.c.sheet_id.in_(sheets)
    yield campaign_xp, campaign_xp.c.member_id.in_(own)
    yield holdings, holdings.c.holder.in_(own) | holdings.c.campaign_id.in_(run)
    yield items, items.c.id.in_(held) | items.c.campaign_id.in_(run)
    yield transfers, transfers.c.member_id.in_(own) | transfers.c.campaign_id.in_(run)
    yield fight_items, fight_items.c.campaign_id.in_(run)
    yield whispers, (whispers.c.user_id == user_id) | (whispers.c.author_id == user_id)
    yield notes, (notes.c.author_id == user_id) | notes.c.campaign_id.in_(run)
    yield monsters, monsters.c.campaign_id.in_(run)
    yield monster_groups, monster_groups.c.campaign_id.in_(run)
    yield monster_group_members, monster_group_members.c.group_id.in_(groups)


def erased(user_id: int) -> Iterator[Rows]:
    """Yields what goes with a person. It must be used while they are still a game master.

    Notes and a bestiary belong to all of a campaign's game masters, so they go with the last one.
    Items and money belong to the game, so they stay under Anon for a game master to hand on.
    """
    own, other = _members_of(user_id), game_masters.alias()
    shared = exists().where(
        other.c.campaign_id == game_masters.c.campaign_id, other.c.user_id != user_id
    )
    run_alone = _run_by(user_id).where(~shared)
    yield letters, letters.c.id.in_(select(whispers.c.letter_id).filter_by(author_id=user_id))
    yield whispers, whispers.c.author_id == user_id
    yield campaign_sheets, campaign_sheets.c.member_id.in_(own)
    yield campaign_xp, campaign_xp.c.member_id.in_(own)
    for table in (notes, monster_groups, monsters):
        yield table, table.c.campaign_id.in_(run_alone)


def _members_of(user_id: int) -> Select[Any]:
    return select(members.c.id).filter_by(user_id=user_id)


def _run_by(user_id: int) -> Select[Any]:
    return select(game_masters.c.campaign_id).filter_by(user_id=user_id)
