"""Lets the party heal and cast spells between fights."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from bot.model.adventures import Healed
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.fights import abilities, moves
from bot.play.fights.abilities import AbilityRequest
from bot.play.match_lookup import HERE
from bot.play.prose import say
from bot.play.scenes import scene_lookup
from bot.play.scenes.adventures import camp, conditions, rests
from bot.play.scenes.adventures.camp import Caster
from bot.play.signals import UsedBetweenFights
from bot.storage.characters import characters
from bot.storage.fights import matches
from bot.storage.scenes import scenes
from rules import graphemes
from rules.actions import Use
from rules.dice import CheckableDice
from rules.errors import Refusal
from rules.match import use_between_fights
from rules.system import Usable
from rules.wounds import ELSEWHERE

# The `target` of `/use` takes this for anyone or anything that is not one of the party.
OUTSIDE = "-"

# A refusal lists this many of the abilities that could have been meant.
_LISTED = 12


def use(ctx: Context, caller: Caller, wanted: AbilityRequest, post: str | None) -> None:
    """Handles `/use`: it is a move for anyone in the channel's match, and else a scene's spell."""
    if is_between_fights(ctx, caller):
        cast(ctx, caller, wanted, post)
    else:
        moves.use(ctx, caller, HERE, wanted, post)


def is_between_fights(ctx: Context, caller: Caller) -> bool:
    here = matches.live_in(ctx.conn, caller.channel_id)
    if here and here.seats_of(caller.user_id):
        return False
    scene = scenes.open_in(ctx.conn, caller.channel_id)
    return bool(scene and scene.includes(caller.user_id))


def casters(ctx: Context, caller: Caller, scene_id: int | None = None) -> list[Caster]:
    """Returns the caller's characters who can use anything, with the active one first."""
    scene = scene_lookup.live(ctx, caller, scene_id)
    party = conditions.bearers(ctx, scene)
    own = [each for each in conditions.members_among(party) if each.role.user_id == caller.user_id]
    if own and not any(each.fighter.hp or each.fighting for each in own):
        raise Refusal("too-hurt-to-heal", name=own[0].name)
    if found := camp.casters(ctx, scene, party, caller.user_id):
        active = roster.active(ctx, caller)
        first = active.id if active else None
        return sorted(found, key=lambda each: each.member.role.character_id != first)
    raise Refusal("heal-in-the-fight" if any(each.fighting for each in own) else "nothing-to-cast")


def affordable(
    ctx: Context, caller: Caller, scene_id: int, role: int, key: str
) -> tuple[Caster, Usable]:
    """Returns the caster and the ability, and refuses now what would be refused after the form."""
    able = _able(ctx, caller, scene_id, role)
    caster, ability, action = _plan(ctx, able, AbilityRequest(ability=key))
    use_between_fights(caster.camp.game, action, CheckableDice(b"", 0, None))
    return caster, ability


def cast(
    ctx: Context,
    caller: Caller,
    wanted: AbilityRequest,
    post: str | None,
    scene_id: int | None = None,
    role: int | None = None,
) -> None:
    caster, _ability, action = _plan(ctx, _able(ctx, caller, scene_id, role), wanted)
    carry_out(ctx, caller, caster, action, post)


def carry_out(ctx: Context, caller: Caller, caster: Caster, action: Use, post: str | None) -> None:
    """Resolves a use and tells the scene of it, after any post that goes with it."""
    game, dice = caster.camp.game, ctx.dice(secrets.token_bytes(32), 0, caller.interaction_id)
    result = use_between_fights(game, action, dice)
    needs_ruling = caster.member.system.between_fights.needs_ruling(game, action)
    happening = Healed(caster.shifts(action, result.match), result.events, needs_ruling)
    if post and post.strip():
        speaker = characters.get(ctx.conn, caller.guild_id, caster.member.role.character_id or 0)
        say.say(ctx, caller, say.SayRequest(text=post, character=speaker.name if speaker else None))
    entry_id = rests.record(ctx, caster.scene, happening)
    ctx.signal(UsedBetweenFights(caster.scene, caster.member.role, action, entry_id))


def _able(ctx: Context, caller: Caller, scene_id: int | None, role: int | None) -> list[Caster]:
    own = casters(ctx, caller, scene_id)
    if able := [each for each in own if role in (None, each.member.role.number)]:
        return able
    raise Refusal("nothing-to-cast")


def _plan(
    ctx: Context, able: Sequence[Caster], wanted: AbilityRequest
) -> tuple[Caster, Usable, Use]:
    """Plans the use for the first caster who has the ability, preferring one who can pay."""
    knowing = [
        (each, found)
        for each in able
        if (found := abilities.named(ctx, each.camp.system, each.abilities, wanted))
    ]
    if not knowing:
        known = dict.fromkeys(each.name or each.key for one in able for each in one.abilities)
        typed = graphemes.head(wanted.ability or "", 80)
        raise Refusal("not-between-fights", typed=typed, names=list(known)[:_LISTED])
    caster, found = max(knowing, key=lambda pair: pair[0].member.fighter.can_pay(pair[1].cost))
    return caster, found, _use(ctx, caster, found, wanted)


def _use(ctx: Context, caster: Caster, ability: Usable, wanted: AbilityRequest) -> Use:
    if wanted.targets == OUTSIDE and ELSEWHERE in ability.targets:
        wanted = replace(wanted, targets=[ELSEWHERE])
    if not (isinstance(wanted.targets, str) and ELSEWHERE in ability.targets):
        return abilities.use_of(ctx, caster.camp, ability, wanted)
    # Typed names, and "all" too, mean only the party.
    in_party = replace(ability, targets=tuple(e for e in ability.targets if e != ELSEWHERE))
    try:
        return abilities.use_of(ctx, caster.camp, in_party, wanted)
    except Refusal as refusal:
        if refusal.code != "fighter-unknown":
            raise
        raise Refusal("target-outside-party", typed=graphemes.head(wanted.targets, 80)) from None
