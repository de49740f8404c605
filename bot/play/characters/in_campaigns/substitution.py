"""Puts a campaign's sheets in the place of the server's, for whatever is played in a chapter."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.model.characters import Character
from bot.model.scenes import Role
from bot.play.context import Context
from bot.storage.campaigns import sheets
from bot.storage.characters import characters


def in_campaign(
    ctx: Context, campaign_id: int | None, found: Iterable[Character]
) -> list[Character]:
    """Returns the characters, with the campaign's sheets on those who are in its party."""
    copies = sheets.by_character(ctx.conn, campaign_id) if campaign_id else {}
    return [replace(each, sheets=[*copies.get(each.id, each.sheets)]) for each in found]


def in_channel(ctx: Context, channel_id: int, found: Iterable[Character]) -> list[Character]:
    """Returns the characters as they are played in a channel, which may hold a chapter."""
    return in_campaign(ctx, sheets.campaign_playing_in(ctx.conn, channel_id), found)


def of_roles(ctx: Context, guild_id: int, roles: Sequence[Role]) -> dict[int, Character]:
    """Returns each role's character as their scene plays them, by role number.

    A campaign's member outlives their character, and is then given one with no id.
    """
    ids = [each.character_id for each in roles if each.character_id]
    stored = {each.id: each for each in characters.several(ctx.conn, guild_id, ids)}
    copies = sheets.of_members(ctx.conn, [each.member_id for each in roles if each.member_id])
    found = {}
    for role in roles:
        character = stored.get(role.character_id or 0)
        if own := [each for each in copies if each.member_id == role.member_id]:
            unstored = Character(guild_id=guild_id, user_id=role.user_id or 0, name=role.name)
            character = replace(character or unstored, sheets=[*own])
        if character:
            found[role.number] = character
    return found
