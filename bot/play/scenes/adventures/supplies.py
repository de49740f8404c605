"""Gives a campaign's members the abilities of the items that they hold."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.items import Holding
from bot.model.scenes import Scene
from bot.play.context import Context
from bot.play.scenes.adventures.conditions import Bearer
from bot.storage.campaigns import items
from rules import items as item_rules
from rules.sheet import Trait
from rules.system import System


def trait_of(system: System, held: Holding) -> Trait | None:
    """Returns the trait that a holding gives its holder in one system, if any."""
    ability = held.item.ability
    if not (ability and ability.system == system.key):
        return None
    named = system.items.named(ability.trait, held.item.name)
    return item_rules.carried(named, held.item.id, held.amount * ability.tie.used_up)


def at_hand(ctx: Context, scene: Scene, party: Sequence[Bearer], user_id: int) -> list[Bearer]:
    """Returns the party, with one person's characters able to use up what they hold."""
    own = [e.role.member_id for e in party if e.role.member_id and e.role.user_id == user_id]
    held = items.held_by(ctx.conn, scene.campaign_id, own) if scene.campaign_id and own else []
    return [_supplied(each, held) for each in party]


def _supplied(bearer: Bearer, held: Sequence[Holding]) -> Bearer:
    if not (member := bearer.member):
        return bearer
    own = (trait_of(member.system, each) for each in held if each.holder == bearer.role.member_id)
    traits = (*member.fighter.traits, *(each for each in own if each and each.uses))
    return replace(bearer, member=replace(member, fighter=replace(member.fighter, traits=traits)))
