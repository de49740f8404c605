"""Puts the party into a match that is never stored, so that the rules can work between fights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.model.adventures import RoleWoundChange
from bot.model.matches import MatchKind, Seat, StoredMatch
from bot.model.scenes import Scene
from bot.play.context import Context
from bot.play.scenes.adventures import supplies
from bot.play.scenes.adventures.conditions import Bearer, Shifts, members_among
from bot.play.scenes.adventures.party import Member
from rules.actions import Entrant, Use
from rules.effects import Effect
from rules.match import enter, usable_between_fights
from rules.state import Fighter, Match
from rules.system import Usable
from rules.wounds import ELSEWHERE, ONLOOKERS, PARTY, NamedCondition, difference

_ABSENT = Fighter(PARTY, {}, 0, 1, left=True)


@dataclass(frozen=True)
class Caster:
    scene: Scene
    member: Member
    # These are all of the party who are not in a fight.
    present: Sequence[Bearer]
    # The seats of this match are roles, and it is the caster's turn.
    camp: StoredMatch

    @cached_property
    def abilities(self) -> Sequence[Usable]:
        """Lists what they can use just now, whether or not they can pay for it."""
        return usable_between_fights(self.camp.game)

    def shifts(self, use: Use, after: Match) -> Shifts:
        """Returns all that a use has changed, beginning with the caster's own numbers."""
        changed = (
            member
            for member in members_among(self.present)
            if member.system is self.member.system and member is not self.member
            if after.fighters[member.role.number] != self._before(member.role.number)
        )
        numbers = (_numbers(each, after) for each in (self.member, *changed))
        named = (shift for each in self.present for shift in self._named(each, use, after))
        return (*numbers, *named)

    def _before(self, seat: int) -> Fighter:
        return self.camp.game.fighters[seat]

    def _named(self, bearer: Bearer, use: Use, after: Match) -> Shifts:
        seat = bearer.role.number
        before, now = self._before(seat).effects, after.fighters[seat].effects
        gained = [self._condition(each, use) for each in now if each not in before]
        names = {each.name for each in now}
        if bearer.member is self.member:
            outside = (self._condition(each, use) for each in after.fighters[ELSEWHERE].effects)
            kept = (each for each in outside if each.keeper and each.name not in names)
            gained += [replace(each, elsewhere=True) for each in kept]
        # A spell that will pass must not take the place of a lasting condition of the same name.
        lasting = {each.name for each in bearer.conditions if not each.passing}
        gained = [each for each in gained if each.name not in lasting or not each.passing]
        return bearer.shifts(gained, [each.name for each in before if each.name not in names])

    def _condition(self, effect: Effect, use: Use) -> NamedCondition:
        is_kept = bool(effect.upkeep or effect.held)
        is_lasting = self.member.system.between_fights.is_lasting(self.camp.game, use)
        keeper = self.member.role.character_id if is_kept else None
        if keeper is None:
            effect = replace(effect, upkeep=0, held=False)
        return NamedCondition(replace(effect, by=None), is_kept or not is_lasting, keeper)


def _numbers(member: Member, after: Match) -> RoleWoundChange:
    # The effects are carried as named conditions, so they must not also count as the game's own.
    now = replace(after.fighters[member.role.number], effects=())
    lasting = member.system.between_fights.lasting_on(now)
    return member.shift(difference(member.wounds, now, lasting))


def casters(ctx: Context, scene: Scene, party: Sequence[Bearer], user_id: int) -> list[Caster]:
    """Returns those of a person's characters who can use anything just now."""
    present = supplies.at_hand(ctx, scene, [each for each in party if not each.fighting], user_id)
    own = (each.member for each in present if each.member and each.role.user_id == user_id)
    every = (
        Caster(scene, each, present, _camp(ctx, scene, each, present))
        for each in own
        if each.fighter.hp
    )
    return [each for each in every if each.abilities]


def _camp(ctx: Context, scene: Scene, caster: Member, present: Sequence[Bearer]) -> StoredMatch:
    house, numbers = ctx.arena(scene.guild_id).house, range(len(scene.seats))
    onlooker = enter(caster.mode, house, Entrant(ONLOOKERS, {}))
    fighters = {ELSEWHERE: onlooker, **dict(_fighters(caster, present, onlooker))}
    names = {each.role.number: each.name for each in present}
    return StoredMatch(
        guild_id=scene.guild_id,
        channel_id=scene.channel_id,
        host_id=scene.host_id,
        created_at=ctx.now,
        kind=MatchKind.LOBBY,
        mode=caster.mode,
        seats=[Seat(number=each, side=PARTY, name=names.get(each, "")) for each in numbers],
        state=Match(
            caster.mode,
            house,
            tuple(fighters.get(each, _ABSENT) for each in numbers),
            (caster.role.number,),
            version=caster.system.version,
        ),
    )


def _fighters(
    caster: Member, present: Sequence[Bearer], onlooker: Fighter
) -> Iterator[tuple[int, Fighter]]:
    keepers = {each.role.character_id: each.role.number for each in present}
    for each in present:
        fighter = onlooker
        if each.member and each.member.system is caster.system:
            fighter = each.member.fighter
        effects = tuple(one.kept_up_by(keepers.get(one.keeper)) for one in each.conditions)
        yield each.role.number, replace(fighter, effects=effects)
