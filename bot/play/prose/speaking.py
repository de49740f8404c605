"""`/speak`: whom someone's untagged messages are posted as."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.characters import Character
from bot.model.speaking import Habit, Mode
from bot.play.characters import retagging, roster
from bot.play.context import Caller, Context
from bot.play.prose import publishing, speakers
from bot.play.voices import Voices
from bot.storage import characters, matches, prose, speaking
from bot.storage.speaking import Member
from rules.errors import Refusal


@dataclass(frozen=True)
class Speaking:
    mode: Mode
    character: Character | None
    here: bool
    # Why they may not post in character in this channel, whatever they have chosen.
    obstacle: Refusal | None


def choose(ctx: Context, caller: Caller, mode: Mode, name: str | None, here: bool) -> Speaking:
    character = None
    if mode == Mode.CHARACTER or (name and mode == Mode.STICKY):
        character = roster.find(ctx, caller, name)
    elif mode == Mode.STICKY:
        last = prose.last_speaker(ctx.conn, caller.user_id, caller.channel_id)
        character = characters.get(ctx.conn, caller.guild_id, last) if last else None
        character = character if character and character.sticks else None
    if not here:
        _clear_narrower(ctx, caller, everywhere=mode == Mode.OFF)
    if mode == Mode.STICKY and not here:
        _save(ctx, caller, caller.guild_id, mode, None)
        _save(ctx, caller, caller.channel_id, None, character)
    elif here or mode != Mode.OFF:
        _save(ctx, caller, caller.channel_id if here else caller.guild_id, mode, character)
    retagging.changed(ctx, caller)
    return Speaking(mode, character, here, _obstacle(ctx, caller, character))


def untagged(voices: Voices, member: Member, places: Sequence[int]) -> int | None:
    """The id of the character who speaks there without a tag."""
    habit = voices.ruling(member, places)
    if habit and habit.mode == Mode.STICKY:
        habit = voices.habit(member, places[0])
    return habit.character_id if habit else None


def is_sticky(voices: Voices, member: Member, places: Sequence[int]) -> bool:
    habit = voices.ruling(member, places)
    return habit is not None and habit.mode == Mode.STICKY


def stick(ctx: Context, caller: Caller, character: Character | None) -> None:
    """Notes who spoke last here, or with None forgets it."""
    where = (ctx.voices, caller.member, caller.places)
    if not is_sticky(*where) or (character and not character.sticks):
        return
    if untagged(*where) != (character and character.id):
        own = ctx.voices.habit(caller.member, caller.channel_id)
        _save(ctx, caller, caller.channel_id, own.mode if own else None, character)
        retagging.reread_habits(ctx, caller.member)


def _obstacle(ctx: Context, caller: Caller, character: Character | None) -> Refusal | None:
    speaker = speakers.Speaker(character, None, matches.live_in(ctx.conn, caller.channel_id))
    try:
        publishing.require_voice(ctx, caller, speaker)
    except Refusal as refusal:
        return refusal
    return None


def _clear_narrower(ctx: Context, caller: Caller, *, everywhere: bool) -> None:
    """An older choice for this channel would hide the one being made in it."""
    for habit in speaking.habits_of(ctx.conn, caller.member):
        if everywhere or habit.place_id in caller.places:
            _save(ctx, caller, habit.place_id, None, None)


def _save(
    ctx: Context, caller: Caller, place_id: int, mode: str | None, character: Character | None
) -> None:
    habit = Habit(
        guild_id=caller.guild_id,
        user_id=caller.user_id,
        place_id=place_id,
        mode=mode,
        character_id=character.id if character else None,
    )
    speaking.save(ctx.conn, habit)
