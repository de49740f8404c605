"""Autocomplete for `/use`, both in a match and for healing between a scene's fights."""

import discord
from discord.app_commands import Choice, Namespace

from bot.cogs import autocomplete
from bot.play.context import Caller, Context
from bot.play.fights import abilities
from bot.play.fights.abilities import AbilityRequest
from bot.play.scenes.adventures import healing
from bot.text.systems import wording_of
from bot.ui.fights.abilities import hint


def _either(
    in_a_match: autocomplete.Suggester, source: autocomplete.SuggestionSource
) -> autocomplete.Suggester:
    between_fights = autocomplete.suggester(source)

    async def either(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await in_a_match(interaction, typed) or await between_fights(interaction, typed)

    return either


def _healers(ctx: Context, who: Caller) -> list[healing.Healer]:
    return healing.healers(ctx, who) if healing.is_between_fights(ctx, who) else []


def _healing_abilities(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
    return [
        (f"{wording_of(healer.camp.mode).label(each)} · {hint(healer.camp.game, each)}", each.key)
        for healer in _healers(ctx, who)
        for each in healer.remedies
        if healer.member.fighter.can_pay(each.cost)
    ]


def _healing_targets(ctx: Context, who: Caller, options: Namespace) -> list[str]:
    found = []
    for healer in _healers(ctx, who):
        named = abilities.named(
            ctx, healer.camp.system, healer.remedies, AbilityRequest(ability=options.ability)
        )
        remedies = [named] if named else healer.remedies
        found += [healer.camp.seats[seat].name for each in remedies for seat in each.targets]
    return found


ability = _either(autocomplete.ability(attacks=False), _healing_abilities)
target = _either(autocomplete.target("use"), _healing_targets)
