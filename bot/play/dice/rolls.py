"""Works out whom a `/roll` is for and what it rolls, and signals a public one to other features."""

from dataclasses import dataclass

from bot.model.characters import Character
from bot.model.dice import RollSummary
from bot.model.matches import Seat
from bot.play.characters import acting_character, roll_names, roster
from bot.play.context import Caller, Context
from bot.play.dice import checks, saved_rolls
from bot.play.signals import RolledOpenly
from bot.storage.characters import characters
from bot.storage.scenes import scenes
from rules import notation
from rules.errors import Refusal
from rules.notation.formula import Formula
from rules.notation.stats import look_up
from rules.sheet import Sheet


@dataclass(frozen=True)
class PreparedRoll:
    formula: Formula
    # The formula takes its stats from this sheet.
    sheet: Sheet | None = None
    # In a scene, the roll is made under this name instead of the player's.
    speaker: str = ""
    # The roll has just been saved for this character.
    saved_for: Character | None = None


def prepare(ctx: Context, caller: Caller, typed: str, save_as: str | None) -> PreparedRoll:
    character, in_scene = _roller(ctx, caller)
    formula = notation.parse(dice := saved_rolls.expand(character, typed))
    sheet = None
    if formula.stat_names:
        name = character.name if character and in_scene and not _fights(ctx, caller) else None
        sheet = checks.sheet_to_roll(ctx, caller, formula.stat_names, name)
        for stat in formula.stat_names:
            look_up(stat, sheet)
    if save_as is not None:
        if not character:
            raise roster.nobody(caller, None)
        character.saved_rolls = roll_names.with_roll(character.saved_rolls, save_as, dice)
        roster.save(ctx, character)
    speaker = character.public_name if character and in_scene else ""
    return PreparedRoll(formula, sheet, speaker, None if save_as is None else character)


def saved_here(ctx: Context, caller: Caller) -> dict[str, str]:
    character, _in_scene = _roller(ctx, caller)
    return character.saved_rolls if character else {}


def report(ctx: Context, caller: Caller, roll: RollSummary) -> None:
    ctx.signal(RolledOpenly(caller.user_id, caller.channel_id, roll))


def _roller(ctx: Context, caller: Caller) -> tuple[Character | None, bool]:
    """Returns the caller's character here, and whether that character is in a scene here."""
    who = _acting(ctx, caller)
    scene = scenes.open_in(ctx.conn, caller.channel_id)
    party = scene.party if scene else []
    cast = [e.character_id for e in party if e.user_id == caller.user_id and e.character_id]
    if isinstance(who, Seat):
        character = characters.get(ctx.conn, caller.guild_id, who.character_id or 0)
        if character and character.user_id == caller.user_id:
            return character, character.id in cast
        return roster.active(ctx, caller), False
    if cast and not (who and who.id in cast):
        return roster.own(ctx, caller, cast[0]), True
    return who, bool(cast)


def _fights(ctx: Context, caller: Caller) -> bool:
    return isinstance(_acting(ctx, caller), Seat)


def _acting(ctx: Context, caller: Caller) -> Seat | Character | None:
    try:
        return acting_character.acting_as(ctx, caller, None)[1]
    except Refusal:
        return None
