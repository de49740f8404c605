"""Gathers all that a character's card shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.applications import ProfileField
from bot.model.belts import Honours
from bot.model.characters import Character, SavedSheet
from bot.play.characters import careers
from bot.play.characters.roster import (
    find,
    get,
)
from bot.play.context import Caller, Context
from bot.storage.arena import honours
from bot.storage.characters import portraits
from rules.house import HouseRules


@dataclass(frozen=True)
class Profile:
    character: Character
    house: HouseRules
    honours: Honours
    portrait: bytes | None
    # There is one career for each sheet that is shown.
    careers: Sequence[careers.Career]
    # This is true if the server requires sheets to be approved.
    vetted: bool
    fields: Sequence[ProfileField] = ()
    takes_applications: bool = False


def show(ctx: Context, caller: Caller, name: str | None, user_id: int | None = None) -> Profile:
    return profile(ctx, find(ctx, caller, name, user_id))


def show_by_id(ctx: Context, caller: Caller, character_id: int) -> Profile:
    return profile(ctx, get(ctx, caller, character_id))


def profile(ctx: Context, character: Character, only: SavedSheet | None = None) -> Profile:
    portrait, arena = portraits.get(ctx.conn, character.portrait_id), ctx.arena(character.guild_id)
    shown = [only] if only else character.sheets
    return Profile(
        character,
        arena.house,
        honours.of_character(ctx.conn, character.id),
        portrait.image if portrait else None,
        [careers.of(ctx, character.guild_id, sheet) for sheet in shown],
        arena.approval,
        fields=arena.profile_fields,
        takes_applications=arena.takes_applications,
    )
