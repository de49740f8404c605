"""Healing between fights, by the rules that hold in one."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.model.adventures import Healed, RoleWoundChange
from bot.model.matches import MatchKind, Seat, StoredMatch
from bot.model.scenes import Scene
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.fights import abilities, moves
from bot.play.fights.abilities import AbilityRequest
from bot.play.match_lookup import HERE
from bot.play.prose import say
from bot.play.scenes import scene_lookup
from bot.play.scenes.adventures import party, rests
from bot.play.scenes.adventures.party import Member
from bot.storage.characters import characters
from bot.storage.fights import matches
from bot.storage.scenes import scenes
from rules.actions import Use
from rules.dice import CheckableDice
from rules.errors import Refusal
from rules.match import use_between_fights
from rules.state import Fighter, Match
from rules.system import Usable
from rules.wounds import difference

_ABSENT = Fighter(0, {}, 0, 1, left=True)


@dataclass(frozen=True)
class Healer:
    scene: Scene
    member: Member
    patients: Sequence[Member]
    # This match of the party is never stored. Its seats are roles, and it is the healer's turn.
    camp: StoredMatch

    @property
    def remedies(self) -> list[Usable]:
        """Lists the healing abilities that someone needs, whether or not they can be paid for."""
        known = self.camp.system.abilities.of(self.camp.game, self.member.role.number)
        return [each for each in known if each.heals]


def use(ctx: Context, caller: Caller, wanted: AbilityRequest, post: str | None) -> None:
    """Handles `/use`: it is a move for anyone in the channel's match, and heals in a scene."""
    if is_between_fights(ctx, caller):
        heal(ctx, caller, wanted, post)
    else:
        moves.use(ctx, caller, HERE, wanted, post)


def is_between_fights(ctx: Context, caller: Caller) -> bool:
    here = matches.live_in(ctx.conn, caller.channel_id)
    if here and here.seats_of(caller.user_id):
        return False
    scene = scenes.open_in(ctx.conn, caller.channel_id)
    return bool(scene and scene.includes(caller.user_id))


def healers(ctx: Context, caller: Caller, scene_id: int | None = None) -> list[Healer]:
    """Returns the caller's characters who have a way to heal, with the active one first."""
    scene = scene_lookup.live(ctx, caller, scene_id)
    members = party.members(ctx, scene)
    own = [each for each in members if each.role.user_id == caller.user_id]
    if own and not any(each.fighter.hp or each.fighting for each in own):
        raise Refusal("too-hurt-to-heal", name=own[0].name)
    if found := among(ctx, scene, members, caller.user_id):
        active = roster.active(ctx, caller)
        first = active.id if active else None
        return sorted(found, key=lambda each: each.member.role.character_id != first)
    raise Refusal("heal-in-the-fight" if any(each.fighting for each in own) else "no-healing")


def among(ctx: Context, scene: Scene, members: Sequence[Member], user_id: int) -> list[Healer]:
    free = [each for each in members if not each.fighting]
    own = (each for each in free if each.role.user_id == user_id and each.fighter.hp)
    return [healer for each in own if (healer := _healer(ctx, scene, each, free)).remedies]


def affordable(
    ctx: Context, caller: Caller, scene_id: int, role: int, key: str
) -> tuple[Healer, Usable]:
    """Returns the healer and the remedy, and refuses now what would be refused after the form."""
    healer, remedy, action = _plan(
        ctx, _able(ctx, caller, scene_id, role), AbilityRequest(ability=key)
    )
    use_between_fights(healer.camp.game, action, CheckableDice(b"", 0, None))
    return healer, remedy


def heal(
    ctx: Context,
    caller: Caller,
    wanted: AbilityRequest,
    post: str | None,
    scene_id: int | None = None,
    role: int | None = None,
) -> None:
    healer, _remedy, action = _plan(ctx, _able(ctx, caller, scene_id, role), wanted)
    dice = ctx.dice(secrets.token_bytes(32), 0, caller.interaction_id)
    result = use_between_fights(healer.camp.game, action, dice)
    if post and post.strip():
        speaker = characters.get(ctx.conn, caller.guild_id, healer.member.role.character_id or 0)
        say.say(ctx, caller, say.SayRequest(text=post, character=speaker.name if speaker else None))
    rests.record(ctx, healer.scene, Healed(_shifts(healer, result.match), result.events))


def _able(ctx: Context, caller: Caller, scene_id: int | None, role: int | None) -> list[Healer]:
    own = healers(ctx, caller, scene_id)
    if able := [each for each in own if role in (None, each.member.role.number)]:
        return able
    raise Refusal("no-healing")


def _healer(ctx: Context, scene: Scene, member: Member, free: Sequence[Member]) -> Healer:
    patients = {each.role.number: each for each in free if each.system is member.system}
    numbers, house = range(len(scene.seats)), ctx.arena(scene.guild_id).house
    fighters = tuple(patients[n].fighter if n in patients else _ABSENT for n in numbers)
    camp = StoredMatch(
        guild_id=scene.guild_id,
        channel_id=scene.channel_id,
        host_id=scene.host_id,
        created_at=ctx.now,
        kind=MatchKind.LOBBY,
        mode=member.mode,
        seats=[
            Seat(number=n, side=0, name=patients[n].name if n in patients else "") for n in numbers
        ],
        state=Match(
            member.mode, house, fighters, (member.role.number,), version=member.system.version
        ),
    )
    return Healer(scene, member, list(patients.values()), camp)


def _plan(
    ctx: Context, able: Sequence[Healer], wanted: AbilityRequest
) -> tuple[Healer, Usable, Use]:
    """Plans the healing for the first healer who has the remedy, preferring one who can pay."""
    knowing = [
        (each, found)
        for each in able
        if (found := abilities.named(ctx, each.camp.system, each.remedies, wanted))
    ]
    if not knowing:
        known = dict.fromkeys(each.name or each.key for one in able for each in one.remedies)
        raise Refusal("only-healing", typed=wanted.ability or "", names=list(known))
    healer, found = max(knowing, key=lambda pair: pair[0].member.fighter.can_pay(pair[1].cost))
    return healer, *abilities.plan(ctx, healer.camp, replace(wanted, ability=found.key))


def _shifts(healer: Healer, after: Match) -> tuple[RoleWoundChange, ...]:
    return tuple(
        each.shift(difference(each.wounds, now, each.system.between_fights.lasting_on(now)))
        for each in healer.patients
        if (now := after.fighters[each.role.number]) != each.fighter or each is healer.member
    )
