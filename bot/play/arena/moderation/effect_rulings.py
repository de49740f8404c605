"""Rulings that put a fighter under a named effect, or end one."""

from dataclasses import dataclass

from bot.model.matches import StoredMatch
from bot.play import limits
from bot.play.arena.moderation.ruling_target import RulingTarget
from bot.play.arena.moderation.rulings import Who, rule, ruled_fighter
from bot.play.context import Caller, Context
from rules import names
from rules.actions import EndEffect, SetEffect
from rules.errors import Refusal
from rules.state import Match


@dataclass(frozen=True)
class EffectRequest:
    name: str
    # An effect with neither a stat nor an amount is only a name, and changes no number.
    stat: str | None = None
    amount: int | None = None
    # The effect lasts this many turns, or for the whole match if this is None.
    turns: int | None = None


def put(
    ctx: Context, caller: Caller, case: RulingTarget, fighter: Who, wanted: EffectRequest
) -> StoredMatch:
    stored_match, seat = ruled_fighter(ctx, caller, case, fighter)
    if not (name := limits.visible_name(wanted.name)):
        raise Refusal("name-empty")
    if bool(wanted.stat) != bool(wanted.amount):
        raise Refusal("effect-half")
    # The effect replaces one of the same name, however that name is spelt this time.
    name = names.find(name, on(stored_match.game, seat), str) or name
    action = SetEffect(seat, name, wanted.stat, wanted.amount or 0, wanted.turns)
    what = f"effect:{wanted.stat or ''}:{wanted.turns or ''}"
    return rule(ctx, caller, case, stored_match, what, action, seat, wanted.amount, subject=name)


def end(ctx: Context, caller: Caller, case: RulingTarget, fighter: Who, typed: str) -> StoredMatch:
    """Ends an effect on a fighter, whether a ruling, a spell or a trait caused it."""
    stored_match, seat = ruled_fighter(ctx, caller, case, fighter)
    if not (name := names.find_part(typed, on(stored_match.game, seat), str)):
        raise Refusal("effect-unknown", typed=typed)
    return rule(
        ctx, caller, case, stored_match, "effect-ended", EndEffect(seat, name), seat, subject=name
    )


def on(game: Match, seat: int) -> list[str]:
    return list(dict.fromkeys(each.name for each in game.fighters[seat].effects))
