"""Handles `/speak`, which chooses whom someone's untagged messages are posted as."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.characters import Character
from bot.model.prose import Autoproxy, AutoproxyMode
from bot.play.characters import roster, tag_cache_updates
from bot.play.context import Caller, Context
from bot.play.prose import publishing, speakers
from bot.play.tag_cache import TagCache
from bot.storage.characters import characters, tags_and_autoproxy
from bot.storage.characters.tags_and_autoproxy import Member
from bot.storage.fights import matches
from bot.storage.prose import prose
from rules.errors import Refusal


@dataclass(frozen=True)
class Speaking:
    mode: AutoproxyMode
    character: Character | None
    here: bool
    # This refusal says why they may not post in character here, whatever they have chosen.
    obstacle: Refusal | None


def choose(
    ctx: Context, caller: Caller, mode: AutoproxyMode, name: str | None, here: bool
) -> Speaking:
    character = None
    if mode == AutoproxyMode.CHARACTER or (name and mode == AutoproxyMode.STICKY):
        character = roster.find(ctx, caller, name)
    elif mode == AutoproxyMode.STICKY:
        last = prose.last_speaker(ctx.conn, caller.user_id, caller.channel_id)
        character = characters.get(ctx.conn, caller.guild_id, last) if last else None
        character = character if character and character.sticks else None
    if not here:
        _clear_narrower(ctx, caller, everywhere=mode == AutoproxyMode.OFF)
    if mode == AutoproxyMode.STICKY and not here:
        _save(ctx, caller, caller.guild_id, mode, None)
        _save(ctx, caller, caller.channel_id, None, character)
    elif here or mode != AutoproxyMode.OFF:
        _save(ctx, caller, caller.channel_id if here else caller.guild_id, mode, character)
    tag_cache_updates.changed(ctx, caller)
    return Speaking(mode, character, here, _obstacle(ctx, caller, character))


def untagged(tag_cache: TagCache, member: Member, places: Sequence[int]) -> int | None:
    """Returns the id of the character whom the member's untagged messages are posted as there."""
    autoproxy = tag_cache.autoproxy_in_force(member, places)
    if autoproxy and autoproxy.mode == AutoproxyMode.STICKY:
        autoproxy = tag_cache.autoproxy(member, places[0])
    return autoproxy.character_id if autoproxy else None


def is_sticky(tag_cache: TagCache, member: Member, places: Sequence[int]) -> bool:
    autoproxy = tag_cache.autoproxy_in_force(member, places)
    return autoproxy is not None and autoproxy.mode == AutoproxyMode.STICKY


def stick(ctx: Context, caller: Caller, character: Character | None) -> None:
    """Notes who spoke last here for sticky mode, or forgets it if `character` is None."""
    where = (ctx.tag_cache, caller.member, caller.places)
    if not is_sticky(*where) or (character and not character.sticks):
        return
    if untagged(*where) != (character and character.id):
        own = ctx.tag_cache.autoproxy(caller.member, caller.channel_id)
        _save(ctx, caller, caller.channel_id, own.mode if own else None, character)
        tag_cache_updates.reread_autoproxies(ctx, caller.member)


def _obstacle(ctx: Context, caller: Caller, character: Character | None) -> Refusal | None:
    speaker = speakers.Speaker(character, None, matches.live_in(ctx.conn, caller.channel_id))
    try:
        publishing.require_may_post(ctx, caller, speaker)
    except Refusal as refusal:
        return refusal
    return None


def _clear_narrower(ctx: Context, caller: Caller, *, everywhere: bool) -> None:
    """Clears the older choices for this place, or for all places, which would hide the new one."""
    for autoproxy in tags_and_autoproxy.autoproxies_of(ctx.conn, caller.member):
        if everywhere or autoproxy.place_id in caller.places:
            _save(ctx, caller, autoproxy.place_id, None, None)


def _save(
    ctx: Context, caller: Caller, place_id: int, mode: str | None, character: Character | None
) -> None:
    autoproxy = Autoproxy(
        guild_id=caller.guild_id,
        user_id=caller.user_id,
        place_id=place_id,
        mode=mode,
        character_id=character.id if character else None,
    )
    tags_and_autoproxy.save(ctx.conn, autoproxy)
